"""What every route that Twilio requests has in common."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping
from typing import Annotated, Any

import structlog
from fastapi import APIRouter, Depends, HTTPException, Path, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException as StarletteError

from app.calls.running import log_crash
from app.dialogue.stock import Stock, stock_line
from app.language.saying import LANGUAGES
from app.store.outages import DatabaseDown
from app.store.records import StoredCall
from app.telephony import twiml
from app.telephony.services import Serving
from app.telephony.signature import is_signed, public_base
from app.telephony.switchboard import Switchboard

log = structlog.get_logger()

DEADLINE = 12.0
"""Twilio gives up at 15 s."""
PUT_OFF = "put_off"
"""In the query of a request that is made again without its fields: a tally of the tries."""
_MOST_TRIES = 12
_LOADING = 2.5


class TwiML(Response):
    media_type = "text/xml"


class _SignedRoute(APIRoute):
    """Refuses what Twilio did not sign, and gives Twilio something to say whatever breaks."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            settings = request.state.services.settings
            if not is_signed(request, await request.form(max_files=0), settings):
                raise HTTPException(403, "Not signed by Twilio for PUBLIC_URL")
            try:
                async with asyncio.timeout(DEADLINE):
                    return await handle(request)
            except (StarletteError, RequestValidationError):
                raise
            except (DatabaseDown, TimeoutError):
                log.warning("webhook is put off while the database is down")
                return TwiML(_put_off(request, await request.form()))
            except Exception as error:
                log_crash("webhook failed", error)
                return TwiML(twiml.goodbye(stock_line(Stock.refused, _language(request))))

        return guarded


def _language(request: Request) -> str:
    wanted = request.query_params.get("language", "")
    return wanted if wanted in LANGUAGES else "en"


def _put_off(request: Request, form: FormData) -> str:
    """Keeps the caller company, and has Twilio make the request again."""
    tries, language = len(request.query_params.get(PUT_OFF, "")), _language(request)
    if form.get("CallStatus") == "completed" or was_bridged(form):
        return twiml.goodbye()
    if "ParentCallSid" in form:
        return twiml.whisper([])
    sorry = stock_line(Stock.no_records, language)
    if tries >= _MOST_TRIES:
        return twiml.goodbye([*sorry, *stock_line(Stock.try_later, language)])
    query = request.url.include_query_params(**{PUT_OFF: "x" * (tries + 1)}).query
    url = f"{public_base(request, request.state.services.settings)}{request.url.path}?{query}"
    return twiml.hold(
        [*([] if tries else sorry), *stock_line(Stock.one_moment, language)], None, url
    )


def was_bridged(form: Mapping[str, Any]) -> bool:
    """Someone who picks up and rings off during the briefing has not taken the call."""
    picked_up = form.get("DialCallStatus") in ("completed", "answered")
    return picked_up and form.get("DialBridged") != "false"


async def _form(request: Request) -> dict[str, str]:
    form = {name: str(value) for name, value in (await request.form()).items()}
    sid = form.get("CallSid", "")
    if not (sid.isascii() and sid.isalnum() and len(sid) <= 64):
        raise HTTPException(400, "CallSid is missing or malformed")
    return form


Form = Annotated[dict[str, str], Depends(_form)]


async def _switchboard(request: Request, services: Serving) -> Switchboard:
    base = public_base(request, services.settings)
    return Switchboard(services.engine, services.speech, services.clips, base, services.settings)


async def _call(id: str, form: Form, services: Serving) -> StoredCall:
    structlog.contextvars.bind_contextvars(call=id[:64])
    async with asyncio.timeout(_LOADING):
        call = await services.engine.store.get(id)
    if call is None or call.mode == "text" or call.call_sid not in (None, form["CallSid"]):
        raise HTTPException(404, "No such call")
    return call


Board = Annotated[Switchboard, Depends(_switchboard)]
ThisCall = Annotated[StoredCall, Depends(_call)]
Count = Annotated[int, Path(ge=0, lt=2**31)]


def signed_router() -> APIRouter:
    return APIRouter(route_class=_SignedRoute, default_response_class=TwiML, tags=["Twilio"])
