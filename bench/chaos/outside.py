"""Stand-ins for what the agents' tools reach: a bank, and a place service."""

import asyncio
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from app.testing.providers import KEY
from app.testing.providers.service import Service


class Bank(Service):
    """Takes the money at once and answers slowly, so that a crash falls between the two."""

    def __init__(self) -> None:
        super().__init__(delay=1.5)
        self.charges: dict[str, set[str]] = defaultdict(set)
        """The idempotency keys under which each payer was charged."""
        self.requests: Counter[str] = Counter()
        self.reached: dict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self.waiting: list[int] = []
        """The process id of each worker that has paid and has had no answer."""

    async def charge(self, request: web.Request) -> web.Response:
        body = await request.json()
        payer = body["payer"]
        await self.admit(KEY)
        self.charges[payer].add(request.headers["Idempotency-Key"])
        self.requests[payer] += 1
        self.reached[payer].set()
        # Some are slower than the longest silence that is allowed.
        slowness = 3 if zlib.crc32(payer.encode()) % 3 == 0 else 1
        self.waiting.append(body["worker"])
        try:
            return web.Response(status=201 if await self.goes_on(self.delay * slowness) else 503)
        finally:
            self.waiting.remove(body["worker"])


class PlaceService(Service):
    """Knows every area by the name that it is asked for, and has tapas in each."""

    async def photon(self, request: web.Request) -> web.Response:
        await self.admit(KEY)
        name = request.query["q"]
        where = {"coordinates": [zlib.crc32(name.encode()) % 1000 / 100 - 8, 40.0]}
        about = {"name": name, "country": "Spain"}
        return web.json_response({"features": [{"geometry": where, "properties": about}]})

    async def overpass(self, request: web.Request) -> web.Response:
        await self.admit(KEY)
        lat, lon = map(float, re.findall(r"around:\d+,(.+?),(.+?)\)", request.query["data"])[0])
        tags = {"amenity": "restaurant", "cuisine": "tapas"}
        places = [{"lat": lat, "lon": lon, "tags": tags | {"name": n}} for n in ("Sol", "Luna")]
        return web.json_response({"elements": places})


@asynccontextmanager
async def serving_outside(bank: Bank, places: PlaceService) -> AsyncIterator[str]:
    app = web.Application()
    app.router.add_post("/charges", bank.charge)
    app.router.add_get("/api", places.photon)
    app.router.add_get("/api/interpreter", places.overpass)
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
