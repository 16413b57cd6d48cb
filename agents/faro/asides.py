"""What a learner may ask at any point: their progress, a note to be kept, or to hang up."""

from typing import Annotated

from agents.faro.learners import Learner, learner_notes
from agents.faro.lesson import Bilingual
from agents.faro.lines import Say
from app import HANG_UP, RESUME, Call, Database, Filled, Line, Locked, Result, Saved, Uses, Verbatim


class Done(Result):
    lessons: list[Bilingual]
    line = Line(Say.done)


class NothingDone(Result):
    line = Line(Say.nothing_done)


class Progress(Result):
    done: Done | NothingDone
    review: list[Bilingual] | None
    next: Bilingual | None
    line = Line(Say.progress, then=RESUME)


async def read_progress(learner: Locked[Learner], call: Uses[Call]) -> Progress:
    """Say what is done, what needs review and what is next."""
    done = [lesson.title for lesson in learner.course if not learner.to_do(lesson)]
    due = {lesson.id: lesson.title for lesson, _ in learner.due(call.now)}
    return Progress(
        done=Done(lessons=done) if done else NothingDone(),
        review=list(due.values()) or None,
        next=learner.next_lesson.title if learner.next_lesson else None,
    )


class Noted(Result):
    learner: Saved[Learner]
    line = Line(Say.noted, then=RESUME)


async def remember(
    text: Annotated[str, Verbatim()],
    learner: Locked[Learner],
    database: Uses[Database],
    call: Uses[Call],
    key: Annotated[str, Filled(description="A word or two for what the note is about.")] = "note",
) -> Noted:
    """Keep a note of something that the learner says about themselves."""
    note = {"number": learner.number, "key": key, "text": text, "created_at": call.now}
    database.write(learner_notes.insert().values(note))
    learner.add_note(text)
    return Noted(learner=learner)


class Goodbye(Result):
    line = Line(Say.goodbye, then=HANG_UP)


async def end_call() -> Goodbye:
    """Say goodbye and hang up."""
    return Goodbye()
