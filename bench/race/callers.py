"""What one caller does, and what they time."""

import asyncio
import random
from dataclasses import dataclass, field
from math import inf

from bench.race.exchange import now
from bench.race.scripts import plain
from bench.race.servers import API_KEY

FILLERS = {"One moment.", "Un momento.", "Let me look."}
PATIENCE = 6.0
"""Seconds after which a reply counts as never given."""
# Longer than the gap between a verdict and the feedback that a model writes for it.
_LINE_IS_OVER = 0.7


@dataclass
class Turn:
    agent: str
    wording: str
    text: str
    pauses: str | None
    began: float
    ended: float
    seconds: float = inf
    cut_off: bool = False
    reply: str | None = None
    cached: bool | None = None
    record: dict | None = None
    """Offhook's record of the turn, if it heard the words as one turn."""


@dataclass
class Timings:
    greetings: list[float] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    silencings: list[float] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


class Caller:
    def __init__(self, exchange, server, timings):
        self._exchange, self._server, self._timings = exchange, server, timings

    async def converse(self, script, utterances, *, speed=1.0, period=0.0, records=True):
        """With a `period`, turns begin no closer together than that."""
        turns = []
        async with self._ring(script.agent, script.caller, script.name, speed) as leg:
            answered = await self._greeted(leg)
            for step, utterance in zip(script.steps, utterances, strict=True):
                if not answered:
                    break
                await _line_over(leg, _LINE_IS_OVER / speed)
                await asyncio.sleep(turns[-1].began + period - now() if turns else 0)
                if leg.ended:
                    self._timings.failures.append(f"{script.agent} ended early")
                    break
                turns.append(await self._turn(leg, script.agent, step.wording, utterance))
                answered = turns[-1].seconds < inf and not turns[-1].cut_off
        if records and self._server.name == "offhook":
            await self._read_records(leg.sid, turns)

    async def dictate(self, utterance):
        """Faro asks a caller who withholds their number to say it."""
        async with self._ring("faro", "anonymous", "", 1.0) as leg:
            if await self._greeted(leg):
                await _line_over(leg, _LINE_IS_OVER)
                await self._turn(leg, "faro", "number", utterance)

    async def interrupt(self, script, utterance):
        async with self._ring(script.agent, script.caller, script.name, 1.0) as leg:
            if await self._greeted(leg):
                await asyncio.sleep(random.uniform(0.6, 1.0))
                began, _ = await leg.say(utterance.audio)
                silent = next((at for at in leg.cleared if at >= began), inf)
                self._timings.silencings.append(silent - began)

    def _ring(self, agent, caller, name, speed):
        start = f"?customer_name={name}" if agent == "nosh" else ""
        return self._exchange.call(f"{self._server.url}/voice/{agent}{start}", caller, speed)

    async def _greeted(self, leg):
        greeting = await _answer(leg, leg.opened)
        self._timings.greetings.append(greeting.at - leg.opened if greeting else inf)
        return greeting is not None

    async def _turn(self, leg, agent, wording, utterance):
        began, ended = await leg.say(utterance.audio)
        turn = Turn(agent, wording, utterance.text, utterance.pauses, began, ended)
        self._timings.turns.append(turn)
        if reply := await _answer(leg, began):
            turn.seconds, turn.reply = reply.at - ended, reply.text
            turn.cached = reply.asked_at < ended
        turn.cut_off = any(began < played.at < ended for played in leg.played)
        return turn

    async def _read_records(self, sid, turns):
        url, headers = f"{self._server.url}/calls/{sid}", {"Authorization": f"Bearer {API_KEY}"}
        async with self._exchange.session.get(url, headers=headers) as response:
            records = (await response.json())["turns"]
        at = 0
        for turn in turns:
            for n in range(at + 1, len(records)):
                if plain(records[n]["heard"] or "") == plain(turn.text):
                    turn.record, at = records[n] | {"expected": records[n - 1]["expecting"]}, n
                    break


async def _answer(leg, since):
    """The first sentence that began after `since` and is no filler."""
    deadline = now() + PATIENCE
    while True:
        for played in leg.played:
            if since < played.at <= now() and played.text not in FILLERS:
                return played
        if now() > deadline or (leg.ended and now() > leg.plays_until):
            return None
        # Times are taken as the audio arrives, so this wait is no part of them.
        await asyncio.sleep(0.1)


async def _line_over(leg, quiet):
    while (left := leg.plays_until + quiet - now()) > 0:  # noqa: ASYNC110
        await asyncio.sleep(left)
