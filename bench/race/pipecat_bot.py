"""The peer: a Pipecat bot for Twilio, run in Pipecat's own environment.

python pipecat_bot.py CONFIGURATION PORT PROVIDERS_URL KEY

Each configuration adds to the one before:

default  its telephony template: the model greets, and words each tool's result
direct   a fixed greeting, and the tool's result spoken with no second request
tuned    uvloop, no metrics, observers or debug log, and models and clients shared between calls
lean     no smart-turn model: the turn ends as soon as the final transcript is in
"""

import functools
import ssl
import sys

import onnxruntime
import uvicorn
from fastapi import FastAPI, Response, WebSocket
from loguru import logger
from pipecat.adapters.llm.schemas.function_schema import FunctionSchema
from pipecat.adapters.llm.schemas.tools_schema import ToolsSchema
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames.frames import FunctionCallResultProperties, LLMRunFrame, TTSSpeakFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.serializers.twilio import TwilioFrameSerializer
from pipecat.services.deepgram.stt import DeepgramSTTService
from pipecat.services.elevenlabs.tts import ElevenLabsTTSService
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

CONFIGURATION, PORT, PROVIDERS, KEY = sys.argv[1:]
LEVEL = ("default", "direct", "tuned", "lean").index(CONFIGURATION)
DIRECT, TUNED, LEAN = LEVEL >= 1, LEVEL >= 2, LEVEL >= 3
SOCKETS = PROVIDERS.replace("http", "ws", 1)
GREETING = "Hello, this is an automated assistant, how can I help?"
TOOL = FunctionSchema("act", "Do what the caller asks.", {"line": {"type": "string"}}, ["line"])

app = FastAPI()


def share_between_calls():
    """Pipecat has no option for this. What it remembers of a call is outside these objects."""
    sessions, open_session = {}, onnxruntime.InferenceSession

    def shared_session(path, *args, **kwargs):
        if path not in sessions:
            sessions[path] = open_session(path, *args, **kwargs)
        return sessions[path]

    onnxruntime.InferenceSession = shared_session
    ssl.create_default_context = functools.cache(ssl.create_default_context)
    clients, create_client = [], OpenAILLMService.create_client

    def shared_client(service, *args, **kwargs):
        if not clients:
            clients.append(create_client(service, *args, **kwargs))
        return clients[0]

    OpenAILLMService.create_client = shared_client


@app.get("/readyz")
async def ready():
    return {}


@app.post("/voice/{agent}")
async def voice():
    stream = f'<Stream url="ws://127.0.0.1:{PORT}/stream"/>'
    return Response(f"<Response><Connect>{stream}</Connect></Response>", media_type="text/xml")


async def act(params):
    line = params.arguments["line"]
    if DIRECT:
        await params.llm.push_frame(TTSSpeakFrame(line))
    properties = FunctionCallResultProperties(run_llm=not DIRECT)
    await params.result_callback({"line": line}, properties=properties)


@app.websocket("/stream")
async def stream(socket: WebSocket):
    await socket.accept()
    await socket.receive_json()
    serializer = TwilioFrameSerializer(
        (await socket.receive_json())["streamSid"],
        params=TwilioFrameSerializer.InputParams(auto_hang_up=False),
    )
    transport = FastAPIWebsocketTransport(
        socket,
        FastAPIWebsocketParams(
            audio_in_enabled=True, audio_out_enabled=True, serializer=serializer
        ),
    )
    stt = DeepgramSTTService(api_key=KEY, base_url=SOCKETS)
    tts = ElevenLabsTTSService(
        api_key=KEY, url=SOCKETS, settings=ElevenLabsTTSService.Settings(voice="voice")
    )
    llm = OpenAILLMService(
        api_key=KEY, base_url=f"{PROVIDERS}/v1", settings=OpenAILLMService.Settings(model="pipecat")
    )
    llm.register_function("act", act)
    context = LLMContext(tools=ToolsSchema([TOOL]))
    stop = [SpeechTimeoutUserTurnStopStrategy(user_speech_timeout=0.1)]
    user, assistant = LLMContextAggregatorPair(
        context,
        user_params=LLMUserAggregatorParams(
            vad_analyzer=SileroVADAnalyzer(),
            user_turn_strategies=UserTurnStrategies(stop=stop) if LEAN else None,
        ),
    )
    unobserved = {"enable_rtvi": False, "enable_turn_tracking": False, "idle_timeout_secs": None}
    worker = PipelineWorker(
        Pipeline([transport.input(), stt, user, llm, tts, transport.output(), assistant]),
        params=PipelineParams(
            audio_in_sample_rate=8000,
            audio_out_sample_rate=8000,
            enable_metrics=not TUNED,
            enable_usage_metrics=not TUNED,
        ),
        **(unobserved if TUNED else {}),
    )
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)

    @transport.event_handler("on_client_connected")
    async def greet(transport, client):
        if not DIRECT:
            context.add_message({"role": "developer", "content": "Introduce yourself."})
        await worker.queue_frames([TTSSpeakFrame(GREETING) if DIRECT else LLMRunFrame()])

    @transport.event_handler("on_client_disconnected")
    async def leave(transport, client):
        await runner.cancel()

    await runner.run()


if __name__ == "__main__":
    if TUNED:
        share_between_calls()
        logger.remove()
        logger.add(sys.stderr, level="WARNING")
    uvicorn.run(
        app,
        port=int(PORT),
        loop="uvloop" if TUNED else "asyncio",
        access_log=False,
        ws_per_message_deflate=False,
    )
