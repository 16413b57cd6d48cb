"""The tables of the booking and support agents."""

import sqlalchemy as sa
from alembic import op
from offhook_migrations.columns import text, time

revision = "002"
down_revision = "001"


def upgrade() -> None:
    op.create_table(
        "bookings",
        text("id", primary_key=True),
        text("number", nullable=True, index=True),
        text("name"),
        sa.Column("party_size", sa.Integer, nullable=False),
        time("starts_at"),
        sa.Column("table_number", sa.Integer),
        text("status"),
        time("created_at"),
        sa.UniqueConstraint("starts_at", "table_number"),
    )
    op.create_table(
        "orders",
        text("id", primary_key=True),
        text("number"),
        text("item"),
        sa.Column("price", sa.Numeric(10, 2), nullable=False),
        sa.Column("delivered_on", sa.Date),
    )
    op.create_table(
        "refunds",
        text("order_id", primary_key=True),
        sa.Column("amount", sa.Numeric(10, 2), nullable=False),
        text("idempotency_key"),
        time("created_at"),
    )
