"""Twilio ConversationRelay: a call carried as text."""

from collections.abc import Mapping

from starlette.websockets import WebSocket

from app.dialogue.agent import Agent
from app.voice.session import Admit, Outcome


def connect(url: str, parameters: Mapping[str, str], action: str, agent: Agent) -> str:
    """The TwiML that opens the socket."""
    raise NotImplementedError


async def carry(socket: WebSocket, admit: Admit) -> Outcome:
    """Run the call on an accepted socket, if `admit` takes its call SID and parameters."""
    raise NotImplementedError
