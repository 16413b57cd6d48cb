"""The tables of outbound calls and messages."""

import sqlalchemy as sa
from alembic import op
from offhook_migrations.columns import owner, text, time

revision = "005"
down_revision = "004"


def upgrade() -> None:
    op.create_table(
        "dispatches",
        owner("call_id", "calls.id", primary_key=True),
        text("base_url"),
        text("language"),
        text("time_zone", nullable=True),
        sa.Column("can_wait", sa.Boolean, nullable=False),
        sa.Column("scheduled_for", sa.DateTime(timezone=True)),
        sa.Column("due_at", sa.DateTime(timezone=True), index=True),
        sa.Column("placed_at", sa.DateTime(timezone=True)),
        sa.Column("unanswered", sa.JSON, nullable=False),
        sa.Column("faults", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Index("ix_dispatches_order", "can_wait", "due_at"),
    )
    op.create_table("opt_outs", text("number", primary_key=True), time("created_at"))
    op.create_table(
        "paces", text("name", primary_key=True), sa.Column("free_at", sa.Double, nullable=False)
    )
    op.create_table(
        "guesses", owner("call_id", "calls.id", primary_key=True), text("code", primary_key=True)
    )
