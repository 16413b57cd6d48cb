"""A decider on Simo, or on a server of the `systemone` format.

They score every action in one pass and write nothing. Values are read from the caller's words by
the embedded decider's grammars, since what Simo extracts comes with no calibrated probability.
"""

import asyncio
import json
from typing import Any

from app.decide.embedded import Embedded
from app.decide.endpoint import Endpoint, probability, surviving
from app.decide.prompt import SIGNAL, choices, conversation
from app.dialogue.exchange import Heard
from app.dialogue.menu import Decision, Menu

_ALTERNATIVES = 2


def question_path(*, simo: bool) -> str:
    return "/v1/ask" if simo else "/systemone"


class DecisionModel:
    writes = False

    def __init__(self, endpoint: Endpoint, model: str, embedded: Embedded, *, simo: bool) -> None:
        self._endpoint, self._model, self._embedded = endpoint, model, embedded
        self._path = question_path(simo=simo)

    async def decide(self, menu: Menu, heard: Heard) -> tuple[Decision, bool]:
        state = json.dumps(conversation(menu, heard), ensure_ascii=False)
        body = {"model": self._model, "state": state, "questions": _questions(menu)}
        with surviving(self._model):
            async with self._endpoint.deadline():
                response = await self._endpoint.post(self._path, body)
            answers = response.raise_for_status().json()["answers"]
            name, scores = answers["action"]["choice"], answers["action"]["probabilities"]
            shares = {key: probability(scores[key]) for key in scores if key in menu.actions}
            p = shares.pop(name)
            others = dict(sorted(shares.items(), key=lambda item: -item[1])[:_ALTERNATIVES])
            signals = {key: probability(answers[SIGNAL + key]["noul"]) for key in menu.signals}
            args = await asyncio.to_thread(self._embedded.values, menu, heard.text, name)
            return Decision(name, args, p, "model", 1, others, signals), True
        return Decision(None, by="model", model_requests=1), False


def _questions(menu: Menu) -> dict[str, Any]:
    action = {
        "type": "choice",
        "instructions": "What should the telephone agent do about the caller's last message?",
        "criteria": {action.name: action.description or action.name for action in choices(menu)},
    }
    signals = menu.signals.items()
    return {"action": action} | {
        SIGNAL + k: {"type": "noul", "instructions": s.question} for k, s in signals
    }
