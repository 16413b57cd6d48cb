"""Which places to offer first."""

from collections.abc import Collection
from datetime import datetime

from agents.nosh.cravings import Craving
from agents.nosh.hours import is_open
from agents.nosh.places import Place, Point

_UNKNOWN_HOURS = 250
"""Metres that someone would walk on, for a place that is known to be open."""


def ranked(
    places: list[Place], point: Point, craving: Craving, now: datetime, told: Collection[str]
) -> list[Place]:
    """The very thing before what comes close, open before closed, then near before far.

    No name comes twice, nor one that the caller was already `told`: they pick by name.
    """

    def rank(place: Place) -> tuple[bool, bool, float]:
        open_now = is_open(place, now)
        metres = point.metres_to(place) + _UNKNOWN_HOURS * (open_now is None)
        return not craving.is_at(place.serves), open_now is False, metres

    seen, found = {name.casefold() for name in told}, []
    for place in sorted(places, key=rank):
        if place.name.casefold() not in seen:
            seen.add(place.name.casefold())
            found.append(place)
    return found
