"""Nosh's state, results and tools."""

from typing import Annotated

from pydantic import BaseModel

from agents.nosh.cache import CachedPlaces
from agents.nosh.hours import Hours, hours_today
from agents.nosh.lines import Say
from agents.nosh.places import DEMO, Area, Place, Places
from agents.nosh.words import ANYTHING, AREA, CRAVING
from app import (
    HANG_UP,
    Agent,
    Answer,
    Call,
    CallStart,
    Database,
    Line,
    Locked,
    Offer,
    Outbound,
    Pick,
    Picked,
    Result,
    Saved,
    State,
    Uses,
    YesNo,
    fill,
)

WALK, CITY = 450, 6000
"""Metres around the spot, for a first search and a wider one."""
_PRICES = {1: Say.cheap, 2: Say.moderate, 3: Say.expensive}

Craving = Annotated[str | None, CRAVING]


class Spot(BaseModel):
    area: Area
    craving: str | None = None
    metres: int = WALK
    offered: int = 0
    """How many of this search's places have been read out."""


class Search(State):
    customer_name: Annotated[str, CallStart(min_length=1, max_length=40)]
    spot: Spot | None = None
    offer: Offer[Place] | None = None
    chosen: Place | None = None


nosh = Agent(
    "nosh",
    state=Search,
    outbound=Outbound(just_asked=True),
    greeting=Line(Say.greeting, expects=Answer("find_area")),
    instructions="You are Nosh, ringing {customer_name} back to find them somewhere to eat.",
)


@nosh.service
async def places(database: Uses[Database], call: Uses[Call]) -> Places:
    return CachedPlaces(DEMO, database, call.now)


class NewSpot(Result):
    spot: Saved[Spot]
    offer: Saved[None] = None
    chosen: Saved[None] = None


class AreaWithCraving(NewSpot):
    line = Line(Say.area_with_craving, expects=YesNo("find_places"))


class Address(NewSpot):
    line = Line(Say.address, expects=YesNo("find_places"))


class AreaOnly(NewSpot):
    line = Line(Say.area, expects=Answer("find_places"))


class NoSuchArea(Result):
    area: str
    line = Line(Say.no_such_area, expects=Answer("find_area"))


@nosh.tool(
    examples=[
        "{craving} in {area}",
        "I'd like {craving} near {area}",
        "find me some {craving} around {area}",
        "is there any {craving} close to {area}",
        "I'm in {area} and I fancy {craving}",
        "we're staying by {area}",
        "I'm at {area}",
        "what about {area} instead",
        "try {area}",
        "look in {area}",
        "somewhere to eat in {area}",
        "let's try a different area",
        "can you look in another neighbourhood",
        "I'm hungry, find me a restaurant",
    ],
    announce=Say.looking,
)
async def find_area(
    area: Annotated[str, AREA], places: Uses[Places], craving: Craving = None
) -> AreaWithCraving | Address | AreaOnly | NoSuchArea:
    """Look up the area or address that the caller names. It replaces any earlier one."""
    if (found := await places.find_area(area)) is None:
        return NoSuchArea(area=area)
    craving = None if craving == ANYTHING else craving
    shape = AreaWithCraving if craving else Address if found.exact else AreaOnly
    return shape(spot=Spot(area=found, craving=craving))


class Found(Result):
    spot: Saved[Spot]
    offer: Saved[Offer[Place]]
    chosen: Saved[Place | None]
    line = Line(Say.found, expects=Pick("place_details", no="more_places"), again=Say.found_again)


class NothingNear(NewSpot):
    wanted: str
    line = Line(Say.nothing_near, expects=YesNo("look_wider"))


class NothingAtAll(NewSpot):
    wanted: str
    line = Line(Say.nothing_at_all, expects=Answer("find_places"))


async def _search(spot: Spot, places: Places) -> Found | NothingNear | NothingAtAll:
    craving = None if spot.craving == ANYTHING else spot.craving
    if found := (await places.near(spot.area, spot.metres, craving))[spot.offered :][:3]:
        spot.offered += len(found)
        return Found(
            spot=spot, offer=Offer[Place](items=found), chosen=None if found[1:] else found[0]
        )
    shape = NothingNear if spot.metres < CITY else NothingAtAll
    wanted = craving or Say.anything
    return shape(spot=spot, wanted=fill(Say.more, "en", wanted=wanted) if spot.offered else wanted)


@nosh.tool(
    examples=[
        "{craving}",
        "I fancy {craving}",
        "I feel like {craving}",
        "I'm in the mood for {craving}",
        "I'd like to eat {craving}",
        "we want {craving} for dinner",
        "how about {craving} instead",
        "is there any {craving} nearby",
        "let's have {craving}",
        "I'm craving {craving}",
        "a {craving} restaurant",
        "anything",
    ],
    announce=Say.looking,
)
async def find_places(
    spot: Locked[Spot], places: Uses[Places], craving: Craving = None
) -> Found | NothingNear | NothingAtAll:
    """Search around the area that was read back."""
    return await _search(Spot(area=spot.area, craving=craving or spot.craving), places)


@nosh.tool(
    examples=[
        "look wider",
        "search a bigger area",
        "try further away",
        "anywhere in the city",
        "widen the search",
        "I don't mind walking further",
    ],
    announce=Say.looking,
)
async def look_wider(
    spot: Locked[Spot], places: Uses[Places]
) -> Found | NothingNear | NothingAtAll:
    """Search the whole city for the same thing."""
    return await _search(spot.model_copy(update={"metres": CITY}), places)


@nosh.tool(
    examples=[
        "something else",
        "what else is there",
        "any other options",
        "can you find another restaurant",
        "show me some more",
        "I don't like any of those",
        "do you have other suggestions",
        "are there any others",
        "can you suggest anything else",
        "not that one, find another",
        "give me a different place",
    ],
    announce=Say.looking,
)
async def more_places(
    spot: Locked[Spot], offer: Locked[Offer[Place]], places: Uses[Places]
) -> Found | NothingNear | NothingAtAll:
    """Offer the next places of the same search."""
    return await _search(spot, places)


class Details(Result):
    chosen: Saved[Place]
    price: str | None
    hours: Hours
    line = Line(Say.details, expects=Pick("place_details", no="end_call"), again=Say.found_again)


class WhichOne(Result):
    line = Line(Say.found_again, expects=Pick("place_details"))


@nosh.tool(
    examples=[
        "the {place} one",
        "tell me about the {place} one",
        "I'll take the {place}",
        "what's the address of the {place} one",
        "when is the {place} one open",
        "how expensive is the {place}",
        "the {place} one sounds good",
        "more details on the {place} place",
        "that one sounds good",
        "where is it",
        "what's their address",
        "is it expensive",
        "is it open now",
        "what is the price range",
        "can I have their phone number",
        "do they serve wine there",
        "tell me more about it",
    ]
)
async def place_details(
    chosen: Locked[Place | None], call: Uses[Call], place: Picked[Place | None] = None
) -> Details | WhichOne:
    """Give the address, price and hours of a place on offer."""
    if (place := place or chosen) is None:
        return WhichOne()
    return Details(
        chosen=place, price=_PRICES.get(place.price or 0), hours=hours_today(place, call.now)
    )


class Goodbye(Result):
    line = Line(Say.goodbye, then=HANG_UP)


@nosh.tool(examples=["perfect, I'll go there", "great, we'll try that one", "that's all I need"])
async def end_call() -> Goodbye:
    """Say goodbye and hang up, once the caller has what they need."""
    return Goodbye()
