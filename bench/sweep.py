"""Times each command's start-up, and each channel on a long call and with a large agent.

python -m bench.sweep

Everything runs as a user would run it: the installed command, in an empty folder, on SQLite.
"""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from itertools import cycle, islice, product
from pathlib import Path

import httpx

from app.testing import Twilio
from tests.postgres import free_port

OFFHOOK = Path(sys.executable).with_name("offhook")
CALLER, TURNS, RUNS = "+34600555666", 500, 3
LOOP = (
    "Could we get a table for three next Thursday?",
    "Half past eight in the evening.",
    "Put it under Marchetti.",
    "Sorry, make that five people.",
    "Where exactly are you?",
    "Never mind, forget it.",
)
VERBS = "cancel renew upgrade replace return track insure repair register unlock"
THINGS = "laptop phone router printer camera bicycle watch tablet speaker television"
ASKED = ("I want to {} my {}", "can you {} the {}", "please {} a {} for me", "how do I {} my {}")
LARGE = f"""
from itertools import product
from app import Agent, Line, Result

large = Agent("large", greeting="What do you need?")


class Done(Result):
    line = Line("That is noted.")


for verb, thing in product({VERBS.split()}, {THINGS.split()}):
    def tool() -> Done:
        return Done()

    tool.__name__ = f"{{verb}}_{{thing}}"
    large.tool(examples=[words.format(verb, thing) for words in {ASKED}])(tool)
"""
FILES = {
    "places.csv": "name;lat;lon;cuisine\nCal Prova;41,38;2,17;tapas\n",
    "labels.csv": "text,intent\nI'd like a table,book_table\nbye,end_call\n",
}
COMMANDS = {
    "--help": "",
    "new shop{run}": "",
    "migrate": "",
    "chat booking --demo": "A table for two\n",
    "test shop0.scenarios.yaml": "",
    "understand": '{"text": "at nine", "fields": {"time": "time"}}\n',
    "eval labels.csv --agent booking": "",
    "places import places.csv": "",
    f"forget {CALLER}": "",
}


def show(name, seconds):
    cuts = statistics.quantiles(seconds, n=20, method="inclusive")
    print(f"| {name} | {cuts[9] * 1000:,.0f} | {cuts[18] * 1000:,.0f} |", flush=True)


def time_command(line, typed="", env=None):
    seconds = []
    for run in range(RUNS):
        began, command = time.perf_counter(), [OFFHOOK, *line.format(run=run).split()]
        done = subprocess.run(command, input=typed, text=True, capture_output=True, env=env)
        seconds.append(time.perf_counter() - began)
        if done.returncode:
            raise SystemExit(f"{line}: {done.stderr or done.stdout}")
    show(f"`offhook {line.partition(' ')[0]}`", seconds)


@asynccontextmanager
async def serving(env, ready):
    port, began = free_port(), time.perf_counter()
    command = OFFHOOK, "serve", "--demo", "--port", str(port)
    process = await asyncio.create_subprocess_exec(*command, env=env, stderr=subprocess.DEVNULL)
    url, key = f"http://127.0.0.1:{port}", {"Authorization": "Bearer key"}
    try:
        async with httpx.AsyncClient(base_url=url, headers=key) as api:
            while process.returncode is None:
                with suppress(httpx.TransportError):
                    if (await api.get("/readyz")).is_success:
                        break
                await asyncio.sleep(0.02)
            ready.append(time.perf_counter() - began)
            yield api
    finally:
        process.terminate()
        await process.wait()


async def timed(work):
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def chat(api, agent, lines):
    id = (await api.post("/chats", json={"agent": agent, "from": CALLER})).json()["id"]

    async def say(text):
        (await api.post(f"/chats/{id}", json={"text": text})).raise_for_status()

    return id, [await timed(say(line)) for line in lines]


def show_ends(name, seconds):
    show(f"{name}, turns 1 to 50", seconds[:50])
    show(f"{name}, turns {TURNS - 49} to {TURNS}", seconds[-50:])


async def long_calls(api):
    lines = list(islice(cycle(LOOP), TURNS))
    id, seconds = await chat(api, "booking", lines)
    show_ends("Chat over HTTP", seconds)
    for name, path in (("API", f"/calls/{id}"), ("console", f"/console/api/calls/{id}")):
        (await api.get(path)).raise_for_status()
        show(f"Reading that call, {name}", [await timed(api.get(path)) for _ in range(5)])
    async with Twilio("token", server_url=str(api.base_url), speed=10_000, settle=0.01) as twilio:
        for mode in ("gather", "relay"):
            call = await twilio.ring(f"/voice/booking?mode={mode}", caller=CALLER)
            await call.listen()
            # A relay waits on purpose after a read-back, so there the server's own work is timed.
            seconds = [
                await timed(call.say(line)) for line in lines[: TURNS if mode == "gather" else 60]
            ]
            if mode == "gather":
                show_ends("`gather`, with the stand-in", seconds)
            else:
                turns = (await api.get(f"/calls/{call.sid}")).json()["turns"][1:]
                show("`relay`, the server's work", [turn["latency_ms"] / 1000 for turn in turns])
            await call.hang_up()


async def servers(env):
    ready = []
    for run in range(RUNS):
        async with serving(env, ready) as api:
            if run == 0:
                await long_calls(api)
                call = f"call booking --url {api.base_url} --say hello"
                await asyncio.to_thread(time_command, call, env=env)
    show("`offhook serve`, until ready", ready)
    await asyncio.to_thread(Path("large.py").write_text, LARGE)
    pairs = product(VERBS.split(), THINGS.split())
    lines = [f"hello, I was hoping you could {verb} this {thing}" for verb, thing in pairs]
    ready, first, later = [], [], []
    for _ in range(RUNS):
        async with serving(env, ready) as api:
            _, seconds = await chat(api, "large", lines)
            first, later = [*first, seconds[0]], later + seconds[1:]
    show("100 tools: `serve`, until ready", ready)
    show("100 tools: the first turn", first)
    show("100 tools: later turns", later)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, text in FILES.items():
            Path(name).write_text(text)
        print("| | p50, ms | p95, ms |\n|---|---|---|")
        for line, typed in COMMANDS.items():
            time_command(line, typed)
        asyncio.run(servers(os.environ | {"TWILIO_AUTH_TOKEN": "token", "OFFHOOK_API_KEY": "key"}))


if __name__ == "__main__":
    main()
