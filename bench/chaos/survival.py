"""The chaos run: calls under faults, and what became of them."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TypeVar

import numpy as np

from bench.chaos import errands
from bench.chaos.caller import GOODBYE, NO, Caller
from bench.chaos.cluster import running_cluster
from bench.chaos.faults import Fault, Havoc
from bench.chaos.line import Exchange

T = TypeVar("T")

VOICE_BACK_WITHIN, LONGEST_SILENCE = 1.0, 3.0
_ABNORMAL_CLOSE = 1006
_NOTICED_WITHIN = 2.0


@dataclass
class Survival:
    callers: list[Caller]
    faults: list[Fault]
    effects: dict[str, int]
    reruns: int
    """Times that the bank was asked again under a key that it had seen."""
    began: float
    lag: float
    """The longest that this process was kept from listening, which counts as silence too."""

    @property
    def lost(self) -> list[Caller]:
        """But for those whose last turn met a database that was down."""
        return [c for c in self.callers if c.lost and not self._database_down(*c.waits[-1])]

    @property
    def doubled(self) -> list[Caller]:
        return [caller for caller in self.callers if self._effects(caller) > 1]

    @property
    def broken_promises(self) -> list[Caller]:
        told = (c for c in self.callers if c.announced and c.errand.agent != "nosh")
        return [caller for caller in told if not self._effects(caller)]

    def recoveries(self, callers: Iterable[Caller]) -> Iterator[float]:
        """Seconds from a kill to the next sound, for each socket that it cut."""
        kills = [fault.began for fault in self.faults if fault.kind.startswith("kill")]
        for call in filter(None, (caller.call for caller in callers)):
            for socket in (s for s in call.sockets if s.close_code == _ABNORMAL_CLOSE):
                back = next((at for at in call.voiced_at if at > socket.closed_at), None)
                for kill in kills:
                    if back and 0 <= socket.closed_at - kill < _NOTICED_WITHIN:
                        yield back - kill

    def rows(self) -> Iterator[tuple[str, object, bool | None]]:
        """Each figure, and whether it meets its target, if it has one."""
        callers, back = self.callers, list(self.recoveries(self.callers))
        silences = [caller.longest_silence[0] for caller in callers]
        p50, p95 = np.percentile(back or [np.nan], [50, 95])
        kinds = Counter(f"{fault.part} {fault.kind}" for fault in self.faults)
        yield "Calls", len(callers), None
        yield "Faults", ", ".join(f"{kind} {n}" for kind, n in sorted(kinds.items())), None
        yield "Webhooks repeated or raced", sum(caller.repeats for caller in callers), None
        yield "Hang-ups in mid-tool", sum(caller.hung_up_in_tool for caller in callers), None
        yield "Outside effects run again under their key", self.reruns, None
        yield "Errands done, and announced", sum(caller.announced for caller in callers), None
        ended = sum(bool(caller.lost) for caller in callers) - len(self.lost)
        yield "Calls ended while the database was down", ended, None
        yield "Calls lost while a worker and the database were up", len(self.lost), not self.lost
        yield "Effects doubled", len(self.doubled), not self.doubled
        yield "Effects lost once announced", len(self.broken_promises), not self.broken_promises
        figure = f"{p95:.2f} s (p50 {p50:.2f} s, {len(back)} sockets)"
        yield "From a kill to voice, p95", figure, bool(p95 <= VOICE_BACK_WITHIN)
        over = sum(silence > LONGEST_SILENCE for silence in silences)
        yield "Longest silence on our turn", f"{max(silences):.2f} s ({over} calls over)", not over
        yield "Longest stall of the callers' own process", f"{self.lag:.2f} s", None

    def stories(self) -> Iterator[str]:
        """Each call that fell short, in order with the faults that it met."""
        for caller in self.callers:
            silence, since = caller.longest_silence
            errand, effects = caller.errand, self._effects(caller)
            served = (caller.announced or caller.hung_up_in_tool) and not caller.lost
            back = max(self.recoveries([caller]), default=0)
            prompt = silence <= LONGEST_SILENCE and back <= VOICE_BACK_WITHIN
            if served and prompt and effects == (errand.agent != "nosh"):
                continue
            start, end = (caller.waits[0][0], caller.waits[-1][1]) if caller.waits else (0, 0)
            met = [
                (fault.began, f"[{fault.part} {fault.kind}, {fault.ended - fault.began:.1f} s]")
                for fault in self.faults
                if fault.began < end and fault.ended > start
            ]
            sockets = caller.call.sockets if caller.call else []
            met += [(each.closed_at, f"[socket closed, {each.close_code}]") for each in sockets]
            lines = sorted([*caller.log, *met, (since, f"[{silence:.1f} s of silence]")])
            yield "\n".join(
                [
                    f"{errand.agent} by {errand.mode}, {caller.call and caller.call.sid}: "
                    f"{effects} effects, announced {caller.announced}, "
                    f"hung up in mid-tool {caller.hung_up_in_tool}, "
                    f"voice back in {back:.1f} s, lost: {caller.lost}",
                    *(f"  {at - self.began:6.1f} {line}" for at, line in lines),
                ]
            )

    def _effects(self, caller: Caller) -> int:
        return self.effects.get(caller.errand.number, 0)

    def _database_down(self, start: float, end: float) -> bool:
        return any(f.part == "database" and f.began < end and f.ended > start for f in self.faults)


async def each(items: Iterable[T], at_once: int, do: Callable[[T], Awaitable[None]]) -> None:
    remaining = iter(items)

    async def one_after_another(place: int) -> None:
        # Or all would be at the same point of their calls when a fault comes.
        await asyncio.sleep(place * 0.15)
        for item in remaining:
            await do(item)

    async with asyncio.TaskGroup() as group:
        for place in range(at_once):
            group.create_task(one_after_another(place))


async def survive(folder: Path, calls: int, seed: int, at_once: int, pace: float) -> Survival:
    planned = errands.plan(calls, Random(seed))
    async with running_cluster(folder) as cluster:
        cluster.providers.model.answer = errands.decide
        exchange, havoc = Exchange(cluster), Havoc(cluster, seed, pace)
        streamed = [errand for errand in planned if errand.mode == "stream"]
        texts = (text for e in streamed for text in (*e.requests, *e.answers.values()))
        await exchange.rehearse([GOODBYE, NO, *texts])
        await errands.prepare(cluster, planned)
        callers = [Caller(e, exchange, Random(f"{seed} {e.number}")) for e in planned]
        began, lag = time.monotonic(), 0.0
        async with havoc.raging():
            calling = asyncio.create_task(each(callers, at_once, Caller.run))
            while not calling.done():
                due = time.monotonic() + 0.05
                await asyncio.wait([calling], timeout=0.05)
                lag = max(lag, time.monotonic() - due)
            calling.result()
        effects, bank = await errands.effects(cluster), cluster.bank
        reruns = sum(count - len(bank.charges[payer]) for payer, count in bank.requests.items())
        return Survival(callers, havoc.faults, effects, reruns, began, lag)
