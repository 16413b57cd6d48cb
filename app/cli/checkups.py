"""What `offhook doctor` tries. Each says what it found, or raises `BadSettings` with the fix."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import httpx
import sqlalchemy as sa

from app.calls.loading import served_roster
from app.calls.opening import check_roster
from app.cli import provider_checkups as providers
from app.cli.serve import fetch_models
from app.decide.calibration import load_calibrations
from app.language.phones import Phone
from app.models.hub import ModelUnavailable
from app.settings import BadSettings, Settings
from app.store.connecting import DatabaseUnavailable, migrate
from app.telephony.client import open_client
from app.telephony.destinations import Destinations
from app.telephony.numbers import is_local, reachable_base, require, usable_number
from app.telephony.signature import socket_url
from app.telephony.switchboard import STREAM_PATH
from app.testing import Quirks, TwilioError
from app.testing.edge import Edge, Webhook

Checkup = Callable[[Settings], Awaitable[str]]

_DEADLINE = 10.0
_SHORTEST_KEY = 16


class Note(Exception):
    """Calls will work, but this may not be what was meant."""


def checkups(settings: Settings) -> dict[str, Checkup]:
    wanted: dict[str, Checkup | None] = {
        "Agents": _agents,
        "Database": _database,
        "Models": _models,
        "API key": _api_key,
        "Twilio": _twilio,
        "Destinations": _destinations,
        "Webhooks": _webhooks,
        "Socket": _socket if settings.public_url and settings.twilio_auth_token else None,
        "Chat model": providers.chat_model if settings.llm_base_url else None,
        "Decision model": providers.decision_model if settings.decider_url else None,
        "Recogniser": providers.recogniser if settings.stt == "deepgram" else None,
        "Voice": providers.voice if settings.tts in ("openai", "elevenlabs") else None,
    }
    return {name: checkup for name, checkup in wanted.items() if checkup}


async def _agents(settings: Settings) -> str:
    check_roster(settings, roster := served_roster(settings))
    return ", ".join(roster)


async def _database(settings: Settings) -> str:
    try:
        await migrate(settings.database)
    except DatabaseUnavailable as error:
        raise BadSettings(f"{error}. Start the database, or correct DATABASE_URL") from None
    return f"{sa.make_url(settings.database).set(query={})} is up to date"


async def _models(settings: Settings) -> str:
    load_calibrations(settings.offhook_calibration)
    hearing, voices = bool(settings.stt), bool(settings.tts)
    try:
        await asyncio.to_thread(fetch_models, settings, hearing=hearing, voices=voices)
    except ModelUnavailable as error:
        raise BadSettings(f"{error}. Run `offhook models` with access to the network") from None
    return "those that these settings need are on disk"


async def _api_key(settings: Settings) -> str:
    if settings.offhook_api_key is None:
        raise Note("the API and the console are closed. Set OFFHOOK_API_KEY to open them")
    if len(settings.offhook_api_key) < _SHORTEST_KEY:
        raise Note("it is short enough to guess. Make one with `openssl rand -hex 16`")
    return "set"


async def _twilio(settings: Settings) -> str:
    require(settings, "twilio_account_sid", "twilio_auth_token", "twilio_number")
    number = Phone(settings.twilio_number or "")
    async with open_client(settings) as client:
        url = (await usable_number(client, number)).voice_url or ""
    if (target := url.removeprefix(f"{settings.public_url}/voice/")) == url:
        raise Note(f"{number} does not ring PUBLIC_URL. Run `offhook link {number} AGENT`")
    return f"{number} rings {target.partition('#')[0].partition('?')[0]}"


async def _destinations(settings: Settings) -> str:
    if prefixes := Destinations(settings).prefixes:
        return f"calls and messages may go to {', '.join(prefixes)}"
    raise Note("none until TWILIO_NUMBER is set")


async def _webhooks(settings: Settings) -> str:
    fields = {"CallSid": "CA" + secrets.token_hex(16), "CallStatus": "completed"}
    async with _as_twilio(settings) as edge:
        url = f"{edge.public_base}/twilio/status"
        try:
            answer = await edge.send(Webhook(url, fields=fields), httpx.Cookies())
        except TwilioError as error:
            fix = {
                403: "Give the server this TWILIO_AUTH_TOKEN and this PUBLIC_URL, and restart it",
                404: "Make PUBLIC_URL, with any path in it, lead to `offhook serve`",
                405: "PUBLIC_URL redirects: set it to where it leads",
            }.get(error.status or 0, "Start `offhook serve`, and the proxy or tunnel before it")
            raise BadSettings(f"{error}. {fix}") from None
    if answer.status_code != httpx.codes.NO_CONTENT:
        raise BadSettings(
            f"{url} gave {answer.status_code}, not 204. Check that PUBLIC_URL leads to "
            "`offhook serve`, and that the server can reach its database"
        )
    return f"a signed request to {url} was accepted"


async def _socket(settings: Settings) -> str:
    async with _as_twilio(settings) as edge:
        url = socket_url(edge.public_base, STREAM_PATH)
        if not (url.startswith("wss:") or is_local(settings.twilio_api_url)):
            raise BadSettings("Twilio opens only wss:// sockets. Make PUBLIC_URL an https:// URL")
        try:
            await (await edge.open_socket(url)).close()
        except TwilioError as error:
            raise BadSettings(
                f"{error}. If webhooks work, have the proxy pass WebSocket upgrades on"
            ) from None
    return f"{url} opens"


@asynccontextmanager
async def _as_twilio(settings: Settings) -> AsyncIterator[Edge]:
    require(settings, "twilio_auth_token", "public_url")
    base, token = reachable_base(settings), settings.twilio_auth_token or ""
    async with httpx.AsyncClient(timeout=None) as client:
        yield Edge(client, token, Quirks(), _DEADLINE, base, base)
