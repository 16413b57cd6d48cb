"""Nosh with `TOOLS_URL`, against a stand-in for Photon and Overpass on loopback."""

import asyncio
import re
from datetime import timedelta

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from agents.nosh import agent, outside, overpass, photon
from agents.nosh.cravings import craving_for
from agents.nosh.places import Point
from tests.agents.test_nosh import ring
from tests.chatting import on_both_databases

DOWN = "I can't reach my list of places just now. Shall I try again?"
ASK = "Sushi in Cerejal"
EEL = {
    "type": "way",
    "center": {"lat": 38.7101, "lon": -9.1401},
    "tags": {"amenity": "restaurant", "name": "Blue Eel", "cuisine": "sushi"},
}


def feature(name, city, lat=38.71, **more):
    return {
        "geometry": {"coordinates": [-9.14, lat]},
        "properties": {"name": name, "city": city, **more},
    }


class Service:
    def __init__(self):
        self.requests, self.fault = [], None

    async def answer(self, request):
        self.requests.append(request)
        await asyncio.sleep(0.02)
        if self.fault:
            return await self.fault()
        found = {"/geo/api": {"features": [feature("Cerejal", "Portamar")]}}
        return web.json_response(found.get(request.path, {"elements": [EEL]}))

    def fail(self, wait=0, **response):
        async def fault():
            await asyncio.sleep(wait)
            return web.Response(**response)

        self.fault = fault


@pytest.fixture
async def service(monkeypatch):
    service, app = Service(), web.Application()
    for path in ("/geo/api", "/geo/api/interpreter"):
        app.router.add_get(path, service.answer)
    async with TestServer(app) as server:
        monkeypatch.setenv("TOOLS_URL", str(server.make_url("/geo/")))
        monkeypatch.setenv("TOOLS_API_KEY", "key")
        monkeypatch.setenv("TOOLS_PER_SECOND", "1000")
        monkeypatch.setattr(outside, "_REST_AFTER_FAILURE", 0)
        agent.settings.cache_clear()
        yield service
    agent.settings.cache_clear()


@on_both_databases
async def test_callers_on_two_workers_share_one_request(service, open_office):
    offices = [await open_office(), await open_office()] * 3
    chats = await asyncio.gather(*(ring(office, ASK, "yes") for office in offices))
    assert all("First, Blue Eel." in chat.last.said for chat in chats)
    assert "OpenStreetMap" in chats[0].greeting.said
    area, places = service.requests
    assert (area.query["q"], area.headers["Authorization"]) == ("Cerejal", "Bearer key")
    assert "around:450,38.710000,-9.140000" in places.query["data"]


@pytest.mark.parametrize(
    "fault",
    [
        {"status": 504},
        {"text": "<html>Too busy</html>"},
        {"text": '{"elements": [], "remark": "runtime error: Query timed out"}'},
        {"text": '{"message": "no"}'},
        {"wait": 0.3, "text": '{"elements": []}'},
    ],
)
async def test_a_failure_is_said_and_never_cached(service, office, monkeypatch, fault):
    chat = await ring(office, ASK)
    service.fail(**fault)
    with monkeypatch.context() as patch:
        patch.setattr(outside, "_ANSWER_WITHIN", 0.2)
        assert (await chat.say("yes")).said.endswith(DOWN)
    service.fault = None
    assert "First, Blue Eel." in (await chat.say("yes")).said


async def test_an_area_is_tried_again_with_its_craving(service, office):
    service.fail(status=500)
    chat = await ring(office, ASK)
    assert chat.last.said.endswith(DOWN)
    service.fault = None
    assert (await chat.say("yes")).said.endswith("Sushi around Cerejal, Portamar. Is that right?")


@on_both_databases
async def test_an_expired_answer_is_asked_again_and_used_if_that_fails(service, office):
    await ring(office, ASK, "yes")
    clock = office.engine.clock
    office.engine.clock = lambda: clock() + timedelta(days=2)
    service.fail(status=503)
    assert "First, Blue Eel." in (await ring(office, ASK, "yes")).last.said
    assert len(service.requests) == 4
    office.engine.clock = lambda: clock() + timedelta(days=9)
    assert (await ring(office, ASK)).last.said.endswith(DOWN)


@on_both_databases
async def test_a_service_that_asks_for_a_rest_gets_one(service, open_office):
    service.fail(status=429, headers={"Retry-After": "60"})
    for words in (ASK, "Pizza in Valdoura"):
        assert (await ring(await open_office(), words)).last.said.endswith(DOWN)
    assert len(service.requests) == 1


async def test_requests_past_the_rate_are_not_sent(service, office, monkeypatch):
    monkeypatch.setenv("TOOLS_PER_SECOND", "0.01")
    chats = await asyncio.gather(*(ring(office, f"Pizza in {t}") for t in ("Valdoura", "Cerejal")))
    assert (sorted(chat.last.said.endswith(DOWN) for chat in chats), len(service.requests)) == (
        [False, True],
        1,
    )


def test_a_callers_words_stay_text_in_a_query():
    def shape(words):
        query = overpass.query(Point(lat=1, lon=2), 450, craving_for(words))["data"]
        return re.sub(r'~"(?:[\w|]|\[ _-\]\?)+",i', "WORDS", query)

    assert shape('poke"]; out; (node(.*') == shape("poke\\\n") == shape("poke")


def test_photons_namesakes_are_kept_and_its_other_guesses_are_not():
    features = [
        feature("Ribeirinha", "Portamar"),
        feature("Ribeirinha", "Portamar", 38.711),
        feature("Ribeirinha", "Valdoura", 40),
        feature("Ribeira Velha", "Altos", 41),
    ]

    def cities(text, near=None):
        return [area.city for area in photon.areas(text, near, {"features": features})]

    assert cities("ribeirinha") == ["Portamar", "Valdoura"]
    assert cities("Ribeirinha, Portamar") == ["Portamar"]
    assert cities("ribeirinha", Point(lat=40, lon=-9.1)) == ["Valdoura"]
