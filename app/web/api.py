"""The API: placing calls, reading their records, and the text channel."""

import secrets
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Header, HTTPException, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from app.calls.engine import MOST_CHARACTERS, CallOver, Engine
from app.calls.typed import typed_caller, typed_turn
from app.language.phones import Phone, caller_id
from app.store.calls import TurnTaken
from app.store.records import CallWithTurns, StoredCall, TurnRecord
from app.store.tickets import Status as TicketStatus
from app.store.tickets import TicketWithHistory
from app.telephony.rest import TwilioRefused, TwilioSilent
from app.telephony.services import Serving
from app.telephony.signature import public_base

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def require_key(bearer: Bearer, services: Serving) -> None:
    key = services.settings.offhook_api_key
    if not (key and bearer and secrets.compare_digest(bearer.credentials.encode(), key.encode())):
        detail = "Send OFFHOOK_API_KEY as a bearer token" if key else "Set OFFHOOK_API_KEY first"
        raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


router = APIRouter(dependencies=[Depends(require_key)], tags=["API"])


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Dispatch(_Body):
    agent: str
    to: Phone
    call_start: dict[str, Any] = {}
    mode: Literal["gather", "stream"] = "gather"


class NewChat(_Body):
    agent: str
    caller: Annotated[str | None, AfterValidator(typed_caller)] = Field(None, alias="from")
    call_start: dict[str, Any] = {}


class Message(_Body):
    text: str = Field(max_length=MOST_CHARACTERS)


class ChatTurn(TurnRecord):
    id: str


@router.post("/calls", status_code=201)
async def place_call(
    dispatch: Dispatch,
    request: Request,
    services: Serving,
    idempotency_key: Annotated[str | None, Header(min_length=1, max_length=255)] = None,
) -> CallWithTurns:
    """Rings a number. Sent again with the same `Idempotency-Key`, it rings no one."""
    engine, store = services.engine, services.engine.store
    wanted = _prepare(
        engine,
        dispatch.agent,
        dispatch.call_start,
        dispatch.to,
        direction="outbound",
        mode=dispatch.mode,
        status="queued",
        idempotency_key=idempotency_key,
    )
    if services.account is None:
        raise HTTPException(503, "Set TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_NUMBER")
    call = await store.add(wanted)
    if call.id != wanted.id:
        asked = {"agent", "number", "call_start"}
        if call.model_dump(include=asked) != wanted.model_dump(include=asked):
            raise HTTPException(409, "That Idempotency-Key was used for a different call")
        return await get_call(call.id, services)
    base = f"{public_base(request, services.settings)}/twilio/calls/{call.id}"
    try:
        sid = await services.account.dial(dispatch.to, f"{base}/answered", f"{base}/status")
    except TwilioRefused as error:
        await store.close(call.id, "failed", "not_placed", str(error))
        # Nothing was dialled, so the same key may be used for another try.
        await store.update(call.id, idempotency_key=None)
        raise HTTPException(502, str(error)) from None
    except TwilioSilent as error:
        await store.update(call.id, error=str(error))
        raise HTTPException(504, f"{error}. Its id is {call.id}") from None
    await store.update(call.id, call_sid=sid)
    return await get_call(call.id, services)


@router.get("/calls")
async def list_calls(
    services: Serving, limit: Annotated[int, Query(ge=1, le=200)] = 50, before: str | None = None
) -> list[CallWithTurns]:
    """Newest first. For the next page, pass the last id as `before`."""
    store = services.engine.store
    last = await _find(services.engine, before) if before else None
    return await store.with_turns(await store.latest(limit, last))


@router.get("/calls/{id}")
async def get_call(id: str, services: Serving) -> CallWithTurns:
    """By our id or Twilio's `CallSid`."""
    return (await services.engine.store.with_turns([await _find(services.engine, id)]))[0]


@router.get("/tickets")
async def list_tickets(
    services: Serving,
    status: TicketStatus = "open",
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    before: str | None = None,
) -> list[TicketWithHistory]:
    """Hand-overs, newest first. For the next page, pass the last `call_id` as `before`."""
    engine = services.engine
    last = await engine.tickets.get((await _find(engine, before)).id) if before else None
    tickets = await engine.tickets.latest(status, limit, last)
    turns = await engine.store.turns_of([ticket.call_id for ticket in tickets])
    return [TicketWithHistory(**dict(ticket), history=turns[ticket.call_id]) for ticket in tickets]


@router.post("/chats")
async def start_chat(chat: NewChat, services: Serving) -> ChatTurn:
    """Starts a call in text. The API key vouches for `from`."""
    engine, caller = services.engine, caller_id(chat.caller)
    call = await engine.store.add(
        _prepare(engine, chat.agent, chat.call_start, caller, mode="text")
    )
    return ChatTurn(id=call.id, **(await engine.turn(call, 0, None)).model_dump())


@router.post("/chats/{id}")
async def continue_chat(id: str, message: Message, services: Serving) -> ChatTurn:
    """One turn. Text made only of keypad characters counts as keys."""
    call = await _find(services.engine, id)
    if call.mode != "text":
        raise HTTPException(404, "That is a phone call, not a chat")
    try:
        turn = await typed_turn(services.engine, call, call.turn_count, message.text)
    except CallOver:
        raise HTTPException(409, "This chat has ended") from None
    except TurnTaken:
        raise HTTPException(409, "The last message is still being answered") from None
    return ChatTurn(id=call.id, **turn.model_dump())


def _prepare(
    engine: Engine, agent: str, start: dict[str, Any], number: Phone | None, **record: Any
) -> StoredCall:
    if agent not in engine.roster:
        raise HTTPException(404, f"No such agent. There are: {', '.join(engine.roster)}")
    call = engine.prepare(agent, start, number, True, **record)
    if call.status == "refused":
        raise HTTPException(422, call.error)
    return call


async def _find(engine: Engine, id: str) -> StoredCall:
    if call := await engine.store.get(id):
        return call
    raise HTTPException(404, "No such call")
