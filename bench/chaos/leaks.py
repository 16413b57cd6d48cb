"""Many short calls that end in every way, and what the workers hold before and after."""

import asyncio
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from app.testing import sign
from bench.chaos.cluster import Cluster, Server, running_cluster
from bench.chaos.errands import MODES, Errand, number_of
from bench.chaos.line import Exchange
from bench.chaos.survival import each

_ENDINGS = ("normal", "outbound", "unanswered", "refused", "dropped", "no socket")
_MIX = list(product(MODES, _ENDINGS))
_WARM_UP = 10 * len(_MIX)
"""Calls before the first count, to fill the pools and caches that any worker keeps."""
_AT_REST = 8.0
"""Seconds in which a finished call's last work is done, and idle HTTP connections expire."""
_ALLOWED = {"memory, kB": 0.03, "objects": 0.03}
"""Growth, as a share, that is the allocator's doing and the caches'."""
_POOLED = ("database connections", "proxy connections", "HTTP connections to providers")
"""A pool keeps as many as it has needed at once, so these are held to the calls at once."""


@dataclass
class Held:
    counts: Counter[str] = field(default_factory=Counter)
    objects: Counter[str] = field(default_factory=Counter)
    """By type."""


@dataclass
class Leaks:
    calls: int
    at_once: int
    before: Held
    after: Held

    def rows(self) -> Iterator[tuple[str, object, bool | None]]:
        yield "Calls, after a warm-up", self.calls, None
        for name, after in sorted(self.after.counts.items()):
            before = self.before.counts[name]
            slack = self.at_once if name in _POOLED else before * _ALLOWED.get(name, 0)
            yield f"Both workers' {name}", f"{before} -> {after}", after <= before + slack
        grown = (self.after.objects - self.before.objects).most_common(8)
        yield "Objects that grew most", ", ".join(f"{kind} +{n}" for kind, n in grown), None


async def leak(folder: Path, calls: int, at_once: int) -> Leaks:
    async with running_cluster(folder) as cluster:
        cluster.twilio.speed = 25
        exchange, counts = Exchange(cluster), []
        await exchange.rehearse(["Goodbye."])
        warm_up = min(_WARM_UP, calls)
        for batch in (range(warm_up), range(warm_up, warm_up + calls)):
            await each(batch, at_once, lambda index: _call(exchange, index))
            await asyncio.sleep(_AT_REST)
            counts.append(await _count(cluster))
        return Leaks(calls, at_once, *counts)


async def _call(exchange: Exchange, index: int) -> None:
    twilio, (mode, ending) = exchange.cluster.twilio, _MIX[index % len(_MIX)]
    agent = ("booking", "support", "faro", "desk", "charity")[index % 5]
    errand = Errand(agent if ending != "refused" else "nosh", mode, number_of(index))
    if ending == "no socket":
        path = f"/voice/{agent}?mode={'stream' if mode == 'gather' else mode}"
        form = {
            "AccountSid": twilio.account_sid,
            "CallSid": f"CA{index:032}",
            "From": errand.number,
        }
        signature = sign(twilio.auth_token, twilio.public_url + path, form.items())
        headers = {"X-Twilio-Signature": signature}
        (await exchange.cluster.api.post(path, data=form, headers=headers)).raise_for_status()
        return
    if ending in ("outbound", "unanswered"):
        await exchange.dispatch(Errand("nosh", mode, errand.number, start={"customer_name": "Ana"}))
        if ending == "unanswered":
            await twilio.decline("no-answer")
            return
    call = await (twilio.answer() if ending == "outbound" else exchange.connect(errand))
    await call.listen(settle=0.05)
    if ending == "dropped" and call.sockets:
        call.sockets[-1].drop()
        await call.listen(settle=0.05)
    elif ending == "normal":
        clip = exchange.clips["Goodbye."]
        await (call.play(clip) if call.streams else call.say("Goodbye."))
    await call.hang_up()


async def _count(cluster: Cluster) -> Held:
    held = Held(Counter(dict.fromkeys((*_POOLED, "other sockets"), 0)))
    held.counts["recogniser streams"] = len(cluster.providers.recogniser.streams)
    for worker in cluster.workers:
        await _count_in(cluster, worker, held)
    held.counts["objects"] = held.objects.total()
    return held


async def _count_in(cluster: Cluster, worker: Server, held: Held) -> None:
    process, counts = psutil.Process(worker.process.pid), held.counts
    providers = {urlsplit(url).port for url in (cluster.providers.url, cluster.twilio.api_url)}
    connections = process.net_connections()
    for connection in connections:
        far = connection.raddr.port if connection.raddr else None
        pools = (far == cluster.postgres.port, far and connection.laddr.port == worker.port)
        kinds = zip(_POOLED, (*pools, far in providers), strict=True)
        counts[next((kind for kind, fits in kinds if fits), "other sockets")] += 1
    counts["open files"] += process.num_fds() - len(connections)
    (await cluster.api.post(f"{worker.url}/chats", json={"agent": "census"})).raise_for_status()
    tasks, objects = json.loads(worker.log.with_name(f"census-{process.pid}.json").read_text())
    counts["tasks"] += tasks
    held.objects.update(objects)
    metrics = (await cluster.api.get(f"{worker.url}/metrics")).text
    gauge = next(line for line in metrics.splitlines() if line.startswith("offhook_sockets "))
    counts["call sockets"] += int(float(gauge.split()[1]))
    counts["memory, kB"] += process.memory_info().rss // 1024
