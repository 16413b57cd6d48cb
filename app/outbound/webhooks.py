"""The routes that Twilio requests for a call that Offhook placed."""

from fastapi import Response

from app.telephony.services import Serving
from app.telephony.signed import Board, Form, ThisCall, signed_router
from app.telephony.webhooks import note_status

signed = signed_router()


@signed.post("/twilio/calls/{id}/status", status_code=204, include_in_schema=False)
async def dialled_status(call: ThisCall, form: Form, services: Serving) -> Response:
    await note_status(call, form, services.engine)
    return Response(status_code=204)


@signed.post("/twilio/calls/{id}/answered", include_in_schema=False)
async def answered(call: ThisCall, form: Form, board: Board) -> str:
    await board.engine.store.answer(call.id, form["CallSid"])
    return await board.begin(await board.engine.store.get(call.id) or call)
