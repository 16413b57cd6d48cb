"""Photon's questions and answers."""

import re
from typing import Any

from pydantic import BaseModel, Field
from rapidfuzz import fuzz

from agents.nosh.listings import radius
from agents.nosh.naming import Name
from agents.nosh.places import SAME_TOWN, WALK, Area, Point

_SAME_AREA = 3000


class _Properties(BaseModel):
    name: str | None = None
    street: str | None = None
    housenumber: str | None = None
    city: str | None = None
    state: str | None = None
    country: str | None = None
    extent: tuple[float, float, float, float] | None = None


class _Geometry(BaseModel):
    coordinates: list[float] = Field(min_length=2)


class _Feature(BaseModel):
    geometry: _Geometry
    properties: _Properties

    def area(self, numbered: bool) -> Area | None:
        about, (lon, lat, *_) = self.properties, self.geometry.coordinates
        house = about.housenumber if about.street and (numbered or not about.name) else None
        if not (name := about.street if house else about.name or about.street):
            return None
        west, north, east, south = about.extent or (lon, lat, lon, lat)
        metres = WALK if house else radius([(west, north), (east, south)])
        city = next((c for c in (about.city, about.state, about.country) if c and c != name), None)
        return Area(name=name, city=city, lat=lat, lon=lon, metres=metres).at(house)


class _Answer(BaseModel):
    features: list[_Feature]


def query(text: str, near: Point | None) -> dict[str, Any]:
    words = re.sub(r"^the\s+", "", text[:200], flags=re.IGNORECASE)
    return {"q": words, "limit": 8} | ({"lat": near.lat, "lon": near.lon} if near else {})


def areas(text: str, near: Point | None, body: object) -> list[Area]:
    """Photon's best, and any others that the words fit as well. Raises `ValueError`."""
    said = Name.of(text)
    numbered = any(word.isdecimal() for word in said.words)
    found = [area for f in _Answer.model_validate(body).features if (area := f.area(numbered))]

    def fit(area: Area) -> float:
        names = (Name.of(name).sound for name in (area.name, area.in_full.name))
        return max(fuzz.ratio(said.sound, sound) for sound in names)

    # Its best may be a translation of the words, and so look nothing like them.
    rivals = [area for area in found[1:] if fit(area) >= max(fit(found[0]), 90)]
    fitting = found[:1] + rivals
    close = [area for area in fitting if near and near.metres_to(area) <= SAME_TOWN]
    distinct: list[Area] = []
    for area in close or fitting:
        if all(area.metres_to(other) > _SAME_AREA + 2 * other.metres for other in distinct):
            distinct.append(area)
    return distinct
