"""How a tool reaches the world outside."""

from sqlalchemy.ext.asyncio import AsyncEngine

from app.calls.codes import SendText


class Outside:
    """One for each engine, handed to every `Bench`."""

    def __init__(self, database: AsyncEngine, send_text: SendText | None) -> None:
        self._database, self._send_text = database, send_text

    async def close(self) -> None:
        pass


class Http:
    pass


class Sms:
    pass
