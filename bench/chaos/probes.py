"""Two more agents for the replicas: one with a slow outside effect, one that counts its worker."""

import asyncio
import gc
import json
import os
from collections import Counter
from pathlib import Path
from typing import Annotated

from app import Agent, Call, Http, Integer, Line, Result, State, Uses

charity = Agent("charity", greeting="This is the charity's automated assistant. How can I help?")


class Donated(Result):
    euros: int
    line = Line("Your gift has gone through. It was {euros} euros. Anything else?")


@charity.task(
    examples=["I'd like to make a donation", "I want to donate"],
    read_back="That is {euros} euros from your card. Shall I charge it?",
    announce="Charging your card.",
)
async def donate(
    euros: Annotated[int, Integer(ask="How many euros?")], call: Uses[Call], http: Uses[Http]
) -> Donated:
    """Give money to the charity."""
    charge = {"payer": call.caller, "euros": euros, "worker": os.getpid()}
    await http.post(os.environ["BANK_URL"], json=charge)
    return Donated(euros=euros)


class Counted(State):
    tasks: int | None = None


census = Agent("census", state=Counted, greeting="Counted.", prefetch_deadline=10)


@census.prefetch
async def tasks() -> int:
    gc.collect()
    running, kinds = len(asyncio.all_tasks()), Counter(type(o).__name__ for o in gc.get_objects())
    file = Path(f"census-{os.getpid()}.json")
    await asyncio.to_thread(file.write_text, json.dumps([running, kinds]))
    return running
