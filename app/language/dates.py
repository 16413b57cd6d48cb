"""Dates, heard. One with no year is its next occurrence, unless the words point to the past."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from app.language.calendar import grammar, notate
from app.language.mentions import Mention
from app.language.words import Phrases, Span, Words

_PAST = Phrases(
    "happened|arrived|came|went|since|paid|bought|ordered|received|spent|spend on|did i|was sent|"
    "was delivered|was charged|was made|took place|was born|back in|back on|fue|llegó|estuve|"
    "compré|pagué|recibí|pedí|ocurrió|desde el"
)
_ALONE = r"(?! (:|/|\.)_ | (am|pm|oclock|people|it|minute|hour)_ )"
_DAY = r"[#@](?P<day>\d\d?)_"
_WEEKDAY = r"(W(?P<weekday>\d)_)?"
_THE = r"((the|el)_)?"
_YEAR = rf"""( (,_|of_|in_)? (el_)?
    (?P<year> \#(19|20)\d\d_ | \#(19|20)_ (oh_ \#\d_ | \#\d\d_)) {_ALONE}
    | (of_)? {_THE} (?P<rel>this|next|last)_ year_ )?"""
_AMOUNT = r"(\#\d{1,3}_ (more_)? (day|week|month|year)_ (and_|y_)?)+"
_NAMED = {"today": 0, "tomorrow": 1, "yesterday": -1, "now": 0}
_SHIFT = {"this": 0, "next": 1, "last": -1}


@dataclass(frozen=True)
class _Reader:
    today: date
    day_first: bool
    past: bool

    def calendar(self, match: re.Match[str]) -> date:
        parts = match.groupdict()
        day, month = int(parts["day"]), parts.get("month")
        if year := parts.get("year"):
            found = date(full_year(year), int(month or 0), day)
        elif shift := parts.get("rel"):
            found = date(self.today.year + _SHIFT[shift], int(month or 0), day)
        else:
            found = self._occurrence(day, int(month) if month else None, parts.get("weekday"))
        # "Friday the 9th", when the 9th is a Saturday, is asked about.
        if parts.get("weekday") not in (None, str(found.weekday())):
            raise ValueError
        return found

    def _occurrence(self, day: int, month: int | None, weekday: str | None) -> date:
        step, found = (-1 if self.past else 1), []
        for ahead in range(0, 97 * step, step) if month else range(0, 3 * step, step):
            first = add_months(self.today.replace(day=1), ahead)
            if month in (None, first.month) and day <= monthrange(first.year, first.month)[1]:
                found.append(first.replace(day=day))
        found = [one for one in found if (one - self.today).days * step >= 0]
        named = [one for one in found[:2] if not month and str(one.weekday()) == weekday]
        return (named or found)[0]

    def figures(self, match: re.Match[str]) -> date:
        first, second, third = match["a"], match["b"], match.groupdict().get("c")
        if len(first) == 4:
            return date(int(first), int(second), int(third or 0))
        day, month = day_and_month(int(first), int(second), day_first=self.day_first)
        if third is None:
            return self._occurrence(day, month, None)
        return date(int(third) + 2000 * (len(third) == 2), month, day)

    def in_month(self, match: re.Match[str]) -> date:
        shift = _SHIFT[match["rel"] or match["after"]]
        return add_months(self.today.replace(day=1), shift).replace(day=int(match["day"]))

    def offset(self, match: re.Match[str]) -> date:
        terms = match[0].split()
        start = self.today + timedelta(next((_NAMED[t] for t in terms if t in _NAMED), 0))
        if weekday := re.search(r"W(\d)", match[0]):
            start += timedelta((int(weekday[1]) - start.weekday()) % 7)
        sign = -1 if {"ago", "hace", "before"} & set(terms) else 1
        for count, unit in re.findall(
            r"(?:#(\d+) (?:more )?)?(day|week|month|year)",
            match[0].replace("today", "").replace("yesterday", ""),
        ):
            amount = sign * int(count or 1)
            months = {"month": 1, "year": 12}.get(unit)
            days = amount * (7 if unit == "week" else 1)
            start = add_months(start, amount * months) if months else start + timedelta(days)
        return start

    def unknown(self, match: re.Match[str]) -> date:
        """Counted from something that is not understood, so the rest must not be taken alone."""
        raise ValueError

    def weekday(self, match: re.Match[str]) -> date:
        terms, weekday = match[0].split(), int(match[0].split("W")[1][0])
        ahead = weekday - self.today.weekday()
        shift = next((_SHIFT[term] for term in reversed(terms) if term in _SHIFT), None)
        if "week" in terms or shift == 1:
            return self.today + timedelta(ahead + 7 * (shift or 0))
        if shift == -1 or self.past:
            return self.today - timedelta(-ahead % 7 or 7 * (shift == -1))
        return self.today + timedelta(ahead % 7)


_WEEK = r"(the_)? ((this|next|last)_ week_ | week_ (next|last)_)"
_Rule = tuple[re.Pattern[str], Callable[[_Reader, re.Match[str]], date]]
_MONTH = r"M(?P<month>\d+)_"
_FIGURE = r"\d{4}|\d\d?"
_PATTERNS = {
    # 9/3/2027, 2027-03-09
    rf"\#(?P<a>{_FIGURE})_ (?P<s>[/.])_ \#(?P<b>\d\d?)_ (?P=s)_ \#(?P<c>{_FIGURE})_": "figures",
    # Tuesday the 9th of March; March 9th, 2027; the 9th of the 3rd
    rf"{_WEEKDAY} {_THE} (?<!:_)(?<!at_) {_DAY} (day_)? (of_)? {_MONTH} (?!@) {_YEAR}": "calendar",
    rf"{_WEEKDAY} {_MONTH} {_THE} {_DAY} {_ALONE} {_YEAR}": "calendar",
    rf"{_WEEKDAY} {_THE} (?=@) {_DAY} of_ the_ @(?P<month>\d\d?)_ {_YEAR}": "calendar",
    # the 9th of next month; el 9 del mes que viene
    rf"""{_THE} {_DAY} (day_)? (of_|in_)? {_THE}
        ((?P<rel>this|next|last)_ month_ | month_ (?P<after>next|last)_)""": "in_month",
    # 9/3
    rf"\#(?P<a>\d\d?)_ /_ \#(?P<b>\d\d?)_ {_ALONE}": "figures",
    # a week on Friday; two weeks before Christmas; in three days; hace dos semanas
    rf"""({_AMOUNT} | (the_)? day_) (from|after|before|on)_ (el_)?
        (today|tomorrow|yesterday|now|W\d)_""": "offset",
    rf"(in_)? {_AMOUNT} (from|after|before)_": "unknown",
    rf"(in|hace)_ {_AMOUNT} (later_)? | {_AMOUNT} (ago|later)_": "offset",
    # Tuesday the 9th; martes 9, but not "Tuesday, 9 people" or "the Tuesday one"
    rf"""(?! (?<=the_) W\d_ \#1_ )
        W(?P<weekday>\d)_ (?= @ | the_ | el_ | \#\d+_ ((at|night|tarde|morning)_|$))
        {_THE} {_DAY} {_ALONE}""": "calendar",
    # Tuesday next week; next Tuesday; el martes pasado
    rf"W\d_ (of_|in_)? {_WEEK} | {_WEEK} (on_|el_)? W\d_": "weekday",
    r"(this_)? W\d_ (next|last)_ (?!week|month) | ((this|next|last)_)* W\d_": "weekday",
    r"(today|tomorrow|yesterday)_": "offset",
    # the 9th, but not "the second one" or "the 9th of the list"
    rf"""((the|on|for|next)_ (?=@) | el_) {_DAY} {_ALONE}
        (?! \#1_ | of_ (\?|the)_ | \?_ M)""": "calendar",
}
# Tried in order, and a word belongs to the first rule that takes it.
_RULES: list[_Rule] = [(grammar(text), getattr(_Reader, how)) for text, how in _PATTERNS.items()]
_WHEN_ASKED: list[_Rule] = [
    (grammar(rf"(?=@) {_DAY} {_ALONE}"), _Reader.calendar),
    (grammar(r"now_"), _Reader.offset),
]
_VAGUE_ORDINALS = {"first", "second", "third", "primero", "segundo"}


def find_dates(
    words: Words, language: str, today: date, *, day_first: bool, asked: bool
) -> list[Mention[date | None]]:
    """A date that cannot be, such as the 30th of February, is found with the value None."""
    reader = _Reader(today, day_first, past=bool(_PAST.find(words)))
    found: list[Mention[date | None]] = []
    for match, span, read in _matches(words, language, _RULES + _WHEN_ASKED * asked):
        # "The first" and "the second" are seldom dates, unless a date is due.
        bare = "M" not in match[0] and "W" not in match[0] and "month" not in match[0]
        cued = words.at(span.start) == "on" or words.at(span.start - 1) in ("on", "for")
        due = asked and (words[span.start] in ("the", "el") or len(words) < 4)
        if bare and words[span.stop - 1] in _VAGUE_ORDINALS and not (due or cued):
            continue
        value = None
        with suppress(ValueError, IndexError, OverflowError):
            value = read(reader, match)
        found.append(Mention(value, span))
    return _one_per_date(sorted(found, key=lambda mention: mention.span.start), words)


def _matches(
    words: Words, language: str, rules: list[_Rule]
) -> Iterator[tuple[re.Match[str], Span, Callable[[_Reader, re.Match[str]], date]]]:
    notation, taken = notate(words.text, language), set[int]()
    for pattern, read in rules:
        for match, span in notation.find(pattern):
            if taken.isdisjoint(span):
                taken.update(span)
                yield match, span, read


def _one_per_date(found: list[Mention[date | None]], words: Words) -> list[Mention[date | None]]:
    """In "the 26th of August, a Sunday", the weekday only describes the date."""

    def describes(one: Mention[date | None], other: Mention[date | None]) -> bool:
        same_day = one.value and other.value and one.value.weekday() == other.value.weekday()
        return bool(same_day) and len(one.span) == 1 < len(other.span)

    return [
        next((Mention(other.value, one.span) for other in found if describes(one, other)), one)
        for one in found
    ]


def among(days: Sequence[date], heard: date, said: str, language: str) -> date:
    """A bare "Thursday" or "the 14th" is one of these days, if any fits."""
    terms = [t for t in notate(said, language).text.split() if t not in ("the", "el", "on", "for")]
    if len(terms) != 1 or terms[0][0] not in "W@#":
        return heard
    part = "%w" if terms[0][0] == "W" else "%d"
    return min((day for day in days if day.strftime(part) == heard.strftime(part)), default=heard)


def full_year(terms: str) -> int:
    """From "#1984", "#19 #84" or "#19 oh #5"."""
    return int("".join(re.findall(r"\d", terms.replace("oh", "0"))))


def day_and_month(first: int, second: int, *, day_first: bool) -> tuple[int, int]:
    """In the locale's order, unless only the other order is a date."""
    day, month = (first, second) if day_first else (second, first)
    return (month, day) if month > 12 >= day else (day, month)


def add_months(start: date, months: int) -> date:
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    return date(year, month + 1, min(start.day, monthrange(year, month + 1)[1]))
