"""When a place is open, by the clock where it is."""

import re
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from opening_hours import OpeningHours, State, validate

from agents.nosh.places import Place

DAY = 24 * 60
_DAWN = 6 * 60
_RANGE = re.compile(r"(\d\d?):([0-5]\d)\s*[-\u2013]\s*(\d\d?):([0-5]\d)\+?")
_NOT_A_RANGE = re.compile(r"\d:\d|sunrise|sunset|dawn|dusk")

Span = tuple[int, int]
"""Minutes from a day's first midnight. A night's may end after its second."""


def local_time(place: Place, now: datetime) -> datetime:
    return now.astimezone(ZoneInfo(place.time_zone)).replace(tzinfo=None)


def is_open(place: Place, now: datetime) -> bool | None:
    """None if its hours are missing or cannot be read."""
    local = local_time(place, now)
    minute = local.hour * 60 + local.minute
    today, before = (_written(place, local.date() - timedelta(days)) for days in (0, 1))
    if today is None:
        return None
    spans = [*today, *((start - DAY, end - DAY) for start, end in before or ())]
    return any(start <= minute < end for start, end in spans)


def spans_on(place: Place, day: date) -> list[Span] | None:
    """A night that is written as two days, one to midnight and one from it, is told as one."""
    before, spans, after = (_written(place, day + timedelta(days)) for days in (-1, 0, 1))
    if spans is None:
        return None
    if spans and spans[0][1] <= _DAWN and _runs_on(before, spans):
        spans = spans[1:]
    if spans and after and after[0][1] <= _DAWN and _runs_on(spans, after):
        spans = (*spans[:-1], (spans[-1][0], DAY + after[0][1]))
    return list(spans)


def _runs_on(evening: tuple[Span, ...] | None, morning: tuple[Span, ...]) -> bool:
    return bool(evening and evening[-1][1] in (DAY - 1, DAY) and morning[0][0] == 0)


def _written(place: Place, day: date) -> tuple[Span, ...] | None:
    if not place.hours:
        return None
    # Only holidays depend on the country, which the library finds from the coordinates.
    where = (round(place.lat, 2), round(place.lon, 2)) if "PH" in place.hours else None
    return _spans(place.hours, day, where)


@lru_cache(maxsize=8192)
def _spans(text: str, day: date, where: tuple[float, float] | None) -> tuple[Span, ...] | None:
    if (parsed := _parse(text, where)) is None:
        return None
    rules, minutes = parsed
    start = datetime.combine(day, time())

    def minute(moment: datetime) -> int:
        rank = (moment - start) // timedelta(minutes=1)
        return minutes[rank] if rank < len(minutes) else DAY

    spans = []
    for opens, closes, state, comment in rules.intervals(start, start + timedelta(days=1)):
        if state == State.UNKNOWN or (comment and state == State.OPEN):
            return None
        if state == State.OPEN:
            spans.append((minute(opens), minute(closes)))
    return tuple(spans)


@lru_cache(maxsize=4096)
def _parse(text: str, where: tuple[float, float] | None) -> tuple[OpeningHours, list[int]] | None:
    """The rules with each time replaced by its rank among them, and the minutes of each rank.

    The library ends "Sa 18:00-02:00; Su off" at midnight, since Sunday's rule overrules all of
    Sunday. Whoever wrote it meant 2 AM. With ranks for times no range crosses midnight, so each
    night stays whole, with the day that it starts on.
    """
    text = text.strip(" ;")
    if not text or _NOT_A_RANGE.search(_RANGE.sub("", text)):
        return None
    minutes = sorted({0, *(minute for found in _RANGE.finditer(text) for minute in _range(found))})
    if minutes[-1] > 2 * DAY:
        return None

    def ranked(found: re.Match[str]) -> str:
        return "-".join("{:02}:{:02}".format(*divmod(minutes.index(m), 60)) for m in _range(found))

    if not validate(rules := _RANGE.sub(ranked, text)):
        return None
    return OpeningHours(rules, coords=where, auto_timezone=False), minutes


def _range(found: re.Match[str]) -> Span:
    start, end = (int(found[group]) * 60 + int(found[group + 1]) for group in (1, 3))
    return start, end if end > start else end + DAY


def is_readable(hours: str) -> bool:
    return _parse(hours, None) is not None


def time_zone_at(lat: float, lon: float) -> str:
    return _time_zone_at(round(lat, 2), round(lon, 2))


@lru_cache(maxsize=65536)
def _time_zone_at(lat: float, lon: float) -> str:
    # The library holds a map of time zones, and shows it only in the times that it returns.
    moment = OpeningHours("10:00-11:00", coords=(lat, lon), auto_country=False).next_change()
    return str(moment.tzinfo) if moment and moment.tzinfo else "UTC"
