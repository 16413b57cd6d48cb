"""Where personal data can be: the engine's tables and the agents', by their columns' types."""

from typing import Any

import sqlalchemy as sa

from app.dialogue.roster import Roster
from app.store.tables import metadata


def declared_tables(roster: Roster) -> list[sa.Table]:
    """Each comes before the tables that it refers to, which is the order to delete in."""
    groups = [metadata, *(agent.tables for agent in roster.agents if agent.tables)]
    return [table for group in dict.fromkeys(groups) for table in group.sorted_tables][::-1]


def columns_of(table: sa.Table, kind: type) -> list[sa.Column[Any]]:
    return [column for column in table.columns if isinstance(column.type, kind)]
