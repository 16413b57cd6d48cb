"""Short ways to write the usual columns."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa


def text(name: str, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.Text, **{"nullable": False, **options})


def time(name: str, **options: Any) -> sa.Column[datetime]:
    return sa.Column(name, sa.DateTime(timezone=True), nullable=False, **options)


def owner(name: str, target: str, **options: Any) -> sa.Column[str]:
    key = sa.ForeignKey(target, ondelete="CASCADE")
    return sa.Column(name, sa.Text, key, nullable=False, **options)
