"""The routes that Twilio requests."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Request, Response, WebSocket
from starlette.datastructures import FormData

from app.calls.engine import Engine
from app.dialogue.exchange import Heard
from app.language.phones import caller_id
from app.store.records import StoredCall
from app.telephony import twiml
from app.telephony.services import Services, Serving
from app.telephony.signature import is_signed
from app.telephony.signed import PUT_OFF, Board, Count, Form, ThisCall, signed_router, was_bridged
from app.telephony.streaming import serve_relay, serve_stream
from app.telephony.switchboard import RELAY_PATH, STREAM_PATH

_UNANSWERED = ("busy", "no-answer", "canceled", "failed")
# Attestation A: the caller's carrier knows them, and that they have the right to the number.
_ATTESTED = "TN-Validation-Passed-A"


signed = signed_router()
unsigned = APIRouter(include_in_schema=False)


@signed.post("/voice/{agent}")
async def voice(agent: str, request: Request, form: Form, services: Serving, board: Board) -> str:
    """A number's webhook. `mode` is gather, stream or relay; other values are start values."""
    engine, start = services.engine, dict(request.query_params)
    mode = start.pop("mode", services.settings.default_mode)
    if problem := engine.roster.lacks(agent):
        raise HTTPException(404, problem)
    if mode not in ("gather", "stream", "relay"):
        raise HTTPException(422, "mode must be gather, stream or relay")
    outbound = form.get("Direction", "").startswith("outbound")
    call = engine.prepare(
        agent,
        start,
        caller_id(form.get("To" if outbound else "From")),
        outbound or services.settings.offhook_demo or form.get("StirVerstat") == _ATTESTED,
        call_sid=form["CallSid"],
        direction="outbound" if outbound else "inbound",
        mode=mode,
    )
    return await board.begin(await engine.store.add(call))


@signed.post("/twilio/fallback/{agent}")
async def fallback(
    agent: str, request: Request, form: Form, services: Serving, board: Board
) -> str:
    """A number's fallback URL, with the same query. Twilio requests it if another has failed."""
    store = services.engine.store
    if (call := await store.get(form["CallSid"])) is None:
        return await voice(agent, request, form, services, board)
    if await note_status(call, form, services.engine):
        return twiml.goodbye()
    if call.status == "queued":
        again = PUT_OFF not in form.get("ErrorUrl", "")
        answered = f"{board.base}/twilio/calls/{call.id}/answered?{PUT_OFF}"
        return twiml.hold([], None, answered) if again else twiml.goodbye()
    await store.fall_back(call.id, call.attempt + 1)
    return await board.resume(await store.get(call.id) or call)


@signed.post("/twilio/status", status_code=204, response_class=Response)
async def number_status(form: Form, services: Serving) -> None:
    """A number's status callback."""
    if call := await services.engine.store.get(form["CallSid"]):
        await note_status(call, form, services.engine)


@signed.post("/twilio/calls/{id}/turns/{number}", include_in_schema=False)
async def gathered(
    call: ThisCall, number: Count, request: Request, form: Form, board: Board
) -> str:
    if await note_status(call, form, board.engine):
        return twiml.goodbye()
    if PUT_OFF in request.query_params:
        return await board.resume(call)
    return await board.turn(
        call, number, Heard(form.get("SpeechResult", ""), form.get("Digits", ""))
    )


@signed.post("/twilio/calls/{id}/turns/{number}/wait/{tries}", include_in_schema=False)
async def waited(call: ThisCall, number: Count, tries: Count, board: Board) -> str:
    return await board.wait(call, number, tries)


@signed.post("/twilio/calls/{id}/reconnect/{attempt}", include_in_schema=False)
async def socket_closed(call: ThisCall, attempt: Count, form: Form, board: Board) -> str:
    over = await note_status(call, form, board.engine)
    return twiml.goodbye() if over else await board.reconnect(call, attempt)


@signed.post("/twilio/calls/{id}/transfer/{number}/briefing", include_in_schema=False)
async def briefed(id: str, board: Board) -> str:
    # Requested on the person's leg, which has a CallSid of its own.
    if (call := await board.engine.store.get(id)) is None:
        raise HTTPException(404, "No such call")
    return await board.briefing(call)


@signed.post("/twilio/calls/{id}/transfer/{number}/ended", include_in_schema=False)
async def transfer_ended(call: ThisCall, number: Count, form: Form, board: Board) -> str:
    answered = was_bridged(form)
    if not answered and await note_status(call, form, board.engine):
        return twiml.goodbye()
    return await board.transfer_ended(call, number, answered=answered)


async def note_status(call: StoredCall, form: dict[str, str], engine: Engine) -> bool:
    """Whether Twilio says that the call is over."""
    status = form.get("CallStatus")
    if status == "completed":
        await engine.hang_up(call.id)
    elif status in _UNANSWERED:
        await engine.store.close(call.id, "failed", status.replace("-", "_"))
    return status == "completed" or status in _UNANSWERED


@unsigned.websocket(STREAM_PATH)
async def stream(socket: WebSocket, services: Serving) -> None:
    if await _accept(socket, services):
        await serve_stream(socket, services)


@unsigned.websocket(RELAY_PATH)
async def relay(socket: WebSocket, services: Serving) -> None:
    if await _accept(socket, services):
        await serve_relay(socket, services)


async def _accept(socket: WebSocket, services: Services) -> bool:
    if not is_signed(socket, FormData(), services.settings):
        await socket.close(1008)
    elif services.sockets.leaving:
        # A proxy then tries another replica. With none, Twilio asks what to do next.
        await socket.send_denial_response(Response(status_code=503))
    else:
        await socket.accept()
        return True
    return False


@unsigned.get("/audio/{id}.wav")
async def audio(id: Annotated[str, Path(pattern="^[0-9a-f]{40}$")], services: Serving) -> Response:
    wav = await services.clips.wav(id) if services.clips else None
    if wav is None:
        raise HTTPException(404)
    return Response(wav, media_type="audio/wav", headers={"Cache-Control": "max-age=86400"})
