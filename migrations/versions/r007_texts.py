"""The text messages that tools have sent."""

import sqlalchemy as sa
from alembic import op
from offhook_migrations.columns import owner, text

revision = "007"
down_revision = "006"


def upgrade() -> None:
    op.create_table(
        "text_effects",
        owner("call_id", "calls.id", primary_key=True),
        text("key", primary_key=True),
        sa.Column("sent", sa.Boolean, nullable=False),
    )
