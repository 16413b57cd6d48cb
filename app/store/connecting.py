"""From `DATABASE_URL` to a migrated database."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

_MIGRATION_LOCK = 0x0FF400C
_SECONDS = 5


class DatabaseUnavailable(Exception):
    """The message names the database, without its password, and the cause."""


async def connect(url: str, extra: Sequence[sa.MetaData] = ()) -> AsyncEngine:
    """Opens the database, and creates or migrates its tables."""
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise DatabaseUnavailable("DATABASE_URL is not a valid URL") from None
    engine = None
    try:
        engine = _sqlite(parsed) if parsed.drivername == "sqlite" else _postgres(url)
        async with engine.connect() as connection:
            await connection.run_sync(_migrate, extra)
    except Exception as error:
        if engine:
            await engine.dispose()
        cause = getattr(error, "orig", None) or str(error) or type(error).__name__
        raise DatabaseUnavailable(f"cannot open {parsed.set(query={})}: {cause}") from error
    return engine


@asynccontextmanager
async def connected(url: str, extra: Sequence[sa.MetaData] = ()) -> AsyncIterator[AsyncEngine]:
    """`connect`, for the length of a block."""
    engine = await connect(url, extra)
    try:
        yield engine
    finally:
        await engine.dispose()


async def migrate(url: str) -> None:
    async with connected(url):
        pass


def _postgres(url: str) -> AsyncEngine:
    # asyncpg reads the URL itself, so `sslmode` and the like mean what they do to psql.
    engine = create_async_engine(
        "postgresql+asyncpg://",
        connect_args={"dsn": url, "timeout": _SECONDS},
        pool_size=10,
        pool_timeout=_SECONDS,
        hide_parameters=True,
    )

    @sa.event.listens_for(engine.sync_engine, "checkout")
    def replace_if_closed(connection: Any, record: object, proxy: object) -> None:
        # After a restart of Postgres. Unlike a ping, this costs no round trip.
        if connection.driver_connection.is_closed():
            raise sa.exc.InvalidatePoolError

    return engine


def _sqlite(url: sa.URL) -> AsyncEngine:
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    engine = create_async_engine(
        url.set(drivername="sqlite+aiosqlite"),
        connect_args={"timeout": _SECONDS},
        hide_parameters=True,
    )

    @sa.event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, record: object) -> None:
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode=WAL")
        cursor.execute("PRAGMA foreign_keys=ON")
        cursor.close()

    return engine


def _migrate(connection: sa.Connection, extra: Sequence[sa.MetaData]) -> None:
    # One transaction under one lock: replicas that start together take turns.
    postgres = connection.dialect.name == "postgresql"
    lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})" if postgres else "BEGIN IMMEDIATE"
    connection.exec_driver_sql(lock)
    config = Config(attributes={"connection": connection})
    folder = str(files("offhook_migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")
    for metadata in extra:
        metadata.create_all(connection)
    connection.commit()
