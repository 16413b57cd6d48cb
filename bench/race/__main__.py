"""Offhook and Pipecat on one rig, in one run. docs/speed.md has the method.

python -m bench.race --digits DATA/speech_digits_en --publish
python -m bench.race --only offhook --rows replies --calls 5
python -m bench.race --only offhook --rows load --load 100 --profile
"""

import argparse
import asyncio
import gc
import json
import os
import re
import resource
import sys
import time
from contextlib import nullcontext
from dataclasses import asdict
from math import inf
from pathlib import Path

import aiohttp
import uvloop

from app.testing.providers import standing_in
from bench.race import report
from bench.race.exchange import Exchange
from bench.race.figures import summarise
from bench.race.heats import Track
from bench.race.scripts import oracle, write_scripts
from bench.race.servers import contender, pipecat_python, profiled
from bench.race.speaking import CACHE, Speaker

ROWS = ("replies", "model", "interruptions", "load", "cut-offs")
# Calls at once when not under load. Pipecat has no more than Offhook, and fewer where it is slow.
AT_ONCE = {"offhook": 10, "default": 5, "direct": 5, "tuned": 8, "lean": 8}
# The rungs of load, and the one to start on.
LADDERS = {
    "offhook": ((25, 50, 75, 100, 125, 150, 175, 200), 150),
    "lean": ((10, 14, 18, 21, 24, 28, 32, 36, 40, 45, 50), 36),
}
_SHORT_LADDER = ((6, 8, 10, 14, 18, 24), 10)
# To keep the whole run short. `--only` runs them.
_LEFT_OUT = {"default": {"interruptions", "load", "cut-offs"}, "tuned": {"interruptions", "load"}}
# Enough that no caller rings twice, and finds their refund already made.
_LOAD_SCRIPTS = 1000
_DOCS = Path(__file__).parents[2] / "docs"


async def race(options):
    loaded = "load" in options.rows
    extra = min(_LOAD_SCRIPTS, 3 * (options.load or _LOAD_SCRIPTS)) * loaded
    by_run = write_scripts(options.calls, extra, options.seed)
    scripts = [script for some in by_run.values() for script in some]
    pool = aiohttp.TCPConnector(limit=0)
    async with standing_in() as providers, aiohttp.ClientSession(connector=pool) as session:
        _note("Making the callers' speech")
        speaker = Speaker(providers.recogniser.clips, options.seed)
        exchange = Exchange(session, providers.voice, speaker.noise(10))
        track = Track(exchange, speaker, by_run, options)
        providers.recogniser.clips.index()
        providers.model.answer = oracle(scripts)
        # From here on, and for Postgres too. The servers are moved to the other core.
        os.sched_setaffinity(0, {options.rig_core})
        gc.freeze()
        results = {}
        for name in options.only or ("offhook", "default", "tuned", "lean"):
            _note(f"Starting {report.title(name)}")
            starting = contender(name, providers, session, scripts, options.core, options.out)
            async with starting as server:
                await _settled(providers.voice)
                clock = asyncio.create_task(exchange.run())
                results[name] = await _heats(track, server, options)
                clock.cancel()
        return results


async def _heats(track, server, options):
    name, rows, heats = server.name, set(options.rows), {}
    at_once = AT_ONCE[name]
    if not options.only:
        rows -= _LEFT_OUT.get(name, set())

    async def run(key, heat):
        _note(f"  {key}")
        stacks = options.out / f"{name}-{key}.stacks"
        async with profiled(server, stacks) if options.profile else nullcontext():
            heats[key] = await heat

    if rows - {"interruptions"}:
        await run("calls", track.calls(server, at_once))
    if "interruptions" in rows:
        await run("interruptions", track.interruptions(server, at_once))
    if "load" in rows:
        ladder = ((options.load,), options.load) if options.load else LADDERS.get(name)
        await run("load", track.climb(server, *(ladder or _SHORT_LADDER), heats["calls"]))
    if "model" in rows and name == "offhook":
        await run("roundabout", track.calls(server, 2 * at_once, "roundabout"))
    if "cut-offs" in rows:
        await run("digits", track.digits(server, 2 * at_once))
    return heats


async def _settled(voice):
    """A server that makes its declared lines at start-up is timed once it has."""
    asked, delay, speed = None, voice.delay, voice.quirks.speed
    # This part is not timed, and takes minutes at a real voice's pace.
    voice.delay, voice.quirks.speed = 0, inf
    while asked != (asked := max(voice.asked_at.values(), default=0)):  # noqa: ASYNC110
        await asyncio.sleep(2)
    voice.delay, voice.quirks.speed = delay, speed


def _note(text):
    print(time.strftime("%X"), text, file=sys.stderr, flush=True)


def _publish(tables, chart):
    page = _DOCS / "speed.md"
    between = r"(?<=<!-- figures -->\n).*(?=<!-- /figures -->)"
    page.write_text(re.sub(between, lambda _: f"\n{tables}\n\n", page.read_text(), flags=re.S))
    (_DOCS / "speed.svg").write_text(chart)


def _options():
    parser = argparse.ArgumentParser(
        "python -m bench.race", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("--digits", type=Path, help="the speech_digits_en folder, for the cut-offs row")
    add("--only", nargs="+", choices=AT_ONCE, help="Offhook, or configurations of Pipecat")
    add("--rows", nargs="+", choices=ROWS, default=ROWS, help="load includes memory")
    add("--calls", type=int, default=20, help="whole calls, and calls that are interrupted")
    add("--numbers", type=int, default=40, help="phone numbers that are dictated")
    add("--load", type=int, help="try just this many calls at once")
    add("--rungs", type=int, default=3, help="the most loads to try for each contender")
    add("--seconds", type=float, default=20, help="for which each load is measured")
    add("--seed", type=int, default=1)
    add("--profile", action="store_true", help="record each run with py-spy")
    add("--out", type=Path, default=CACHE / "race", help="for figures, turns, logs and profiles")
    add("--publish", action="store_true", help="write the figures and the chart into docs/")
    options = parser.parse_args()
    if "cut-offs" in options.rows and not (options.digits and options.digits.is_dir()):
        parser.error("the cut-offs row needs --digits FOLDER; or name the other --rows")
    if len(cores := sorted(os.sched_getaffinity(0))) < 2:
        parser.error("two cores are needed")
    options.core, options.rig_core, options.out = cores[0], cores[-1], options.out.resolve()
    return options


def main():
    options = _options()
    options.out.mkdir(parents=True, exist_ok=True)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if options.only != ["offhook"]:
        pipecat_python()
    results = uvloop.run(race(options))
    figures = summarise(results)
    tables, chart = report.tables(figures), report.chart(figures)
    print(tables)
    (options.out / "figures.json").write_text(json.dumps(figures, indent=1))
    (options.out / "turns.json").write_text(json.dumps(results, indent=1, default=asdict))
    (options.out / "speed.svg").write_text(chart)
    if options.publish:
        _publish(tables, chart)
    _note(f"Figures, every turn, logs and the chart are in {options.out}")


if __name__ == "__main__":
    main()
