"""The restaurant, as its file describes it."""

import re
from datetime import date, datetime, time, timedelta
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from agents.booking.timetable import Timetable
from app import EnvSettings, read_yaml


def _count(unit: str) -> BeforeValidator:
    def read(text: Any) -> int:
        # Three zeros after a point or a comma may be thousands, so they are refused.
        if match := re.fullmatch(rf"(?i)(\d+)(?:[.,]00?)?\s*(?:{unit})?", str(text)):
            return int(match[1])
        raise ValueError(f"write {text} as a whole number, in digits alone")

    return BeforeValidator(read)


def _called(names: str, **options: Any) -> Any:
    return Field(validation_alias=AliasChoices(*names.split()), **options)


class Restaurant(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str = _called("name restaurant restaurant_name nombre")
    address: str | None = _called("address location dirección direccion", default=None)
    time_zone: ZoneInfo = _called("time_zone timezone tz zona_horaria")
    tables: Annotated[int, _count("tables|mesas")] = _called("tables number_of_tables mesas", ge=1)
    largest_party: Annotated[int, _count("people|guests|personas")] = _called(
        "largest_party max_party max_party_size max_guests", ge=1
    )
    slot_minutes: Annotated[int, _count("m|mins?|minutes|minutos")] = _called(
        "slot_minutes slot_length interval", ge=5
    )
    days_ahead: Annotated[int, _count("days|días")] = _called(
        "days_ahead days_in_advance", default=90, ge=0
    )
    hours: Timetable = _called("hours opening_hours opening_times horario")

    def stretches(self, day: date) -> list[tuple[time, time]]:
        return self.hours.on(day.weekday())

    def slots(self, day: date) -> list[datetime]:
        """In local time. A stretch that closes before it opens runs past midnight."""
        slots = []
        for opens, closes in self.stretches(day):
            slot = datetime.combine(day, opens)
            end = datetime.combine(day + timedelta(closes <= opens), closes)
            while slot < end:
                slots.append(slot)
                slot += timedelta(minutes=self.slot_minutes)
        return slots

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.time_zone).replace(tzinfo=None)

    def moment(self, slot: datetime) -> datetime:
        return slot.replace(tzinfo=self.time_zone)


class BookingSettings(EnvSettings):
    restaurant_file: Path | None = None


RESTAURANT = read_yaml(
    BookingSettings.load().restaurant_file or files("agents.booking") / "restaurant.yaml",
    Restaurant,
)
