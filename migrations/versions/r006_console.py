"""The console's tables."""

revision = "006"
down_revision = "005"


def upgrade() -> None:
    pass
