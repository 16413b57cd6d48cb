"""The bookings, and what they leave free."""

import random
import uuid
from collections import Counter
from datetime import date, datetime, timedelta

import sqlalchemy as sa
from pydantic import BaseModel

from agents.booking.restaurant import RESTAURANT
from app import Call, Database, PersonNumber, UtcTime

_DAYS_AROUND = 7

metadata = sa.MetaData()
bookings = sa.Table(
    "bookings",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("number", PersonNumber, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("party_size", sa.Integer, nullable=False),
    sa.Column("starts_at", UtcTime, nullable=False),
    sa.Column("table_number", sa.Integer),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("created_at", UtcTime, nullable=False),
    # What keeps two callers from one table. A cancelled booking holds none.
    sa.UniqueConstraint("starts_at", "table_number"),
)


class Booking(BaseModel):
    id: str
    name: str
    party_size: int
    date_time: datetime

    def spoken(self, language: str) -> datetime:
        return self.date_time


class Diary:
    def __init__(self, database: Database, call: Call) -> None:
        self._database, self._call = database, call
        self._now = RESTAURANT.local(call.now)

    async def free_slots(
        self, around: date | None, moving: Booking | None = None
    ) -> list[datetime]:
        """Those near a day. The table of a booking that is being moved counts as free."""
        today = self._now.date()
        last = today + timedelta(RESTAURANT.days_ahead)
        middle = min(max(around or today, today), last)
        days = (middle + timedelta(n) for n in range(-_DAYS_AROUND, _DAYS_AROUND + 1))
        slots = [s for day in days if day <= last for s in RESTAURANT.slots(day) if s > self._now]
        if not slots:
            return []
        taken = Counter(slot for slot, _ in await self._held(slots[0], slots[-1], moving))
        return [slot for slot in slots if taken[slot] < RESTAURANT.tables]

    async def take_table(
        self, name: str, party_size: int, slot: datetime, moving: Booking | None = None
    ) -> Booking | None:
        held = {table for _, table in await self._held(slot, slot, moving)}
        free = [table for table in range(1, RESTAURANT.tables + 1) if table not in held]
        if not free or slot <= self._now:
            return None
        # At random, so that callers who book at the same moment seldom collide.
        row = {"name": name, "party_size": party_size, "table_number": random.choice(free)}
        row |= {"starts_at": RESTAURANT.moment(slot), "status": "booked"}
        id = moving.id if moving else uuid.uuid5(uuid.NAMESPACE_OID, self._call.idempotency_key).hex
        fixed = {"id": id, "number": self._call.caller, "created_at": self._call.now}
        changing = bookings.update().filter_by(id=id, status="booked").values(row)
        self._database.write(changing if moving else bookings.insert().values(row | fixed))
        return Booking(id=id, name=name, party_size=party_size, date_time=slot)

    async def upcoming(self) -> list[Booking]:
        """Those made from the calling number."""
        query = sa.select(bookings).where(
            bookings.c.number == (self._call.caller or ""),
            bookings.c.status == "booked",
            bookings.c.starts_at > self._call.now,
        )
        return [
            Booking(**row._mapping, date_time=RESTAURANT.local(row.starts_at))
            for row in await self._database.read(query.order_by(bookings.c.starts_at))
        ]

    def cancel(self, booking: Booking) -> None:
        this = bookings.update().where(bookings.c.id == booking.id)
        self._database.write(this.values(status="cancelled", table_number=None))

    async def _held(
        self, first: datetime, last: datetime, moving: Booking | None
    ) -> list[tuple[datetime, int]]:
        query = sa.select(bookings.c.starts_at, bookings.c.table_number).where(
            bookings.c.starts_at.between(RESTAURANT.moment(first), RESTAURANT.moment(last)),
            bookings.c.table_number.is_not(None),
            bookings.c.id != (moving.id if moving else ""),
        )
        rows = await self._database.read(query)
        return [(RESTAURANT.local(row.starts_at), row.table_number) for row in rows]
