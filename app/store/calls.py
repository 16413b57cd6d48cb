"""Queries on calls and turns."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_jsonable_python
from sqlalchemy.ext.asyncio import AsyncEngine

from app.store.database import Database, upsert
from app.store.records import CallWithTurns, Status, StoredCall, StoredTurn, TurnRecord
from app.store.tables import calls, turns

_OPEN = ("queued", "live")
_BY_ID = sa.select(calls).where(
    sa.or_(calls.c.id == sa.bindparam("key"), calls.c.call_sid == sa.bindparam("key"))
)
_STEP = (
    calls.update()
    .where(calls.c.id == sa.bindparam("call"), calls.c.turn_count == sa.bindparam("turn"))
    .values(
        turn_count=calls.c.turn_count + 1,
        # The state may hold sensitive values, so it does not outlive the call.
        memory=sa.case((calls.c.status == "live", sa.bindparam("saved", type_=sa.JSON))),
    )
)


class TurnTaken(Exception):
    """Another request has committed this turn."""


class Conflict(Exception):
    """A tool's write broke a constraint."""


class CallStore:
    def __init__(self, engine: AsyncEngine) -> None:
        self.engine = engine
        self._read = Database(engine).read

    async def add(self, call: StoredCall) -> StoredCall:
        """Stores a call, or returns the one that has its `CallSid` or idempotency key."""
        due = None if call.status in _OPEN else call.created_at
        row = dict(call) | {"updated_at": call.created_at, "report_due": due}
        async with self.engine.begin() as connection:
            insert = upsert(self.engine, calls, row, replace=False).returning(calls.c.id)
            if await connection.scalar(insert):
                return call
        name = "call_sid" if call.call_sid else "idempotency_key"
        (found,) = await self._read(sa.select(calls).where(calls.c[name] == row[name]))
        return StoredCall.model_validate(found._mapping)

    async def get(self, key: str) -> StoredCall | None:
        """By our id or Twilio's."""
        rows = await self._read(_BY_ID.params(key=key)) if key.isascii() and key.isalnum() else []
        return StoredCall.model_validate(rows[0]._mapping) if rows else None

    async def turn(self, call_id: str, number: int) -> StoredTurn | None:
        query = sa.select(turns).where(turns.c.call_id == call_id, turns.c.number == number)
        rows = await self._read(query)
        return StoredTurn.model_validate(rows[0]._mapping) if rows else None

    async def latest(self, limit: int, before: StoredCall | None) -> list[StoredCall]:
        query = sa.select(calls).order_by(calls.c.created_at.desc(), calls.c.id.desc()).limit(limit)
        if before:
            same_time = sa.and_(calls.c.created_at == before.created_at, calls.c.id < before.id)
            query = query.where(sa.or_(calls.c.created_at < before.created_at, same_time))
        return [StoredCall.model_validate(row._mapping) for row in await self._read(query)]

    async def turns_of(self, call_ids: Sequence[str]) -> dict[str, list[TurnRecord]]:
        columns = (turns.c[name] for name in ("call_id", *TurnRecord.model_fields))
        query = sa.select(*columns).where(turns.c.call_id.in_(call_ids)).order_by(turns.c.number)
        by_call = defaultdict(list)
        for row in await self._read(query):
            by_call[row.call_id].append(TurnRecord.model_validate(row._mapping))
        return by_call

    async def with_turns(self, found: Sequence[StoredCall]) -> list[CallWithTurns]:
        by_call = await self.turns_of([call.id for call in found])
        return [CallWithTurns(**call.model_dump(), turns=by_call[call.id]) for call in found]

    async def commit(
        self,
        call_id: str,
        turn: StoredTurn,
        memory: dict[str, Any],
        writes: Sequence[sa.Executable],
        end_reason: str | None,
    ) -> None:
        """The tools' writes, the new state and the turn's record: all of them, or none."""
        now = datetime.now(UTC)
        step = {"call": call_id, "turn": turn.number, "saved": memory, "updated_at": now}
        row = dict(turn) | {"reply": to_jsonable_python(turn.reply)}
        async with self.engine.begin() as connection:
            if (await connection.execute(_STEP, step)).rowcount == 0:
                raise TurnTaken
            await connection.execute(turns.insert(), row | {"call_id": call_id, "created_at": now})
            try:
                for statement in writes:
                    await connection.execute(statement)
            except sa.exc.IntegrityError as error:
                raise Conflict from error
            if end_reason:
                await connection.execute(_closing(call_id, "ended", end_reason, None))

    async def close(
        self, call_id: str, status: Status, reason: str, error: str | None = None
    ) -> None:
        """The first reason stands, since callbacks may be late or doubled."""
        await self._change(_closing(call_id, status, reason, error))

    async def update(self, call_id: str, *only_if: sa.ColumnElement[bool], **changes: Any) -> bool:
        return await self._change(
            calls.update().where(calls.c.id == call_id, *only_if).values(changes)
        )

    async def answer(self, call_id: str, call_sid: str) -> None:
        await self.update(call_id, calls.c.status == "queued", status="live", call_sid=call_sid)

    async def begin_attempt(self, call_id: str, attempt: int) -> bool:
        return await self.update(call_id, calls.c.attempt < attempt, attempt=attempt)

    async def _change(self, statement: sa.Update) -> bool:
        async with self.engine.begin() as connection:
            return (await connection.execute(statement)).rowcount > 0


def _closing(call_id: str, status: Status, reason: str, error: str | None) -> sa.Update:
    changes = {"status": status, "end_reason": reason, "error": error, "memory": None}
    still_open = calls.update().where(calls.c.id == call_id, calls.c.status.in_(_OPEN))
    now = datetime.now(UTC)
    return still_open.values(changes | {"updated_at": now, "report_due": now})
