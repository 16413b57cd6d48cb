"""A week's opening hours, as people write them."""

import re
from dataclasses import dataclass
from datetime import time
from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, RootModel, model_validator

from app import Words

Stretch = tuple[time, time]

_WEEKS = (
    Words("monday tuesday wednesday thursday friday saturday sunday"),
    Words("lunes martes miércoles jueves viernes sábado domingo"),
)
_GROUPS = {
    "daily|every ?day|todos los dias": range(7),
    "weekdays|entre semana": range(5),
    "weekends?|fin(es)? de semana": range(5, 7),
}
_NAMED_TIMES = {"noon|midday|mediod[ií]a": "12pm", "midnight|medianoche": "12am"}
_TIME = r"(\d\d?)(?:[:.,h]?([0-5]\d)(?::00)?)?\s*(?:([ap])\.?\s?m\.?|h(?:rs?)?\.?)?"
_STRETCH = re.compile(
    rf"(?:from |de )?{_TIME}\s*(?:[-\u2013\u2014]|to|until|a)\s*{_TIME}"
    r"(?:\s*(?:[,;/&]|and|y)\s*|\s+|$)"
)
_HALF_DAY, _DAY = 12 * 60, 24 * 60


def _days(key: str) -> list[int]:
    """One day, a range such as "fri-sun", a group such as "weekdays", or a list of these."""
    days: list[int] = []
    for part in re.split(r"[,/&]|_(?:and|y)_", key):
        words = Words(part)
        if groups := [v for names, v in _GROUPS.items() if re.fullmatch(names, " ".join(words))]:
            days += groups[0]
            continue
        ends = [_day(word) for word in words if word not in ("to", "de", "a")]
        if len(ends) not in (1, 2):
            raise ValueError("write days as monday, mon-fri or sat, sun")
        days += [(ends[0] + later) % 7 for later in range((ends[-1] - ends[0]) % 7 + 1)]
    return days


def _day(word: str) -> int:
    starts = (word, word.removesuffix("s"))
    days = {day for week in _WEEKS for day, name in enumerate(week) if name.startswith(starts)}
    if len(days) != 1 or len(word) < 2:
        raise ValueError(f"{word} is not a day of the week")
    return days.pop()


@dataclass(frozen=True)
class _Clock:
    hour: str
    minute: str | None
    half: str | None

    @property
    def is_plain(self) -> bool:
        """Whether it can be only one time of day."""
        return bool(self.half) or self.hour.startswith("0") or int(self.hour) > 12

    @property
    def minutes(self) -> int:
        hour = int(self.hour)
        if hour > 24 or (self.half == "a" and hour > 12):
            raise ValueError(f"there is no such hour as {self.hour}")
        if self.half:
            hour = hour % 12 + 12 * (self.half == "p")
        return (hour * 60 + int(self.minute or 0)) % _DAY


def _stretch(match: re.Match[str]) -> Stretch:
    opens, closes = _Clock(*match.groups()[:3]), _Clock(*match.groups()[3:])
    start, end = opens.minutes, closes.minutes
    # In "1-11pm" and "8pm-1", the bare hour is the one that makes the shorter stretch.
    shorter = (end - start) % _HALF_DAY or _HALF_DAY
    if closes.half and not opens.is_plain:
        start = (end - shorter) % _DAY
    elif (opens.half or closes.hour == "12") and opens.is_plain and not closes.is_plain:
        end = (start + shorter) % _DAY
    elif not (opens.is_plain or closes.is_plain or 10 * 60 <= start < end):
        raise ValueError(
            f"{match[0].strip(' ,;')} could be morning or evening: "
            "add am or pm, or write it as 08:00-11:00 or 20:00-23:00"
        )
    return time(*divmod(start, 60)), time(*divmod(end, 60))


def _stretches(given: Any) -> list[Stretch]:
    text = ", ".join(map(str, given)) if isinstance(given, list) else str(given)
    text = text.lower().rstrip(".")
    if text in ("closed", "none", "cerrado", ""):
        return []
    for names, clock in _NAMED_TIMES.items():
        text = re.sub(f"(?:12 ?)?(?:{names})", clock, text)
    matches = list(_STRETCH.finditer(text))
    if "".join(match[0] for match in matches) != text:
        raise ValueError("write hours as 13:00-16:00, 20:00-23:00, as 1pm-11pm, or as closed")
    stretches = list(map(_stretch, matches))
    ordered = sorted(stretches)
    if any(not opens < closes <= later for (opens, closes), (later, _) in pairwise(ordered)):
        raise ValueError("these hours overlap")
    return stretches


def _names_days(key: str) -> str:
    _days(key)
    return key


_Days = Annotated[str, AfterValidator(_names_days)]
_Stretches = Annotated[list[Stretch], BeforeValidator(_stretches)]


class Timetable(RootModel[dict[_Days, _Stretches]]):
    _week: dict[int, list[Stretch]] = {}

    @model_validator(mode="after")
    def _by_day(self) -> Self:
        for key, stretches in self.root.items():
            for day in _days(key):
                if self._week.setdefault(day, stretches) is not stretches:
                    raise ValueError(f"{_WEEKS[0][day]} is given twice")
        return self

    def on(self, weekday: int) -> list[Stretch]:
        return self._week.get(weekday, [])
