"""The do-not-call list."""

from datetime import datetime

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine


def opting_out(engine: AsyncEngine, number: str, now: datetime) -> sa.Executable:
    """For the commit of the turn in which they asked."""
    raise NotImplementedError
