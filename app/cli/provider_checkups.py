"""The smallest real request to each provider, which proves its URL, its key and its model."""

import asyncio
from contextlib import suppress
from typing import Any

import httpx

from app.decide.decision_model import question_path
from app.decide.endpoint import Endpoint
from app.settings import BadSettings, Settings
from app.voice.codec import RATE, SILENCE
from app.voice.deepgram import Deepgram
from app.voice.hosted_voices import HostedVoices, VoiceError

_DEADLINE, _STILL_OPEN = 15.0, 5.0


async def chat_model(settings: Settings) -> str:
    body = {"model": settings.llm_model, "messages": [{"role": "user", "content": "Say OK."}]}
    await _post("LLM", settings.llm_base_url, settings.llm_api_key, "/chat/completions", body)
    return f"{settings.llm_model} answers"


async def decision_model(settings: Settings) -> str:
    questions = {"greets": {"type": "noul", "instructions": "Is this a greeting?"}}
    body = {"model": settings.decider_model, "state": "Hello.", "questions": questions}
    path = question_path(simo=settings.decider == "simo")
    await _post("DECIDER", settings.decider_url, settings.decider_api_key, path, body)
    return f"{settings.decider_model} answers"


async def recogniser(settings: Settings) -> str:
    deepgram = Deepgram(settings)
    socket = deepgram.connect("en", ())
    socket.send(SILENCE * RATE)
    try:
        # Silence may get no reply. A socket that is still open by then was accepted.
        with suppress(TimeoutError):
            await asyncio.wait_for(socket.words(socket.finalize()), _STILL_OPEN)
    except ConnectionError as error:
        raise BadSettings(
            f"{error}. Check DEEPGRAM_API_KEY, then DEEPGRAM_MODEL and DEEPGRAM_URL"
        ) from None
    finally:
        await deepgram.close()
    return f"Deepgram accepts the key for {settings.deepgram_model}"


async def voice(settings: Settings) -> str:
    voices = HostedVoices(settings)
    try:
        async with asyncio.timeout(_DEADLINE):
            for language in ("en", "es"):
                async for _ in voices.voice(language).say("OK."):
                    pass
    except (VoiceError, TimeoutError) as error:
        raise BadSettings(
            f"{str(error) or 'No answer'}. "
            "Check TTS_API_KEY, then TTS_BASE_URL, TTS_MODEL and TTS_VOICE"
        ) from None
    finally:
        await voices.close()
    return f"{settings.tts} speaks"


async def _post(prefix: str, url: str | None, key: str | None, path: str, body: Any) -> None:
    endpoint = Endpoint(url or "", key, _DEADLINE)
    url_name = "LLM_BASE_URL" if prefix == "LLM" else "DECIDER_URL"
    try:
        async with endpoint.deadline():
            response = await endpoint.post(path, body)
    except (httpx.HTTPError, TimeoutError):
        raise BadSettings(f"No answer. Check {url_name}, and that the service is up") from None
    finally:
        await endpoint.close()
    # The body is not shown: some services quote the key in it.
    if not response.is_success:
        fix = {
            401: f"Check {prefix}_API_KEY",
            403: f"Check {prefix}_API_KEY",
            429: "Check the account's credit and rate limits",
        }.get(response.status_code, f"Check {url_name} and {prefix}_MODEL")
        raise BadSettings(f"Refused with status {response.status_code}. {fix}")
