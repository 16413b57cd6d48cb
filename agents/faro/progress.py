"""How well a learner knows one exercise, and when FSRS says to review it."""

from datetime import UTC, datetime, timedelta
from typing import Literal

from fsrs import Card, Rating, Scheduler, State
from pydantic import BaseModel

# A step of no length keeps an exercise due until it is answered unaided. Without fuzz, a turn that
# is run again writes the same date.
_AT_ONCE = (timedelta(),)
_SCHEDULER = Scheduler(learning_steps=_AT_ONCE, relearning_steps=_AT_ONCE, enable_fuzzing=False)


class Progress(BaseModel):
    answer: str
    """The exercise's first accepted answer, by which it is found again if its id changes."""
    status: Literal["hinted", "practised", "learned"] = "hinted"
    """Helped and not yet answered rightly; last right with help; last right alone."""
    helped: bool = False
    """Help has been given since the last right answer."""
    state: State = State.Learning
    stability: float | None = None
    difficulty: float | None = None
    reviewed_at: datetime | None = None
    due_at: datetime | None = None
    """Unset until the first right answer."""

    def after_right_answer(self, now: datetime, *, helped: bool, misses: int) -> "Progress":
        # Given no id, a card makes one and sleeps for a millisecond.
        card = Card(
            card_id=0,
            state=self.state,
            step=None if self.state == State.Review else 0,
            stability=self.stability,
            difficulty=self.difficulty,
            last_review=self.reviewed_at,
        )
        rating = Rating.Again if helped else Rating.Hard if misses else Rating.Good
        card, _ = _SCHEDULER.review_card(card, rating, now.astimezone(UTC))
        return Progress(
            answer=self.answer,
            status="practised" if helped else "learned",
            state=card.state,
            stability=card.stability,
            difficulty=card.difficulty,
            reviewed_at=card.last_review,
            due_at=card.due,
        )
