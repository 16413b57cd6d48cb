"""The sockets that a worker carries calls on, and handing those calls on when it must stop."""

import asyncio
from collections.abc import Awaitable

from app import telemetry
from app.voice.session import Outcome, Released

MOVING_DEADLINE = 15.0
"""A call that reaches no turn boundary in this long is moved in mid-line."""


class Sockets:
    def __init__(self, most: int) -> None:
        self.leaving = False
        self._most = most
        self._open: set[asyncio.Future[Outcome]] = set()

    @property
    def crowded(self) -> bool:
        return len(self._open) > self._most

    async def carry(self, call: Awaitable[Outcome]) -> Outcome | None:
        """None if the call was let go, to carry on elsewhere."""
        self._open.add(task := asyncio.ensure_future(call))
        try:
            with telemetry.carrying():
                await asyncio.wait([task])
            return None if task.cancelled() else task.result()
        except Released:
            return None
        finally:
            task.cancel()
            self._open.discard(task)

    async def move_calls(self) -> None:
        """Each call closes its socket at its next turn, and Twilio connects it again."""
        self.leaving = True
        if self._open:
            await asyncio.wait(self._open, timeout=MOVING_DEADLINE)
        for task in self._open:
            task.cancel()
        if self._open:
            await asyncio.wait(self._open)
