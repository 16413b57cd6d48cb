"""A worker's hold on a call's next turn, so that no two workers run its tools."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from app.store.calls import LEASE, CallStore, TurnTaken
from app.store.outages import DatabaseDown
from app.store.records import StoredCall


class Claim:
    """A quick turn with no tool never takes one: its commit alone settles who had the turn."""

    def __init__(self, store: CallStore, call: StoredCall) -> None:
        self._store, self._call = store, call
        self._lock = asyncio.Lock()
        self.held = False

    async def take(self, *, agreed: bool = False) -> None:
        """`agreed` tells whoever takes over that the effect may have happened."""
        note = {"agreed": True} if agreed else {}
        async with self._lock:
            if not self.held:
                self.held = await self._store.claim(self._call, **note)
            elif note:
                await self._store.renew(self._call, **note)
        if not self.held:
            raise TurnTaken

    @asynccontextmanager
    async def standing_still(self) -> AsyncIterator[bool]:
        """Whether it is held. Taken in mid-commit, it would look like another worker's."""
        async with self._lock:
            yield self.held

    async def keep(self) -> None:
        """Until cancelled. It lapses soon after its worker dies, and others then stop waiting."""
        while True:
            await asyncio.sleep(LEASE.total_seconds() / 4)
            with suppress(DatabaseDown, TurnTaken):
                await (self._store.renew(self._call) if self.held else self.take())
