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
    op.create_table("place_leases", text("name", primary_key=True), time("until"))
    op.create_table(
        "place_files",
        sa.Column("id", sa.Integer, primary_key=True),
        *map(text, ("path", "digest", "status")),
        sa.Column("from_osm", sa.Boolean, nullable=False),
        time("started_at"),
        sqlite_autoincrement=True,
    )
    _create_imported(
        "places",
        sa.Column("band", sa.Integer, nullable=False),
        *map(text, ("serves", "time_zone")),
        *(text(name, nullable=True) for name in ("address", "street", "district", "hours")),
        *(sa.Column(name, sa.Integer) for name in ("number", "price")),
        sa.Index("ix_places_where", "band", "lon", "lat", "file_id", "serves", "id"),
    )
    _create_imported(
        "area_names",
        *map(text, ("skeleton", "sound", "kind")),
        *(text(name, nullable=True) for name in ("way", "spanish")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("whole", "inferred")),
        sa.Column("metres", sa.Integer, nullable=False),
        sa.Index("ix_area_names_skeleton", "skeleton", "lat"),
        sa.Index("ix_area_names_kind", "kind", "lat"),
    )


def _create_imported(table: str, *own: sa.schema.SchemaItem) -> None:
    op.create_table(
        table,
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("file_id", sa.Integer, nullable=False, index=True),
        text("name"),
        text("city", nullable=True),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("lat", "lon")),
        *own,
    )
