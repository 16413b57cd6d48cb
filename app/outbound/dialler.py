"""Places the calls that are due."""

from app.telephony.services import Services


async def keep_dialling(services: Services) -> None:
    """Runs in every worker until it is cancelled."""
