"""The engine's tables."""

import sqlalchemy as sa
from alembic import op
from offhook_migrations.columns import owner, text, time

revision = "001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "calls",
        text("id", primary_key=True),
        text("call_sid", nullable=True, unique=True),
        text("idempotency_key", nullable=True, unique=True),
        text("agent"),
        text("direction"),
        text("mode"),
        text("number", nullable=True, index=True),
        sa.Column("call_start", sa.JSON, nullable=False),
        text("status"),
        text("end_reason", nullable=True),
        text("error", nullable=True),
        sa.Column("memory", sa.JSON),
        sa.Column("turn_count", sa.Integer, nullable=False),
        sa.Column("attempt", sa.Integer, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("busy_until", sa.DateTime(timezone=True)),
        sa.Column("agreed", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("report_due", sa.DateTime(timezone=True), index=True),
        sa.Column("report_tries", sa.Integer, nullable=False, server_default="0"),
        time("created_at", index=True),
        time("updated_at"),
        sa.Index("ix_calls_status_updated_at", "status", "updated_at"),
    )
    op.create_table(
        "turns",
        owner("call_id", "calls.id", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        text("heard", nullable=True),
        text("said"),
        text("language"),
        sa.Column("actions", sa.JSON, nullable=False),
        text("expecting"),
        text("stopped"),
        text("decided_by", nullable=True),
        sa.Column("model_requests", sa.Integer, nullable=False),
        sa.Column("latency_ms", sa.Integer, nullable=False),
        sa.Column("timings", sa.JSON, nullable=False),
        text("interrupted_at", nullable=True),
        sa.Column("reply", sa.JSON, nullable=False),
        time("created_at"),
    )
    op.create_table(
        "codes",
        text("call_id", primary_key=True),
        text("key", primary_key=True),
        text("number", index=True),
        text("code"),
        sa.Column("sent", sa.Boolean, nullable=False),
        time("created_at"),
    )
    op.create_table(
        "clips",
        text("id", primary_key=True),
        sa.Column("wav", sa.LargeBinary, nullable=False),
        time("created_at", index=True),
    )
    op.create_table(
        "tickets",
        owner("call_id", "calls.id", primary_key=True),
        text("agent"),
        text("number", nullable=True),
        text("reason"),
        text("status"),
        sa.Column("decision", sa.JSON),
        time("created_at", index=True),
    )
    op.create_table(
        "recordings",
        text("id", primary_key=True),
        sa.Column("audio", sa.LargeBinary, nullable=False),
        time("used_at", index=True),
    )
