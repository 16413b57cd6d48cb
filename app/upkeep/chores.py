"""The work that no request sets off."""

from app.telephony.services import Services


async def keep_up(services: Services) -> None:
    """Runs in every worker until it is cancelled."""
