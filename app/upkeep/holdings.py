"""Where personal data can be: the engine's tables and the agents', by their columns' types."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from app.dialogue.roster import Roster
from app.store.tables import metadata


def declared_tables(roster: Roster) -> list[sa.Table]:
    """Each comes before the tables that it refers to, which is the order to delete in."""
    groups = [metadata, *(agent.tables for agent in roster.agents if agent.tables)]
    return [table for group in dict.fromkeys(groups) for table in group.sorted_tables][::-1]


def columns_of(table: sa.Table, kind: type) -> list[sa.Column[Any]]:
    return [column for column in table.columns if isinstance(column.type, kind)]


async def word_indexes(connection: AsyncConnection) -> list[str]:
    """SQLite's full-text indexes, which are tables of their own."""
    if connection.dialect.name != "sqlite":
        return []
    query = "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE % USING fts5%'"
    return list(await connection.scalars(sa.text(query)))


async def purge_word_indexes(connection: AsyncConnection) -> None:
    """They keep the words of deleted rows until they are told to merge."""
    for name in await word_indexes(connection):
        await connection.execute(
            sa.table(name, sa.column(name)).insert().values({name: "optimize"})
        )
