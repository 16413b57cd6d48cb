"""A stored call, as the conversation that a stream carries."""

from collections.abc import Awaitable, Callable, Mapping

from starlette.websockets import WebSocket

from app.calls.engine import CallOver, Engine
from app.calls.running import Announce
from app.dialogue.exchange import Heard, Listening, Reply
from app.store.records import StoredCall
from app.telephony import relay
from app.telephony.media import carry
from app.telephony.services import Services
from app.telephony.signature import socket_parameters
from app.voice.session import Admit, Outcome


class _Conversation:
    def __init__(self, engine: Engine, call: StoredCall) -> None:
        self._engine, self.call, self._number = engine, call, 0

    async def opening(self) -> Reply:
        return await self.reply(None, None)

    async def reply(self, heard: Heard | None, announce: Announce | None) -> Reply:
        try:
            turn = await self._engine.turn(self.call, self._number, heard, announce)
        except CallOver:
            return Reply((), Listening("nothing"))
        self._number += 1
        return turn.reply


async def serve_stream(socket: WebSocket, services: Services) -> None:
    await _serve(services, lambda admit: carry(socket, admit, services.ears.speech))


async def serve_relay(socket: WebSocket, services: Services) -> None:
    await _serve(services, lambda admit: relay.carry(socket, admit))


async def _serve(services: Services, carry: Callable[[Admit], Awaitable[Outcome]]) -> None:
    engine = services.engine
    admitted: list[_Conversation] = []

    async def admit(call_sid: str, parameters: Mapping[str, str]) -> _Conversation | None:
        call = await engine.store.get(call_sid)
        if call is None or parameters != socket_parameters(services.settings, call.id, 1):
            return None
        if not await engine.store.begin_attempt(call.id, 1):
            return None
        admitted.append(_Conversation(engine, call))
        return admitted[0]

    # After any other outcome the call may still be up, and Twilio asks what to do next.
    if await carry(admit) == "hung_up" and admitted:
        await engine.hang_up(admitted[0].call.id)
