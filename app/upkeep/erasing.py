"""Erasing a person, in one transaction."""

from collections.abc import Sequence
from datetime import timedelta

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from app.language.phones import Phone
from app.store.tables import PersonNumber, calls, clips, codes, tickets
from app.upkeep.holdings import columns_of, purge_word_indexes, word_indexes

# The reply to a call's last turn is voiced just after the call is recorded as over.
_LAST_CLIP = timedelta(minutes=1)
_AT_ONCE = 200

Condition = sa.ColumnElement[bool]


async def erase(engine: AsyncEngine, tables: Sequence[sa.Table], number: Phone) -> dict[str, int]:
    """Returns how many rows went, from each table that had any."""
    erased = dict.fromkeys((table.name for table in tables), 0)
    async with engine.begin() as connection:
        if connection.dialect.name == "sqlite":
            await connection.exec_driver_sql("PRAGMA secure_delete=ON")
        ids = await _take_calls(connection, tables, number)
        # One round even with no calls, and more for a number with too many for one statement.
        for start in range(0, len(ids) or 1, _AT_ONCE):
            some = ids[start : start + _AT_ONCE]
            erased[clips.name] += await _erase_clips(connection, some)
            for table in tables:
                if conditions := _theirs(table, number, some):
                    deleting = table.delete().where(sa.or_(*conditions))
                    erased[table.name] += (await connection.execute(deleting)).rowcount
        await purge_word_indexes(connection)
    return {name: count for name, count in sorted(erased.items()) if count}


async def unsearched(engine: AsyncEngine, tables: Sequence[sa.Table]) -> list[str]:
    """Tables that nothing declares, such as those of an agent that is not loaded."""
    async with engine.connect() as connection:
        present = await connection.run_sync(lambda plain: sa.inspect(plain).get_table_names())
        indexes = tuple(await word_indexes(connection))
    known = {"offhook_version", *(table.name for table in tables)}
    return sorted(name for name in present if name not in known and not name.startswith(indexes))


async def _take_calls(
    connection: AsyncConnection, tables: Sequence[sa.Table], number: Phone
) -> list[str]:
    """Those from or to the number, and those from another phone in which it was given."""
    given_in = [
        calls.c.id.in_(sa.select(sa.cast(table.c.call_id, sa.Text)).where(column == number))
        for table in tables
        if "call_id" in table.c
        for column in _numbers(table)
    ]
    # A write, for its lock: a turn in flight commits before this, or finds its call gone.
    taking = calls.update().where(sa.or_(calls.c.number == number, *given_in)).values(memory=None)
    return list(await connection.scalars(taking.returning(calls.c.id)))


async def _erase_clips(connection: AsyncConnection, ids: Sequence[str]) -> int:
    """A clip does not say whose it is, so all go that were made during one of the calls."""
    spans = sa.select(calls.c.created_at, calls.c.updated_at).where(calls.c.id.in_(ids))
    during = [
        clips.c.created_at.between(began, ended + _LAST_CLIP)
        for began, ended in await connection.execute(spans)
    ]
    return (await connection.execute(clips.delete().where(sa.or_(sa.false(), *during)))).rowcount


def _numbers(table: sa.Table) -> list[sa.Column[str]]:
    return [table.c.number] if table in (codes, tickets) else columns_of(table, PersonNumber)


def _theirs(
    table: sa.Table, number: Phone, ids: Sequence[str], below: tuple[sa.Table, ...] = ()
) -> list[Condition]:
    """The database would follow the cascades itself, but would not count what they took."""
    if table is calls:
        return [calls.c.id.in_(ids)]
    found: list[Condition] = [column == number for column in _numbers(table)]
    if table is codes:
        found.append(codes.c.call_id.in_(ids))
    for link in table.foreign_key_constraints:
        parent, path = link.referred_table, (*below, table)
        if (link.ondelete or "").upper() != "CASCADE" or parent in path:
            continue
        if above := _theirs(parent, number, ids, path):
            keys = sa.select(*(key.column for key in link.elements)).where(sa.or_(*above))
            found.append(sa.tuple_(*(key.parent for key in link.elements)).in_(keys))
    return found
