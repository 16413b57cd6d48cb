"""Nosh's tables."""

import sqlalchemy as sa
from alembic import op
from offhook_migrations.columns import text, time

revision = "004"
down_revision = "003"


def upgrade() -> None:
    op.create_table(
        "places_cache",
        text("key", primary_key=True),
        sa.Column("value", sa.JSON, nullable=False),
        time("expires_at", index=True),
    )
