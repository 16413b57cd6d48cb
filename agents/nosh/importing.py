"""`offhook places import`: all of a file or none of it, while calls go on.

One long transaction would hold SQLite's only write lock for minutes, and fail every call. So rows
are committed in batches under a file that no search reads, and one short transaction makes it live.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine
from tqdm import tqdm

from agents.nosh.formats import is_extract, read_listings
from agents.nosh.rows import Row, Sorter, inferred_area, mentioned
from agents.nosh.tables import area_names, place_files, places
from app import DeclarationError

CREDIT = "Map data © OpenStreetMap contributors, under the Open Database License."
_BATCH = 5000
_ABANDONED = timedelta(days=1)

files = place_files.c


async def import_places(
    engine: AsyncEngine, path: Path, *, replace: bool = False, only_areas: bool = False
) -> list[str]:
    """Returns the lines of its report. It takes the place of any earlier import of this file."""
    whole_path, digest, size = _identify(path)
    sorter, now = Sorter(only_areas=only_areas), datetime.now(UTC)
    new = {"path": whole_path, "digest": digest, "from_osm": False, "started_at": now}
    async with engine.begin() as connection:
        added = place_files.insert().values(**new, status="loading").returning(files.id)
        file_id = (await connection.execute(added)).scalar_one()
    earlier = sa.true() if replace else sa.or_(files.path == whole_path, files.digest == digest)
    try:
        await _load(engine, file_id, path, size, sorter)
        replaced = await _go_live(engine, file_id, earlier, sorter.from_osm)
    finally:
        await _clear_up(engine, sa.or_(files.id == file_id, files.started_at < now - _ABANDONED))
    counts = ", ".join(f"{kind}: {sorter.kept[kind]:,}" for kind in ("places", "areas"))
    return [
        f"Imported {path.name} ({counts}).",
        *(f"{note}: {count:,}." for note, count in sorted(sorter.notes.items())),
        *(f"It replaces the earlier import of {old}." for old in replaced),
        *([CREDIT] if sorter.from_osm else []),
    ]


def _identify(path: Path) -> tuple[str, str, int]:
    try:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        return str(path.resolve()), digest, path.stat().st_size
    except OSError as error:
        raise DeclarationError(f"{path}: {error.strerror}") from None


async def _load(engine: AsyncEngine, file_id: int, path: Path, size: int, sorter: Sorter) -> None:
    # osmium does not tell how far into a file it is, so an extract's bar counts what is found.
    total, unit = (None, " found") if is_extract(path) else (size, "B")
    with tqdm(desc=path.name, total=total, unit=unit, unit_scale=True, disable=None) as bar:
        listings = read_listings(path, lambda read: bar.update(read - bar.n))
        await _insert(engine, file_id, sorter.rows(listings))
        if not sorter.kept:
            why = "".join(f". {note}: {count:,}" for note, count in sorter.notes.items())
            raise DeclarationError(f"{path} holds no places or areas{why}")
        bar.update((total or bar.n) - bar.n)
        bar.set_postfix_str("indexing streets")
        for query in mentioned(file_id):
            async with engine.connect() as connection:
                async for groups in (await connection.stream(query)).partitions(_BATCH):
                    await _insert(engine, file_id, (r for g in groups for r in inferred_area(g)))
        bar.set_postfix_str("")


async def _insert(engine: AsyncEngine, file_id: int, rows: Iterable[Row]) -> None:
    rows = iter(rows)
    while batch := list(islice(rows, _BATCH)):
        by_table: dict[sa.Table, list[dict[str, Any]]] = defaultdict(list)
        for table, row in batch:
            by_table[table].append(row | {"file_id": file_id})
        async with engine.begin() as connection:
            for table, values in by_table.items():
                await connection.execute(table.insert(), values)


async def _go_live(
    engine: AsyncEngine, file_id: int, earlier: sa.ColumnElement[bool], from_osm: bool
) -> list[str]:
    """Returns the paths of the files that it takes the place of."""
    async with engine.begin() as connection:
        this = place_files.update().where(files.id == file_id, files.status == "loading")
        if not (await connection.execute(this.values(status="live", from_osm=from_osm))).rowcount:
            raise DeclarationError("A later import has taken the place of this one")
        others = place_files.update().where(earlier, files.id < file_id).values(status="dropped")
        was_live = others.where(files.status == "live").returning(files.path)
        replaced = list(await connection.scalars(was_live))
        await connection.execute(others)
    return replaced


async def _clear_up(engine: AsyncEngine, unfinished: sa.ColumnElement[bool]) -> None:
    """Deletes the rows that no search reads: those replaced, and those of failed imports."""
    async with engine.begin() as connection:
        failed = place_files.update().where(unfinished, files.status == "loading")
        await connection.execute(failed.values(status="dropped"))
        dropped = list(
            await connection.scalars(sa.select(files.id).where(files.status == "dropped"))
        )
    for table in (places, area_names):
        some = sa.select(table.c.id).where(table.c.file_id.in_(dropped)).limit(_BATCH)
        deleted = len(dropped)
        while deleted:
            async with engine.begin() as connection:
                deleted = (
                    await connection.execute(table.delete().where(table.c.id.in_(some)))
                ).rowcount
    async with engine.connect() as connection:
        await connection.execution_options(isolation_level="AUTOCOMMIT")
        await connection.execute(place_files.delete().where(files.id.in_(dropped)))
        if engine.dialect.name == "postgresql":
            # Until this has run, Postgres cannot answer a search from the index alone.
            await connection.exec_driver_sql("VACUUM ANALYZE places, area_names")
