"""What every route that Twilio requests has in common."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Path, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException as StarletteError

from app.calls.running import log_crash
from app.dialogue.stock import Stock, stock_line
from app.store.records import StoredCall
from app.telephony import twiml
from app.telephony.services import Serving
from app.telephony.signature import is_signed, public_base
from app.telephony.switchboard import Switchboard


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
                return await handle(request)
            except (StarletteError, RequestValidationError):
                raise
            except Exception as error:
                log_crash("webhook failed", error)
                return TwiML(twiml.goodbye(stock_line(Stock.refused, "en")))

        return guarded


async def _form(request: Request) -> dict[str, str]:
    form = {name: str(value) for name, value in (await request.form()).items()}
    sid = form.get("CallSid", "")
    if not (sid.isascii() and sid.isalnum() and len(sid) <= 64):
        raise HTTPException(400, "CallSid is missing or malformed")
    return form


Form = Annotated[dict[str, str], Depends(_form)]


async def _switchboard(request: Request, services: Serving) -> Switchboard:
    base = public_base(request, services.settings)
    return Switchboard(services.engine, services.ears, services.clips, base, services.settings)


async def _call(id: str, form: Form, services: Serving) -> StoredCall:
    call = await services.engine.store.get(id)
    if call is None or call.mode == "text" or call.call_sid not in (None, form["CallSid"]):
        raise HTTPException(404, "No such call")
    return call


Board = Annotated[Switchboard, Depends(_switchboard)]
ThisCall = Annotated[StoredCall, Depends(_call)]
Count = Annotated[int, Path(ge=0, lt=2**31)]


def signed_router() -> APIRouter:
    return APIRouter(route_class=_SignedRoute, default_response_class=TwiML, tags=["Twilio"])
