"""What Twilio is told at each point of a call. Every method returns TwiML."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import structlog

from app.calls.engine import CallOver, Engine
from app.calls.turn import TURN_DEADLINE
from app.dialogue.exchange import Heard, Sentence
from app.dialogue.render import render
from app.dialogue.stock import Stock, stock_line
from app.language.phones import Phone
from app.language.saying import Style, shorten
from app.settings import Settings
from app.store.records import StoredCall, StoredTurn
from app.telephony import relay, twiml
from app.telephony.clips import Clips
from app.telephony.signature import socket_parameters, socket_url
from app.voice.speech import Speech

log = structlog.get_logger()

STREAM_PATH, RELAY_PATH = "/twilio/stream", "/twilio/relay"
HOLD = 4.0
"""The longest that a webhook waits for a turn before it says something and comes back."""
MODELS_DEADLINE = 10.0
_BRIEFED_TURNS, _BRIEFED_CHARACTERS = 3, 300
_POLL = 0.1


class Ears:
    """Loads the models that streams need, in the background, the first time they are wanted."""

    def __init__(self, speech: Speech) -> None:
        self.speech = speech
        self._loading: asyncio.Task[None] | None = None

    async def ready(self) -> bool:
        if not self.speech.ready:
            if self._loading is None or self._loading.done():
                self._loading = asyncio.create_task(self._load())
            await asyncio.wait([self._loading], timeout=MODELS_DEADLINE)
        return self.speech.ready

    async def _load(self) -> None:
        try:
            await self.speech.load()
        except Exception as error:
            log.error("speech models failed to load", error=str(error))


@dataclass(frozen=True)
class Switchboard:
    engine: Engine
    ears: Ears
    clips: Clips | None
    base: str
    settings: Settings

    def url(self, call: StoredCall, path: str) -> str:
        return f"{self.base}/twilio/calls/{call.id}/{path}"

    async def begin(self, call: StoredCall) -> str:
        if call.status == "refused":
            return twiml.goodbye(self._stock(Stock.refused, call))
        parameters = socket_parameters(self.settings, call.id, 1)
        if call.mode == "relay" and call.status == "live":
            url, action = socket_url(self.base, RELAY_PATH), self.url(call, "stream-ended")
            return relay.connect(url, parameters, action, self.engine.roster[call.agent])
        if call.mode == "stream" and call.status == "live":
            if await self.ears.ready():
                url = socket_url(self.base, STREAM_PATH)
                return twiml.connect(url, parameters, self.url(call, "stream-ended"))
            log.warning("speech models are not ready, so the call is in gather mode", call=call.id)
            await self.engine.store.update(call.id, mode="gather")
        return await self.turn(call, 0, None)

    async def turn(self, call: StoredCall, number: int, heard: Heard | None) -> str:
        announced: asyncio.Future[Sequence[Sentence]] = asyncio.Future()
        turn = asyncio.create_task(self.engine.turn(call, number, heard, announced.set_result))
        either: list[asyncio.Future[Any]] = [turn, announced]
        await asyncio.wait(either, timeout=HOLD, return_when=asyncio.FIRST_COMPLETED)
        if turn.done():
            try:
                return await self._answer(call, turn.result())
            except CallOver:
                return twiml.goodbye()
        turn.cancel()
        words = announced.result() if announced.done() else self._stock(Stock.one_moment, call)
        return await self._hold(call, words, number, 1)

    async def wait(self, call: StoredCall, number: int, tries: int) -> str:
        """Comes back for a slow turn, which another worker may be running."""
        turn = None
        with suppress(TimeoutError):
            async with asyncio.timeout(HOLD):
                await self.engine.settled(call.id)
                while (turn := await self.engine.stored_turn(call.id, number)) is None:  # noqa: ASYNC110
                    await asyncio.sleep(_POLL)
        if turn:
            return await self._answer(call, turn)
        if tries * HOLD < TURN_DEADLINE:
            return await self._hold(call, self._stock(Stock.one_moment, call), number, tries + 1)
        return await self.resume(call)

    async def resume(self, call: StoredCall) -> str:
        """Says the last line again in gather mode, after a stream or a worker has died."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.engine.settled(call.id), HOLD)
        call = await self.engine.store.get(call.id) or call
        if call.status != "live":
            return twiml.goodbye()
        await self.engine.store.update(call.id, mode="gather")
        if self.engine.is_busy(call.id):
            return await self._hold(call, self._stock(Stock.one_moment, call), call.turn_count, 1)
        last = await self.engine.store.turn(call.id, call.turn_count - 1)
        if last and last.reply.transfer:
            return await self._answer(call, last, played=True)
        return await self.turn(call, max(call.turn_count - 1, 0), None)

    async def briefing(self, call: StoredCall) -> str:
        ticket, (record,) = (
            await self.engine.tickets.get(call.id),
            await self.engine.store.with_turns([call]),
        )
        words = " ... ".join([turn.heard for turn in record.turns if turn.heard][-_BRIEFED_TURNS:])
        values = {
            "agent": ticket and ticket.agent,
            "reason": ticket and getattr(Stock, f"because_{ticket.reason}"),
            "caller": call.number and Phone(call.number),
            "words": shorten(words, _BRIEFED_CHARACTERS) or None,
        }
        language = self.engine.roster[call.agent].speaks[0]
        return twiml.whisper(render(Stock.briefing, values, Style(language)))

    async def transfer_ended(self, call: StoredCall, number: int, *, answered: bool) -> str:
        if not answered:
            return await self.turn(call, number + 1, Heard())
        await self.engine.tickets.mark_answered(call.id)
        await self.engine.store.close(call.id, "ended", "handed_over")
        return twiml.goodbye()

    async def _answer(self, call: StoredCall, turn: StoredTurn, *, played: bool = False) -> str:
        reply, person = turn.reply, self.settings.handover_number
        sentences = () if played else reply.sentences
        audio = None if reply.private else await self._audio(sentences)
        if reply.transfer and person:
            # A withheld or SIP caller has no number that the second leg could show.
            shown = None if call.number else self.settings.twilio_number
            return twiml.dial(
                sentences, audio, person, shown, self.url(call, f"transfer/{turn.number}")
            )
        return twiml.answer(reply, audio, self.url(call, f"turns/{turn.number + 1}"))

    async def _hold(
        self, call: StoredCall, words: Sequence[Sentence], number: int, tries: int
    ) -> str:
        then = self.url(call, f"turns/{number}/wait/{tries}")
        return twiml.hold(words, await self._audio(words), then)

    async def _audio(self, sentences: Sequence[Sentence]) -> twiml.Audio:
        ids = await self.clips.make(sentences) if self.clips else None
        return None if ids is None else [f"{self.base}/audio/{id}.wav" for id in ids]

    def _stock(self, line: str, call: StoredCall) -> list[Sentence]:
        first = self.engine.roster[call.agent].speaks[0]
        return stock_line(line, call.memory["language"] if call.memory else first)
