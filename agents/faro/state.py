"""What Faro knows during a call."""

from typing import Literal

from pydantic import BaseModel

from agents.faro.learners import Learner
from agents.faro.lesson import Language
from app import CallerNumber, Phone, State

Tutor = Literal["faro_en", "faro_es"]
TUTORS: dict[str, Tutor] = {"en": "faro_en", "es": "faro_es"}


class Waiting(BaseModel):
    """The exercise that has been put and not yet answered rightly."""

    lesson: str
    exercise: str
    ask: str
    accepted: list[str]
    misses: int = 0
    review: int = 0
    """Its place in a round of reviews, from 1; or 0 in a lesson."""


class Session(State):
    caller: CallerNumber = None
    new_number: Phone | None = None
    """A number that the caller has confirmed or proven, and that has no profile."""
    learner: Learner | None = None
    """Unset until the number is confirmed, so nothing can say or send anything about them."""
    chosen_language: Language | None = None
    waiting: Waiting | None = None
    helped: bool = False
