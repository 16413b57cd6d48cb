"""ElevenLabs and OpenAI-compatible voices, over one pool of connections."""

import struct
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import aiohttp
import numpy as np
import soxr
from yarl import URL

from app.settings import Settings
from app.voice import codec

# The base URL, model and voice. Each voice speaks English and Spanish.
_DEFAULTS = {
    "elevenlabs": ("https://api.elevenlabs.io/v1", "eleven_flash_v2_5", "21m00Tcm4TlvDq8ikWAM"),
    "openai": ("https://api.openai.com/v1", "gpt-4o-mini-tts", "alloy"),
}
_OPENAI_RATE = 24_000
_COMPRESSED = ("audio/mpeg", "audio/mp3", "audio/ogg", "audio/opus", "audio/aac", "audio/flac")
_LONGEST_HEADER = 4096


class VoiceError(Exception):
    """The service gave no usable audio. The message holds none of the text."""


class HostedVoices:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._elevenlabs = settings.tts == "elevenlabs"

    @cached_property
    def session(self) -> aiohttp.ClientSession:
        key = self._settings.tts_api_key
        header = (
            {"xi-api-key": f"{key}"} if self._elevenlabs else {"Authorization": f"Bearer {key}"}
        )
        return aiohttp.ClientSession(
            # Connections are kept across the gaps between sentences, to save a TLS handshake.
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=60),
            headers=header if key else None,
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
        )

    def voice(self, language: str) -> "HostedVoice":
        settings = self._settings
        base, model, voice = _DEFAULTS[settings.tts or ""]
        base, model = settings.tts_base_url or base, settings.tts_model or model
        voice = (language == "es" and settings.tts_voice_es) or settings.tts_voice or voice
        name = f"{settings.tts}-{model}-{voice}-{language}"
        if not self._elevenlabs:
            body = {"model": model, "voice": voice, "response_format": "pcm"}
            return HostedVoice(self, name, URL(base) / "audio/speech", body, elevenlabs=False)
        url = URL(base.removesuffix("/v1")) / "v1/text-to-speech" / voice / "stream"
        body = {"model_id": model}
        if "multilingual_v2" not in model:
            body["language_code"] = language
        return HostedVoice(self, name, url % {"output_format": "ulaw_8000"}, body, elevenlabs=True)

    async def close(self) -> None:
        await self.session.close()


def open_hosted_voices(settings: Settings) -> HostedVoices:
    return HostedVoices(settings)


@dataclass(slots=True)
class HostedVoice:
    voices: HostedVoices
    name: str
    url: URL
    body: dict[str, str]
    elevenlabs: bool
    deadline: float = 1.5

    async def say(self, text: str, pace: float = 1.0) -> AsyncIterator[bytes]:
        try:
            async with await self._post(text, pace) as response:
                kind = response.content_type
                if response.status != 200:
                    raise VoiceError(f"{self.name}: status {response.status}")
                if kind in _COMPRESSED or kind.startswith("text/") or kind.endswith("json"):
                    raise VoiceError(f"{self.name}: sent {kind}, not the format asked for")
                converter = _Converter(None if self.elevenlabs else _OPENAI_RATE)
                async for chunk in response.content.iter_any():
                    if audio := converter.convert(chunk):
                        yield audio
                if audio := converter.convert(b"", last=True):
                    yield audio
        except aiohttp.ClientError as error:
            raise VoiceError(f"{self.name}: {type(error).__name__}") from None

    async def _post(self, text: str, pace: float) -> aiohttp.ClientResponse:
        body: dict[str, Any] = {**self.body, "text" if self.elevenlabs else "input": text}
        if pace != 1:
            body |= {"voice_settings": {"speed": pace}} if self.elevenlabs else {"speed": pace}
        try:
            return await self.voices.session.post(self.url, json=body, allow_redirects=False)
        except (aiohttp.ServerDisconnectedError, aiohttp.ClientOSError):
            # The service may close an idle connection just as it is taken from the pool.
            return await self.voices.session.post(self.url, json=body, allow_redirects=False)


class _Converter:
    """Makes 8 kHz mu-law of chunks that may end anywhere.

    `rate` is that of 16-bit PCM, or None for mu-law. Some servers put a WAV header on whatever
    is asked for, and then the header is believed. `wave` reads neither mu-law nor a part file.
    """

    def __init__(self, rate: int | None) -> None:
        self._rate = rate
        self._held = b""
        self._begun = False

    @cached_property
    def _resampler(self) -> Any:
        # As floats, since soxr dithers integers. Medium quality is ample for mu-law.
        return soxr.ResampleStream(self._rate, codec.RATE, 1, "float32", "MQ")

    def convert(self, chunk: bytes, *, last: bool = False) -> bytes:
        self._held += chunk
        self._begun = self._begun or self._skip_header()
        if not self._begun:
            return b""
        whole = len(self._held) - (len(self._held) % 2 if self._rate else 0)
        audio, self._held = self._held[:whole], self._held[whole:]
        if self._rate is None:
            return audio
        samples = self._resampler.resample_chunk(np.frombuffer(audio, "<i2").astype("f4"), last)
        return codec.encode(np.clip(np.rint(samples), -32768, 32767).astype(np.int16))

    def _skip_header(self) -> bool:
        held = self._held
        if not held.startswith(b"RIFF"):
            return len(held) >= 4
        form, data = (held.find(tag, 12, _LONGEST_HEADER) for tag in (b"fmt ", b"data"))
        if not 0 < form < data <= len(held) - 8:
            if len(held) > _LONGEST_HEADER + 8:
                raise VoiceError("the voice sent a WAV file with no audio")
            return False
        match struct.unpack_from("<HHI6xH", held, form + 8):
            case (1, 1, rate, 16):
                self._rate = rate
            case (7, 1, codec.RATE, 8):
                self._rate = None
            case _:
                raise VoiceError("the voice sent a WAV file that is not mono 16-bit PCM or mu-law")
        self._held = held[data + 8 :]
        return True
