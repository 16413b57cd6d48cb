"""Metrics and traces. Neither holds anything that a caller said, or who they are."""

import hashlib
import os
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import structlog
from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

log = structlog.get_logger()

_SHARED = "PROMETHEUS_MULTIPROC_DIR"
_EXPORT_DEADLINE = 3
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
_REPLY_BUCKETS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 2, 3, 5, 10)

_turns = Counter("offhook_turns", "Turns, by why they stopped.", ["agent", "mode", "stopped"])
_whole = Histogram("offhook_turn_seconds", "A whole turn.", ["agent", "mode"], buckets=_BUCKETS)
_stages = Histogram(
    "offhook_stage_seconds", "A stage of a turn.", ["agent", "stage"], buckets=_BUCKETS
)
_replies = Histogram(
    "offhook_reply_seconds",
    "On a stream, from the caller's last sound to the reply's first audio.",
    buckets=_REPLY_BUCKETS,
)
_faults = Counter("offhook_faults", "Times that a part failed or was late.", ["part"])
_sockets = Gauge("offhook_sockets", "Calls being carried on a socket.", multiprocess_mode="livesum")
_reports = Counter("offhook_reports", "Tries at reporting a finished call.", ["outcome"])
_abandoned = Counter("offhook_abandoned_calls", "Calls closed because nothing more was heard.")

# From zero, since Prometheus sees no increase in a series' first sample.
for _part in ("voice", "recogniser", "database", "socket", "full", "upkeep"):
    _faults.labels(_part)
for _outcome in ("delivered", "failed", "given_up"):
    _reports.labels(_outcome)


class _Traces:
    """A trace for each call, whichever workers take its turns."""

    def __init__(self, endpoint: str) -> None:
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.resources import Resource
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor
        from opentelemetry.sdk.trace.id_generator import RandomIdGenerator

        class CallIds(RandomIdGenerator):
            call_id = ""

            def generate_trace_id(self) -> int:
                return int.from_bytes(hashlib.sha256(self.call_id.encode()).digest()[:16])

        self._ids = CallIds()
        name = os.environ.get("OTEL_SERVICE_NAME") or "offhook"
        # Not the global provider: FastAPI would then export each URL's query and each exception.
        self.provider = TracerProvider(
            resource=Resource.create({"service.name": name}),
            id_generator=self._ids,
            shutdown_on_exit=False,
        )
        exporter = OTLPSpanExporter(f"{endpoint}/v1/traces", timeout=_EXPORT_DEADLINE)
        self.provider.add_span_processor(BatchSpanProcessor(exporter))
        self._tracer = self.provider.get_tracer("offhook")

    def add(self, call_id: str, about: Mapping[str, str], seconds: Mapping[str, float]) -> None:
        from opentelemetry.context import Context
        from opentelemetry.trace import set_span_in_context

        lengths = {stage: round(length * 1e9) for stage, length in seconds.items()}
        at = time.time_ns() - sum(lengths.values())
        self._ids.call_id = call_id
        attributes = {f"offhook.{key}": value for key, value in about.items()}
        turn = self._tracer.start_span("turn", Context(), attributes=attributes, start_time=at)
        within = set_span_in_context(turn)
        for stage, length in lengths.items():
            self._tracer.start_span(stage, within, start_time=at).end(at + length)
            at += length
        turn.end(at)


_exporters: list[_Traces] = []


@contextmanager
def exporting(otlp_endpoint: str | None) -> Iterator[None]:
    """Around a worker's life."""
    if not otlp_endpoint:
        yield
        return
    _exporters.append(traces := _Traces(otlp_endpoint))
    try:
        yield
    finally:
        _exporters.remove(traces)
        # A collector that is down must not hold up a deploy.
        flushing = threading.Thread(target=traces.provider.shutdown, daemon=True)
        flushing.start()
        flushing.join(_EXPORT_DEADLINE)


@contextmanager
def sharing_metrics(workers: int) -> Iterator[None]:
    """Around the life of the process that starts the workers."""
    if workers == 1 or _SHARED in os.environ:
        yield
        return
    with tempfile.TemporaryDirectory(prefix="offhook-metrics-") as folder:
        os.environ[_SHARED] = folder
        try:
            yield
        finally:
            del os.environ[_SHARED]


def exposition() -> bytes:
    """The metrics of all this server's workers, as Prometheus reads them. It reads files."""
    if not (folder := os.environ.get(_SHARED)):
        return generate_latest(REGISTRY)
    for file in Path(folder).glob("gauge_live*.db"):
        try:
            os.kill(int(file.stem.rpartition("_")[2]), 0)
        except OSError:
            # A killed worker's counts stand, but its sockets are gone.
            file.unlink(missing_ok=True)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry, folder)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def note_turn(
    call_id: str, agent: str, mode: str, stopped: str, seconds: Mapping[str, float]
) -> None:
    """A turn that has just been committed, and how long each of its stages took, in order."""
    _turns.labels(agent, mode, stopped).inc()
    _whole.labels(agent, mode).observe(sum(seconds.values()))
    for stage, length in seconds.items():
        _stages.labels(agent, stage).observe(length)
    about = {"call": call_id, "agent": agent, "mode": mode, "stopped": stopped}
    for traces in _exporters:
        traces.add(call_id, about, seconds)
    # Until it is configured, structlog prints to the standard output of whatever embeds us.
    if structlog.is_configured():
        log.info("turn", **about, ms={stage: round(s * 1000) for stage, s in seconds.items()})


def note_reply(seconds: float) -> None:
    """On a stream, from the caller's last sound to the first audio of the reply."""
    _replies.observe(seconds)


def note_fault(part: str) -> None:
    """A part failed or was late: `voice`, `recogniser`, `database`, `socket`, `full`, `upkeep`."""
    _faults.labels(part).inc()


def note_report(outcome: str) -> None:
    _reports.labels(outcome).inc()


def note_abandoned() -> None:
    _abandoned.inc()


@contextmanager
def carrying() -> Iterator[None]:
    """Around a live socket."""
    with _sockets.track_inprogress():
        yield
