"""A place's hours, as they are said."""

from datetime import date, datetime, time, timedelta

from pydantic import BaseModel

from agents.nosh.hours import DAY, Span, is_open, local_time, spans_on
from agents.nosh.lines import Say
from agents.nosh.places import Place
from app import Line, Result, Words, fill

_FROM_TODAY = frozenset(Words("today tonight tomorrow now this hoy mañana esta ahora"))
_BY_NAME = frozenset(Words(" ".join(fill(Say.weekdays, code) for code in ("en", "es"))))


class When(BaseModel):
    day: date
    today: date

    def spoken(self, language: str) -> str:
        if (ahead := (self.day - self.today).days) == 0:
            return fill(Say.today, language)
        if 0 < ahead < 7:
            name = fill(Say.weekdays, language).split()[self.day.weekday()]
            return fill(Say.on_weekday, language, day=name)
        return fill(Say.on_date, language, day=self.day)


class Stretch(BaseModel):
    span: Span

    def spoken(self, language: str) -> str:
        opens, closes = (time(*divmod(minute % DAY, 60)) for minute in self.span)
        return fill(Say.stretch, language, opens=opens, closes=closes)


class OpenAt(Result):
    when: When
    stretches: list[Stretch]
    line = Line(Say.open_at)


class OpenAllDay(Result):
    when: When
    line = Line(Say.open_all_day)


class ClosedAllDay(Result):
    when: When
    line = Line(Say.closed_all_day)


class HoursUnknown(Result):
    line = Line(Say.hours_unknown)


class OpenNow(Result):
    line = Line(Say.open_now)


class ClosedNow(Result):
    line = Line(Say.closed_now)


Hours = OpenAt | OpenAllDay | ClosedAllDay | HoursUnknown


def hours_on(place: Place, now: datetime, day: date | None = None) -> Hours:
    """By default, today's."""
    local = local_time(place, now)
    when = When(day=day or local.date(), today=local.date())
    if (spans := spans_on(place, when.day)) is None:
        return HoursUnknown()
    if any(start == 0 and end >= DAY - 1 for start, end in spans):
        return OpenAllDay(when=when)
    if when.day == when.today:
        # Last night's stretch counts for as long as it lasts.
        minute = DAY + local.hour * 60 + local.minute
        last_night = spans_on(place, when.day - timedelta(days=1)) or []
        spans = [span for span in last_night if span[1] > minute and span not in spans] + spans
    stretches = [Stretch(span=span) for span in spans]
    return OpenAt(when=when, stretches=stretches) if spans else ClosedAllDay(when=when)


def right_now(place: Place, now: datetime) -> OpenNow | ClosedNow | None:
    open_now = is_open(place, now)
    return None if open_now is None else OpenNow() if open_now else ClosedNow()


def day_meant(place: Place, now: datetime, day: date, words: str) -> date:
    """`day` was counted from the agent's today, which may not be today where the place is."""
    today, said = local_time(place, now).date(), Words(words)
    if not _BY_NAME.isdisjoint(said):
        return day + timedelta(weeks=1) if day < today else day
    return day if _FROM_TODAY.isdisjoint(said) else day + (today - now.date())
