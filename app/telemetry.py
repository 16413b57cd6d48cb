"""Metrics and traces."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager


@contextmanager
def exporting(otlp_endpoint: str | None) -> Iterator[None]:
    """Around a worker's life."""
    yield


@contextmanager
def sharing_metrics(workers: int) -> Iterator[None]:
    """Around the life of the process that starts the workers."""
    yield


def note_turn(
    call_id: str, agent: str, mode: str, stopped: str, seconds: Mapping[str, float]
) -> None:
    """A turn that has just been committed, and how long each of its stages took, in order."""


def note_reply(seconds: float) -> None:
    """On a stream, from the caller's last sound to the first audio of the reply."""


def note_fault(part: str) -> None:
    """A part failed or was late: `voice`, `recogniser`, `database`, `socket` or `full`."""


@contextmanager
def carrying() -> Iterator[None]:
    """Around a live socket."""
    yield
