"""Riding out a database that is restarting or out of reach."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import sqlalchemy as sa

from app import telemetry

T = TypeVar("T")

PATIENCE = 2.0
HUNG = 10.0
"""Seconds after which a database that neither answers nor refuses counts as down."""
_BETWEEN_TRIES = 0.1
# SQLSTATE classes: the connection, resources such as connection slots, and shutting down.
_OUTAGES = ("08", "53", "57P")


class DatabaseDown(Exception):
    """If it was a write, it may or may not have been made."""


async def patiently(attempt: Callable[[], Awaitable[T]], seconds: float | None = None) -> T:
    """For work that is safe to do twice. After a restart, the first try finds a dead socket."""
    clock = asyncio.get_running_loop().time
    limit = clock() + (seconds or PATIENCE)
    while True:
        try:
            async with asyncio.timeout(HUNG):
                return await attempt()
        except Exception as error:
            if not _is_outage(error):
                raise
            if clock() >= limit:
                telemetry.note_fault("database")
                raise DatabaseDown from error
        await asyncio.sleep(_BETWEEN_TRIES)


def _is_outage(error: Exception) -> bool:
    cause = getattr(error, "orig", error)
    return (
        isinstance(cause, OSError | sa.exc.TimeoutError)
        or getattr(error, "connection_invalidated", False)
        or str(getattr(cause, "sqlstate", "")).startswith(_OUTAGES)
    )
