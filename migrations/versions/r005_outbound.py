"""The tables of outbound calls and messages."""

revision = "005"
down_revision = "004"


def upgrade() -> None:
    pass
