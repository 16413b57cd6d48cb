"""Taking turns, among all the workers on one database."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from agents.nosh.tables import metadata
from app import Database, UtcTime

place_leases = sa.Table(
    "place_leases",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("until", UtcTime, nullable=False),
)

# Both databases spell this alike, and SQLAlchemy has a form of it for each.
_TAKE = sa.text(
    "INSERT INTO place_leases (name, until) VALUES (:name, :until) "
    "ON CONFLICT (name) DO UPDATE SET until = :until WHERE place_leases.until <= :over_by"
).bindparams(sa.bindparam("until", type_=UtcTime), sa.bindparam("over_by", type_=UtcTime))


class Leases:
    """A lease runs out by itself, so a worker that dies holds no one up for long."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def take(self, name: str, seconds: float) -> bool:
        """False if someone has it. That costs only a read."""
        return not await self.left(name) and await self._set(name, seconds, over_in=0)

    async def extend(self, name: str, seconds: float) -> None:
        await self._set(name, seconds, over_in=seconds)

    async def give_back(self, name: str) -> None:
        done = sa.or_(place_leases.c.name == name, place_leases.c.until < datetime.now(UTC))
        await self._database.write_now(place_leases.delete().where(done))

    async def left(self, name: str) -> float:
        """Seconds until it is free."""
        query = sa.select(place_leases.c.until).where(place_leases.c.name == name)
        rows = await self._database.read(query)
        return max([0.0, *((row.until - datetime.now(UTC)).total_seconds() for row in rows)])

    async def _set(self, name: str, seconds: float, over_in: float) -> bool:
        now = datetime.now(UTC)
        until, over_by = (now + timedelta(seconds=later) for later in (seconds, over_in))
        statement = _TAKE.bindparams(name=name, until=until, over_by=over_by)
        return bool(await self._database.write_now(statement))
