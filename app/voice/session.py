"""Drives one call: feeds the turn-taking machine, and carries out what it asks for."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Literal, Protocol

import structlog

from app.dialogue.exchange import Heard, Reply, Sentence
from app.voice import events
from app.voice.events import Command, Event
from app.voice.speech import Speech
from app.voice.turns import Turns

log = structlog.get_logger()

Outcome = Literal["finished", "hung_up", "dropped", "failed", "refused"]

# The engine keeps tighter deadlines of its own, with a spoken way out: this is a backstop.
DEADLINES = {"models": 10.0, "voice": 10.0, "recogniser": 15.0, "engine": 60.0}
_LAST_WORD = 1.0
_BACKLOG = 50


class Conversation(Protocol):
    async def opening(self) -> Reply: ...

    async def reply(self, heard: Heard, announce: Callable[[Sequence[Sentence]], None]) -> Reply:
        """`announce` says something ahead of the reply. A hang-up cancels this await."""


Admit = Callable[[str, Mapping[str, str]], Awaitable[Conversation | None]]
"""From a call's SID and its socket's parameters to the call, if they are good."""


class Released(Exception):
    """Raised by a conversation that goes on elsewhere. Close the socket without a word."""


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: Outcome


class Carrier(Protocol):
    """The far end of a call. Sending raises `ConnectionError` once it is gone."""

    async def receive(self) -> bytes | events.Pressed | events.Marked | Ended:
        """Bytes are the caller's audio, as 8 kHz mu-law."""

    async def play(self, audio: bytes, mark: str) -> None: ...

    async def clear(self) -> None: ...


async def converse(carrier: Carrier, conversation: Conversation, speech: Speech) -> Outcome:
    """Run a call to its end, and leave no task behind."""
    try:
        async with asyncio.timeout(DEADLINES["models"]):
            await speech.load()
    except Exception:
        log.exception("stream failed", part="models")
        return "failed"
    return await _Session(carrier, conversation, speech).run()


class _Session:
    def __init__(self, carrier: Carrier, conversation: Conversation, speech: Speech) -> None:
        self._carrier = carrier
        self._conversation = conversation
        self._speech = speech
        self._turns = Turns()
        self._inbox: asyncio.Queue[Event | Ended] = asyncio.Queue()
        self._tasks: set[asyncio.Task[None]] = set()
        self._jobs: dict[str, asyncio.Task[None]] = {}

    async def run(self) -> Outcome:
        self._start("carrier", self._read)
        self._start("engine", self._open)
        try:
            return await self._take_turns()
        except ConnectionError:
            return await self._cause_of_death()
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _take_turns(self) -> Outcome:
        clock = asyncio.get_running_loop().time
        while not isinstance(event := await self._next_event(), Ended):
            for command in self._turns.handle(event, clock()):
                await self._obey(command)
        return event.outcome

    async def _next_event(self) -> Event | Ended:
        deadline = self._turns.deadline
        try:
            async with asyncio.timeout_at(None if deadline == inf else deadline):
                event = await self._inbox.get()
        except TimeoutError:
            return events.Tick()
        self._inbox.task_done()
        return event

    async def _obey(self, command: Command) -> None:
        match command:
            case events.Play(audio, mark):
                await self._carrier.play(audio, mark)
            case events.Clear():
                await self._carrier.clear()
            case events.Synthesise():
                self._start("voice", partial(self._synthesise, command))
            case events.Transcribe():
                self._start("recogniser", partial(self._transcribe, command))
            case events.Answer(heard):
                self._start("engine", partial(self._answer, heard))
            case events.Finish():
                self._inbox.put_nowait(Ended("finished"))

    async def _cause_of_death(self) -> Outcome:
        """A send can fail before the news that the caller hung up has been read."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LAST_WORD):
                while not isinstance(event := await self._inbox.get(), Ended):
                    self._inbox.task_done()
                if event.outcome == "hung_up":
                    return "hung_up"
        return "dropped"

    def _start(self, part: str, job: Callable[[], Awaitable[Event | Ended]]) -> None:
        """Each part does one job at a time, so a new one replaces the last."""
        if last := self._jobs.get(part):
            last.cancel()
        task = self._jobs[part] = asyncio.create_task(self._work(part, job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _work(self, part: str, job: Callable[[], Awaitable[Event | Ended]]) -> None:
        try:
            async with asyncio.timeout(DEADLINES.get(part)):
                self._inbox.put_nowait(await job())
        except Exception:
            log.exception("stream failed", part=part)
            self._inbox.put_nowait(Ended("failed"))

    async def _read(self) -> Ended:
        detect = self._speech.detector()
        while not isinstance(message := await self._carrier.receive(), Ended):
            for event in detect(message) if isinstance(message, bytes) else [message]:
                self._inbox.put_nowait(event)
            # Audio that comes faster than it is used waits in the socket, not in memory.
            if self._inbox.qsize() > _BACKLOG:
                await self._inbox.join()
        return message

    async def _open(self) -> Event:
        return events.Replied(await self._conversation.opening())

    async def _answer(self, heard: Heard) -> Event:
        def announce(sentences: Sequence[Sentence]) -> None:
            self._inbox.put_nowait(events.Announced(tuple(sentences)))

        return events.Replied(await self._conversation.reply(heard, announce))

    async def _synthesise(self, command: events.Synthesise) -> Event:
        return events.Synthesised(command.ticket, await self._speech.say(command.sentence))

    async def _transcribe(self, command: events.Transcribe) -> Event:
        text = await self._speech.transcribe(command.audio, command.listening)
        return events.Transcribed(command.ticket, text)
