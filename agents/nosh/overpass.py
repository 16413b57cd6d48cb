"""Overpass's questions and answers."""

from typing import Any

from pydantic import BaseModel

from agents.nosh.cravings import Craving
from agents.nosh.listings import EATERIES, Listing, outline
from agents.nosh.places import Place, Point

_WIDEST_FOR_ANYTHING = 2000
"""Metres. Answers are not sorted, so they cannot be cut short, and a city's would be megabytes."""
_DIETS = {"vegetarian", "vegan", "glutenfree", "halal", "kosher"}


class _Answer(BaseModel):
    elements: list[dict[str, Any]]
    remark: str = ""


def query(point: Point, metres: int, craving: Craving) -> dict[str, str]:
    """A caller's words reach it only as terms, which hold nothing but letters and digits."""
    tests = [""]
    if terms := [*craving.terms, *craving.close]:
        # A term has lost the separators of `ice_cream` and `tex-mex`.
        pattern = "|".join("[ _-]?".join(term) for term in terms)
        tests = [f'[~"^(cuisine|name|amenity)$"~"{pattern}",i]']
        diets = sorted(diet.replace("free", "_free") for diet in _DIETS.intersection(terms))
        tests += [f'["diet:{diet}"~"^(yes|only)$"]' for diet in diets]
    else:
        metres = min(metres, _WIDEST_FOR_ANYTHING)
    eateries = f'nwr[amenity~"^({"|".join(EATERIES)})$"][name]'
    around = f"(around:{metres},{point.lat:.6f},{point.lon:.6f})"
    union = "".join(f"{eateries}{test}{around};" for test in tests)
    return {"data": f"[out:json][timeout:4];({union});out center;"}


def places(body: object) -> list[Place]:
    """Raises `ValueError`, also for a query that timed out: that is a 200 with a remark."""
    answer = _Answer.model_validate(body)
    if "error" in answer.remark:
        raise ValueError(answer.remark)
    listings = (
        Listing(element["tags"], outline(element), from_osm=True)
        for element in answer.elements
        if isinstance(element.get("tags"), dict)
    )
    return [one.place() for one in listings if one.is_eatery and one.name and one.points]
