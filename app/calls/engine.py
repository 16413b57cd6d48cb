"""Calls and their turns. Every channel comes through here."""

import asyncio
import time
import uuid
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import structlog
from sqlalchemy.ext.asyncio import AsyncEngine

from app.calls.codes import Codes, SendText
from app.calls.reaching import Outside
from app.calls.running import Announce
from app.calls.turn import TurnWork
from app.decide.deciders import Decider
from app.dialogue import machine
from app.dialogue.errors import CallRefused
from app.dialogue.exchange import Heard
from app.dialogue.memory import Memory
from app.dialogue.roster import Roster
from app.language.phones import Phone
from app.store.calls import CallStore, TurnTaken
from app.store.records import StoredCall, StoredTurn
from app.store.tickets import TicketStore

log = structlog.get_logger()

MOST_CHARACTERS = 2000
"""Of one turn. The text channel refuses more, and a recogniser's 60 seconds hold less."""


class CallOver(Exception):
    """The call has ended, and takes no more turns."""


class Engine:
    def __init__(
        self,
        roster: Roster,
        database: AsyncEngine,
        decider: Decider,
        send_text: SendText | None = None,
        can_transfer: bool = False,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.roster, self.store = roster, CallStore(database)
        self.decider, self.clock = decider, clock
        self._can_transfer, self.tickets = can_transfer, TicketStore(database)
        self._codes, self.outside = Codes(database, send_text), Outside(database, send_text)
        self._running: dict[str, tuple[int, asyncio.Task[StoredTurn]]] = {}

    def prepare(
        self,
        agent: str,
        start: Mapping[str, Any],
        caller: Phone | None,
        proven: bool,
        **record: Any,
    ) -> StoredCall:
        """A call that is ready to be stored. Bad start values make it a refused one."""
        names = self.roster[agent].state.start_fields()
        call = StoredCall(
            id=uuid.uuid4().hex, agent=agent, number=caller, created_at=self.clock(), **record
        )
        transfers = self._can_transfer and call.mode != "text"
        try:
            memory = machine.new_call(
                self.roster, agent, start, caller, proven=proven, can_transfer=transfers
            )
        except CallRefused as refusal:
            log.warning("call refused", call=call.id, agent=agent, reason=str(refusal))
            call.status, call.end_reason, call.error = "refused", "refused", str(refusal)
        else:
            call.memory = memory.model_dump(mode="json")
            call.call_start = {name: memory.state[name] for name in names if name in start}
        return call

    async def turn(
        self,
        call: StoredCall,
        number: int,
        heard: Heard | None,
        announce: Announce | None = None,
        *,
        retry: bool = True,
    ) -> StoredTurn:
        """Turn `number` of a call, where the greeting is 0 and has nothing heard.

        A second request for a turn is taken as a retry: it gets the same answer and has no effect.
        Without `retry` it raises `TurnTaken`. The work goes on to its commit even if this await is
        cancelled, as it is by a hang-up.
        """
        while (running := self._running.get(call.id)) and running[0] != number:
            await self.settled(call.id)
        if running and not retry:
            raise TurnTaken
        if running is None:
            task = asyncio.create_task(self._turn(call.id, number, heard, announce, retry))
            running = self._running[call.id] = number, task
            task.add_done_callback(lambda _: self._running.pop(call.id))
        return await asyncio.shield(running[1])

    def is_busy(self, call_id: str) -> bool:
        return call_id in self._running

    async def settled(self, call_id: str) -> None:
        """Waits for the turn that this worker is running for a call, if any."""
        if running := self._running.get(call_id):
            await asyncio.wait([running[1]])

    async def hang_up(self, call_id: str) -> None:
        """A turn in flight still commits: its tool may already have had its effect."""
        await self.store.close(call_id, "ended", "hung_up")

    async def drain(self) -> None:
        await asyncio.gather(*map(self.settled, self._running))

    async def _turn(
        self, call_id: str, number: int, heard: Heard | None, announce: Announce | None, retry: bool
    ) -> StoredTurn:
        structlog.contextvars.bind_contextvars(call=call_id)
        started = time.perf_counter()
        call = await self.store.get(call_id)
        try:
            if call and number < call.turn_count:
                raise TurnTaken
            if call is None or number > call.turn_count or call.status != "live":
                raise CallOver
            if heard:
                heard = replace(heard, text=heard.text[:MOST_CHARACTERS], keys=heard.keys[:64])
            work = TurnWork(
                self.roster, self.store, self.decider, self._codes, self.outside, call, announce
            )
            return await work.run(heard, self.clock(), started)
        except TurnTaken:
            if retry and (done := await self.stored_turn(call_id, number)):
                return done
            raise

    async def stored_turn(self, call_id: str, number: int) -> StoredTurn | None:
        """For saying again. A sensitive reply is whole only while it is the call's latest."""
        turn = await self.store.turn(call_id, number)
        call = await self.store.get(call_id) if turn and turn.reply.private else None
        if turn and call and call.memory and call.turn_count == number + 1:
            reply = Memory.model_validate(call.memory).private_reply
            return turn.model_copy(update={"reply": reply or turn.reply})
        return turn
