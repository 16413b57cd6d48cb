"""What goes wrong, and when. Each part fails by a clock of its own, so faults overlap."""

import asyncio
import signal
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from math import inf
from random import Random

from app.testing.providers.service import Service
from bench.chaos.cluster import Cluster, Server

KILL_IN_TOOL = "kill in mid-tool"
_RESTARTED_AFTER = 1.0
"""Seconds that a supervisor takes to notice a dead worker."""


@dataclass
class Fault:
    part: str
    kind: str
    began: float
    ended: float = inf


class Havoc:
    """`pace` multiplies how often things fail. One worker is always left up."""

    def __init__(self, cluster: Cluster, seed: int, pace: float) -> None:
        self.faults: list[Fault] = []
        self._cluster, self._seed, self._pace = cluster, seed, pace
        self._over = asyncio.Event()

    @asynccontextmanager
    async def raging(self) -> AsyncIterator[None]:
        """Everything has been mended by the time it is left."""
        cluster, providers = self._cluster, self._cluster.providers
        services = {
            "recogniser": providers.recogniser,
            "voice": providers.voice,
            "model": providers.model,
            "places": cluster.places,
            "bank": cluster.bank,
        }
        async with asyncio.TaskGroup() as group:
            keep = partial(self._keep_failing, group)
            keep("worker", (KILL_IN_TOOL, "kill", "redeploy"), 5, self._replace_worker)
            keep("database", ("immediate", "fast"), 50, self._restart_database)
            for part, service in services.items():
                keep(part, ("stall", "fail"), 45, partial(self._upset, service))
            try:
                yield
            finally:
                self._over.set()

    def _keep_failing(
        self,
        group: asyncio.TaskGroup,
        part: str,
        kinds: Iterable[str],
        gap: float,
        cause: Callable[[str, Random], Awaitable[None]],
    ) -> None:
        async def again_and_again() -> None:
            random = Random(f"{self._seed} {part}")
            for kind in cycle(kinds):
                with suppress(TimeoutError):
                    calm = gap * random.uniform(0.5, 1.5) / self._pace
                    await asyncio.wait_for(self._over.wait(), max(calm, 2))
                    return
                while kind == KILL_IN_TOOL and not self._cluster.bank.waiting:
                    if self._over.is_set():
                        return
                    await asyncio.sleep(0.1)
                self.faults.append(fault := Fault(part, kind, time.monotonic()))
                await cause(kind, random)
                fault.ended = time.monotonic()

        group.create_task(again_and_again())

    async def _replace_worker(self, kind: str, random: Random) -> None:
        workers, paying = self._cluster.workers, self._cluster.bank.waiting
        worker = random.choice(workers)
        if kind == KILL_IN_TOOL:
            worker = next(each for each in workers if each.process.pid in paying)
        await worker.stop(signal.SIGTERM if kind == "redeploy" else signal.SIGKILL)
        await asyncio.sleep(_RESTARTED_AFTER)
        await self._start(worker)

    async def _start(self, worker: Server) -> None:
        """A worker does not start without its database, so a supervisor tries it again."""
        while True:
            began = time.monotonic()
            try:
                return await worker.start(self._cluster.api)
            except ChildProcessError:
                if not any(f.part == "database" and f.ended > began for f in self.faults):
                    raise

    async def _restart_database(self, kind: str, random: Random) -> None:
        await asyncio.to_thread(self._cluster.postgres.stop, kind)
        await asyncio.sleep(random.uniform(0.5, 4))
        await asyncio.to_thread(self._cluster.postgres.start)

    async def _upset(self, service: Service, kind: str, random: Random) -> None:
        service.stall() if kind == "stall" else service.fail()
        await asyncio.sleep(random.uniform(2, 6))
        service.recover()
