"""The work of one turn: drive the machine, carry out its commands, commit."""

import asyncio
import time
from collections.abc import Sequence
from datetime import datetime
from itertools import count
from typing import Any

from app.calls.call import Call, Step
from app.calls.codes import Codes
from app.calls.reaching import Outside
from app.calls.running import Announce, Bench, call_function, log_crash
from app.decide.deciders import Decider
from app.dialogue import machine
from app.dialogue.commands import CheckCode, Command, Decide, Prefetch, Run, Search, SendCode, Steps
from app.dialogue.exchange import Heard, Sentence
from app.dialogue.finishing import Turn
from app.dialogue.memory import Memory
from app.dialogue.menu import COMPOSE, Decision
from app.dialogue.roster import Roster
from app.dialogue.stock import Stock, stock_line
from app.language.phones import Phone
from app.store.calls import CallStore, Conflict, TurnTaken
from app.store.opt_outs import opting_out
from app.store.records import StoredCall, StoredTurn
from app.store.tickets import Ticket, TicketStore

HOOK_DEADLINE = 1.0
FILLER_AFTER = 2.5
TURN_DEADLINE = 55.0
_MOST_CONFLICTS = 25


class TurnWork:
    def __init__(
        self,
        roster: Roster,
        store: CallStore,
        decider: Decider,
        codes: Codes,
        outside: Outside,
        call: StoredCall,
        announce: Announce | None,
    ) -> None:
        self._roster, self._store, self._decider, self._codes = roster, store, decider, codes
        self._call, self._memory = call, Memory.model_validate(call.memory)
        self._announce, self._outside = announce, outside
        self._announced: list[Sentence] = []
        self._decisions: dict[object, Decision] = {}

    async def run(self, heard: Heard | None, now: datetime, started: float) -> StoredTurn:
        filler = stock_line(Stock.one_moment, self._memory.language)
        timer = asyncio.get_running_loop().call_later(FILLER_AFTER, self._say_meanwhile, filler)
        try:
            async with asyncio.timeout(TURN_DEADLINE):
                return await self._until_committed(heard, now, started)
        except TurnTaken:
            raise
        except Exception as error:
            log_crash("turn failed", error)
            if heard is None:
                raise
            apology = machine.apologise(self._roster, self._memory, heard, now)
            return await self._commit(apology, self._bench(now), started)
        finally:
            timer.cancel()

    async def _until_committed(
        self, heard: Heard | None, now: datetime, started: float
    ) -> StoredTurn:
        for conflicts in count():
            bench = self._bench(now)
            if heard is None:
                steps = machine.open_call(self._roster, self._memory, now)
            else:
                steps = machine.take_turn(self._roster, self._memory, heard, now)
            try:
                return await self._commit(await self._drive(steps, bench), bench, started)
            except Conflict:
                if conflicts == _MOST_CONFLICTS:
                    break
        raise Conflict

    def _bench(self, now: datetime) -> Bench:
        caller = Phone(self._memory.caller) if self._memory.caller else None
        call = Call(self._call.id, caller, self._memory.language, now)
        return Bench(self._store.engine, self._outside, call, self._say_meanwhile)

    def _say_meanwhile(self, sentences: Sequence[Sentence]) -> None:
        if sentences and self._announce and not self._announced:
            self._announced.extend(sentences)
            self._announce(sentences)

    async def _drive(self, steps: Steps[Turn], bench: Bench) -> Turn:
        event = None
        while True:
            try:
                command = steps.send(event)
            except StopIteration as stop:
                turn: Turn = stop.value
                return turn
            event = await self._perform(command, bench)

    async def _perform(self, command: Command[Any], bench: Bench) -> Any:
        match command:
            case Decide(menu, heard):
                # Kept, so that a turn run again after a conflict asks no model twice.
                question = (
                    heard.text,
                    *menu.actions,
                    menu.steps,
                    menu.refused and menu.refused[-1][1],
                )
                if COMPOSE in menu.actions or question not in self._decisions:
                    self._decisions[question] = await self._decider.decide(menu, heard)
                return self._decisions[question]
            case Search():
                return await bench.search(command)
            case Run():
                return await bench.run(command)
            case Prefetch():
                return await bench.prefetch(command)
            case SendCode():
                return await self._codes.send(bench.call.id, command, bench.call.now)
            case CheckCode():
                return await self._codes.check(bench.call.id, command, bench.call.now)
        raise TypeError(command)

    async def _commit(self, turn: Turn, bench: Bench, started: float) -> StoredTurn:
        stored = StoredTurn(
            number=self._call.turn_count,
            heard=turn.heard,
            said=" ".join([*(sentence.text for sentence in self._announced), turn.shown.text]),
            language=turn.memory.language,
            actions=turn.actions,
            expecting=turn.memory.expecting.label,
            decided_by=turn.decided_by,
            model_requests=turn.model_requests,
            latency_ms=round((time.perf_counter() - started) * 1000),
            reply=turn.shown,
            stopped=turn.stopped,
        )
        memory, writes = turn.memory, bench.writes
        if turn.hand_over:
            reason, doubt = turn.hand_over
            ticket = Ticket(
                call_id=self._call.id,
                agent=memory.agent,
                number=memory.caller,
                reason=reason,
                decision=doubt.model_dump(mode="json") if doubt else None,
                created_at=bench.call.now,
            )
            writes.append(TicketStore(self._store.engine).writing(ticket))
        if memory.end_reason == "opted_out" and memory.caller:
            writes.append(opting_out(self._store.engine, memory.caller, bench.call.now))
        saved = memory.model_dump(mode="json")
        await self._store.commit(self._call.id, stored, saved, writes, memory.end_reason)
        await self._tell_hooks(stored, memory.agent)
        return stored.model_copy(update={"reply": turn.reply})

    async def _tell_hooks(self, turn: StoredTurn, agent: str) -> None:
        agents = dict.fromkeys([self._roster[self._memory.agent], self._roster[agent]])
        try:
            async with asyncio.timeout(HOOK_DEADLINE):
                for hook in dict.fromkeys(hook for agent in agents for hook in agent.hooks):
                    for action in turn.actions:
                        await call_function(hook, Step(self._call.id, turn.number, **action))
        except Exception as error:
            log_crash("step hook failed", error)
