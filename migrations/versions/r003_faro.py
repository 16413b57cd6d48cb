"""Faro's tables."""

import sqlalchemy as sa
from alembic import op
from offhook_migrations.columns import owner, text, time

revision = "003"
down_revision = "002"


def upgrade() -> None:
    op.create_table(
        "learners",
        text("number", primary_key=True),
        text("name"),
        text("explained_in"),
        text("learns"),
        text("goal"),
        text("level"),
        time("created_at"),
    )
    op.create_table(
        "lesson_progress",
        owner("number", "learners.number", primary_key=True),
        text("lesson", primary_key=True),
        text("exercise", primary_key=True),
        text("answer"),
        text("status"),
        sa.Column("helped", sa.Boolean, nullable=False),
        sa.Column("state", sa.Integer, nullable=False),
        sa.Column("stability", sa.Float),
        sa.Column("difficulty", sa.Float),
        sa.Column("reviewed_at", sa.DateTime(timezone=True)),
        sa.Column("due_at", sa.DateTime(timezone=True)),
    )
    op.create_table(
        "lesson_attempts",
        sa.Column("id", sa.Integer, primary_key=True),
        owner("number", "learners.number", index=True),
        text("call_id"),
        text("lesson"),
        text("exercise"),
        text("answer"),
        text("grade"),
        sa.Column("helped", sa.Boolean, nullable=False),
        time("created_at"),
    )
    op.create_table(
        "learner_notes",
        sa.Column("id", sa.Integer, primary_key=True),
        owner("number", "learners.number", index=True),
        text("key"),
        text("text"),
        time("created_at"),
    )
