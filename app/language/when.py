"""As much of a date and time as a caller has given, and choosing among slots by it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Generic, Self, TypeVar

T = TypeVar("T")

_CLOCK = r"\d\d:\d\d"
_FORM = re.compile(
    rf"(?P<day>\d{{4}}-\d\d-\d\d)?[T ]?(?:(?P<bound>after|before) )?"
    rf"(?:(?P<first>{_CLOCK})\.\.(?P<last>{_CLOCK})|(?P<times>{_CLOCK}(?:\|{_CLOCK})?)(?::00)?)?"
)
_NEAREST = 3
_DAWN = 5
ALL_DAY = (time(0), time(23, 59))


@dataclass(frozen=True)
class Matches(Generic[T]):
    """A search's answer: what fits the query, and what to offer if nothing does."""

    matching: Sequence[T]
    fallback: Sequence[T] = ()


@dataclass(frozen=True)
class When:
    """Its text is "2027-01-08T20:00", or a part of that: "08:00|20:00", "17:00..23:59"."""

    day: date | None = None
    times: tuple[time, ...] = ()
    """Each reading of a clock time."""
    bound: str = ""
    """ "after" or "before" that time, if not at it."""
    window: tuple[time, time] | None = None
    """A part of the day."""

    def __str__(self) -> str:
        clock = "|".join(f"{one:%H:%M}" for one in self.times)
        clock = clock or "..".join(f"{one:%H:%M}" for one in self.window or ())
        parts = (self.day.isoformat() if self.day else "", f"{self.bound} {clock}".strip())
        return "T".join(filter(None, parts))

    @classmethod
    def parse(cls, text: str) -> Self:
        if not text or not (match := _FORM.fullmatch(text)):
            raise ValueError("give YYYY-MM-DDTHH:MM, or either half of it")
        clock = time.fromisoformat
        return cls(
            date.fromisoformat(match["day"]) if match["day"] else None,
            tuple(map(clock, match["times"].split("|"))) if match["times"] else (),
            (match["bound"] or "") if match["times"] else "",
            (clock(match["first"]), clock(match["last"])) if match["first"] else None,
        )

    def after(self, earlier: "When") -> "When":
        """This, with what it leaves open taken from what was said earlier."""
        clock = self if self.times or self.window else earlier
        times = self.times or earlier.times
        window = self.window or (None if self.times and len(times) == 1 else earlier.window)
        if window and (inside := _in_half_day(times, window)):
            clock = When(
                times=inside, bound=self.bound or (earlier.bound if not self.times else "")
            )
        return replace(clock, day=self.day or earlier.day)

    def fits(self, moment: datetime | time) -> bool:
        if isinstance(moment, datetime):
            return self.day in (None, moment.date()) and self.fits(moment.time())
        if self.bound:
            return moment >= self.times[-1] if self.bound == "after" else moment <= self.times[-1]
        if self.window:
            return self.window[0] <= moment <= self.window[1]
        return not self.times or moment in self.times

    def filter(self, slots: Iterable[datetime]) -> Matches[datetime]:
        """The slots that fit and, when none does, the nearest others."""
        ordered = sorted(slots)
        query = self._towards(ordered)
        # "Friday at midnight" is early on Saturday.
        overnight = query.day and query.times and query.times[-1].hour < _DAWN
        next_day = [replace(query, day=query.day + timedelta(1))] if query.day and overnight else []
        for reading in (query, *next_day):
            if matching := [slot for slot in ordered if reading.fits(slot)]:
                return Matches(matching)
        return Matches((), sorted(sorted(ordered, key=query._distance)[:_NEAREST]))

    def _towards(self, slots: Sequence[datetime]) -> "When":
        """Without a reading that is far from every slot, as 8 AM is from a restaurant's."""
        clocks = {slot.time() for slot in slots}
        gaps = {t: min((_apart(t, clock) for clock in clocks), default=0) for t in self.times}
        return replace(self, times=tuple(t for t in self.times if gaps[t] == min(gaps.values())))

    def _distance(self, slot: datetime) -> float:
        wanted = () if self.fits(slot.time()) else self.times or self.window or ()
        minutes = min((_apart(one, slot.time()) for one in wanted), default=0)
        # The same time on the next day is about as good as two hours off on the right day.
        return minutes + 125 * abs((slot.date() - (self.day or slot.date())).days)


def _apart(one: time, other: time) -> int:
    gap = abs((one.hour - other.hour) * 60 + one.minute - other.minute)
    return min(gap, 1440 - gap)


def _in_half_day(times: Sequence[time], window: tuple[time, time]) -> tuple[time, ...]:
    """ "In the evening" settles "at four", though four is not in the evening's usual hours."""
    inside = tuple(one for one in times if window[0] <= one <= window[1])
    if inside or len(times) < 2:
        return inside
    return (min(times, key=lambda one: min(_apart(one, end) for end in window)),)
