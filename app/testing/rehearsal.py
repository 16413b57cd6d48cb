"""Making a scenario's call, in a database that is thrown away, with no way to reach a phone."""

import asyncio
import re
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import phonenumbers

from app.calls.loading import load_roster
from app.calls.scenario import CODE, Expected
from app.decide.calibration import load_calibrations
from app.decide.deciders import LocalFirst
from app.decide.embedded import Embedded
from app.dialogue.agent import Agent
from app.dialogue.errors import CallRefused, DeclarationError
from app.dialogue.exchange import Heard
from app.dialogue.menu import Decision, Menu
from app.dialogue.roster import Roster
from app.language.detecting import likeliest_language
from app.language.words import split
from app.settings import Settings
from app.testing import channels
from app.testing.cases import Case, Mode
from app.testing.errors import TwilioError
from app.testing.judging import Happened, Report, problems

_KEPT = ("llm_", "decider", "offhook_calibration", "whisper_model")
"""The only settings taken from the author's own, so that a new one cannot leak in unnoticed."""


class _NoModel:
    """Never helps, and is counted, so that a budget of requests holds with no model to ask."""

    writes = True

    async def decide(self, menu: Menu, heard: Heard) -> tuple[Decision, bool]:
        return Decision(None, model_requests=1), False


class Rehearsal:
    def __init__(self, channel: channels.Channel, database: Path, fresh: Path) -> None:
        self._channel, self._engine = channel, channel.engine
        self._database, self._fresh = database, fresh

    async def run(self, case: Case) -> Report:
        """Every call starts from the same rows: those that the agents' demo functions wrote."""
        roster, now, report = self._engine.roster, case.scenario.now, Report()
        if (name := case.scenario.agent) not in roster:
            raise DeclarationError(
                f"{case.file}: no agent is named {name}. There are: {', '.join(roster)}"
            )
        agent = roster[name]
        start = _start_values(case, agent)
        await asyncio.to_thread(_copy, self._fresh, self._database)
        fixed = now and now.replace(tzinfo=now.tzinfo or agent.time_zone).astimezone(UTC)
        self._engine.clock = lambda: fixed or datetime.now(UTC)
        try:
            await self._converse(case, start, report)
        except (TwilioError, TimeoutError) as error:
            report.problems.append(f"The call broke off: {error}")
        finally:
            await self._channel.hang_up()
        return report

    async def _converse(self, case: Case, start: dict[str, Any], report: Report) -> None:
        scenario, channel = case.scenario, self._channel
        earlier = len(channel.texts)

        async def step(words: str | None, expected: Expected, reply: Awaitable[str | None]) -> None:
            texts, started = len(channel.texts), time.perf_counter()
            said, seconds = await reply, time.perf_counter() - started
            call = await self._engine.store.get(channel.key)
            (record,) = await self._engine.store.with_turns([call] if call else [])
            new = record.turns[len(report.records) :]
            said = " ".join(turn.said for turn in new) if said is None else said
            got = Happened(words, said, new, channel.texts[texts:], seconds)
            report.turns.append(got)
            found = list(problems(expected, got, scenario.never)) if new else ["no reply came"]
            requests = sum(turn.model_requests for turn in record.turns)
            if scenario.model_requests is not None and requests > scenario.model_requests:
                found.append(f"model requests: {requests}, over {scenario.model_requests}")
            place = "Greeting" if words is None else f"Turn {len(report.turns) - 1}"
            report.problems += [f"{place}: {problem}" for problem in found]

        ring = channel.ring(scenario.agent, start, scenario.caller, scenario.verified)
        await step(None, scenario.greeting, ring)
        for number, (turn, words) in enumerate(zip(scenario.turns, case.words, strict=True), 1):
            if report.problems:
                return
            last, codes = (
                report.records[-1],
                re.findall(r"\d{6}", " ".join(channel.texts[earlier:])),
            )
            if last.expecting == "nothing":
                report.problems.append(f"Turn {number}: the agent had already hung up")
            elif CODE in words and not codes:
                report.problems.append(f"Turn {number}: no code has been texted")
            else:
                words = words.replace(CODE, "".join(codes[-1:]))
                language = turn.language or likeliest_language(split(words)) or last.language
                await step(words, turn, channel.say(words, language))


def _start_values(case: Case, agent: Agent) -> dict[str, Any]:
    """Checked here, since a call ignores a start value that it does not know."""
    names = {name.lower(): name for name in (*agent.state.start_fields(), "language")}
    for name in case.scenario.call_start.keys() - names.keys():
        raise DeclarationError(f"{case}: {agent.name} has no start value named {name}")
    start = {names[name]: value for name, value in case.scenario.call_start.items()}
    try:
        agent.state.start(start, case.scenario.caller)
    except CallRefused as refusal:
        raise DeclarationError(f"{case}: {refusal}") from None
    return start


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as one, closing(sqlite3.connect(target)) as other:
        one.backup(other)


@cache
def _embedded(calibration: Path | None) -> Embedded:
    return Embedded(load_calibrations(calibration))


@asynccontextmanager
async def rehearsing(
    mode: Mode = "text", roster: Roster | None = None, embedded: Embedded | None = None
) -> AsyncIterator[Rehearsal]:
    own = Settings.load()
    roster = roster or load_roster(own.offhook_agents)
    embedded = embedded or _embedded(own.offhook_calibration)
    every = [f"+{code}" for code in phonenumbers.supported_calling_codes()]
    with TemporaryDirectory() as folder:
        database, fresh = Path(folder, "test.db"), Path(folder, "fresh.db")
        settings = Settings.model_construct(
            **{name: value for name, value in own if name.startswith(_KEPT)},
            database_url=f"sqlite:///{database}",
            offhook_demo=True,
            offhook_allowed_prefixes=",".join(filter(None, [own.offhook_allowed_prefixes, *every])),
        )
        opening = (
            channels.typing(settings, roster, embedded)
            if mode == "text"
            else channels.ringing(settings, roster, embedded, mode)
        )
        async with opening as channel:
            if not (settings.llm_base_url or settings.decider_url):
                channel.engine.decider = LocalFirst(embedded, [_NoModel()])
            await asyncio.to_thread(_copy, database, fresh)
            yield Rehearsal(channel, database, fresh)
