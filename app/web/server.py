"""The application that a worker serves."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing

import sqlalchemy as sa
from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from app import telemetry
from app.calls.loading import load_roster
from app.calls.opening import open_engine, print_text
from app.console import routes as console
from app.decide.embedded import Embedded
from app.dialogue.roster import Roster
from app.language.saying import plain
from app.logs import configure_logs
from app.outbound import webhooks as dialled
from app.outbound.dialler import keep_dialling
from app.settings import Settings
from app.store.database import Database
from app.telephony import webhooks
from app.telephony.clips import Clips
from app.telephony.rest import open_account
from app.telephony.services import Services, Serving
from app.telephony.switchboard import Ears
from app.upkeep.chores import keep_up
from app.voice.speech import Speech
from app.web import api, metrics

LARGEST_BODY = 64 * 1024


def create_app(
    settings: Settings, roster: Roster | None = None, embedded: Embedded | None = None
) -> FastAPI:
    agents = roster or load_roster(settings.offhook_agents)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with AsyncExitStack() as stack:
            stack.enter_context(telemetry.exporting(settings.otel_exporter_otlp_endpoint))
            account = await stack.enter_async_context(open_account(settings))
            send_text = (
                account.send_text if account else print_text if settings.offhook_demo else None
            )
            opening = open_engine(settings, agents, send_text, embedded)
            engine = await stack.enter_async_context(opening)
            speech = stack.enter_context(
                closing(Speech("whisper", settings.tts, settings.whisper_model))  # type: ignore[arg-type]
            )
            clips = None
            if settings.stt:
                await speech.load()
            if settings.tts:
                await speech.load_voices()
                clips = Clips(engine.store.engine, speech, settings.twilio_auth_token or "")
            services = Services(settings, engine, Ears(speech), clips, account)
            chores = [asyncio.create_task(chore(services)) for chore in (keep_dialling, keep_up)]
            stack.push_async_callback(asyncio.wait, chores)
            for chore in chores:
                stack.callback(chore.cancel)
            yield {"services": services}

    app = FastAPI(title="Offhook", lifespan=lifespan, redoc_url=None, max_body_size=LARGEST_BODY)
    for router in (
        webhooks.signed,
        webhooks.unsigned,
        dialled.signed,
        api.router,
        metrics.router,
        console.router,
    ):
        app.include_router(router)
    app.add_api_route("/healthz", healthz, tags=["Health"])
    app.add_api_route("/readyz", readyz, tags=["Health"])
    app.exception_handler(RequestValidationError)(_bad_request)
    return app


def worker() -> FastAPI:
    """The factory that `offhook serve` gives to uvicorn."""
    settings = Settings.load()
    configure_logs(details=settings.offhook_demo)
    return create_app(
        settings.with_demo_secrets(create=False) if settings.offhook_demo else settings
    )


async def healthz() -> dict[str, str]:
    return {"status": "ok"}


async def readyz(services: Serving) -> dict[str, str]:
    """200 once a call can be served."""
    try:
        async with asyncio.timeout(2):
            await Database(services.engine.store.engine).read(sa.select(sa.literal_column("1")))
    except Exception:
        raise HTTPException(503, "The database is not answering") from None
    return {"status": "ready"}


async def _bad_request(request: Request, error: RequestValidationError) -> JSONResponse:
    # One sentence, as for bad start values, and without the input echoed back.
    problems = (
        f"{'.'.join(part for part in p['loc'][1:] if isinstance(part, str)) or 'body'}: {p['msg']}"
        for p in error.errors()
    )
    return JSONResponse({"detail": plain("; ".join(problems).replace("Value error, ", ""))}, 422)
