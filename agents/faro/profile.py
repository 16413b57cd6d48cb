"""The tools that find out who the learner is, and which language to explain in."""

from typing import Annotated

import sqlalchemy as sa
from pydantic import Field

from agents.faro.exercises import Between, Finished, after_lessons
from agents.faro.learners import Learner, find_learner, learners
from agents.faro.lesson import Bilingual, Goal, Language, Level
from agents.faro.lines import Say
from agents.faro.state import TUTORS, Tutor
from app import (
    RESUME,
    Call,
    Choice,
    Database,
    EnvSettings,
    Handoff,
    Line,
    Locked,
    Name,
    Phone,
    PhoneNumber,
    Result,
    Saved,
    Uses,
    YesNo,
)

_LANGUAGES = {"en": Say.english, "es": Say.spanish}
_GOALS = {"travel": Say.travel, "work": Say.work, "everyday": Say.everyday}
_LEVELS = {"beginner": Say.beginner, "intermediate": Say.intermediate, "advanced": Say.advanced}


class FaroSettings(EnvSettings):
    faro_countries: str = Field("ES", pattern=r"^[A-Za-z]{2}(\s*,\s*[A-Za-z]{2})*$")


COUNTRIES = [code.strip().upper() for code in FaroSettings.load().faro_countries.split(",")]


async def tutor(caller: Locked[Phone], database: Uses[Database]) -> Handoff[Tutor] | None:
    """Only the language is looked up: the rest waits until the caller confirms the number."""
    rows = await database.read(
        sa.select(learners.c.explained_in).where(learners.c.number == caller)
    )
    return TUTORS[rows[0].explained_in] if rows else None


class AtStart(Between):
    lesson: Bilingual
    line = Line(Say.at_start, expects=YesNo("continue_lesson"))


class Midway(Between):
    lesson: Bilingual
    position: int
    count: int
    line = Line(Say.midway, expects=YesNo("continue_lesson"))


class Welcome(Result):
    to: Handoff[Tutor]
    learner: Saved[Learner]
    new_number: Saved[None] = None
    standing: AtStart | Midway | Finished
    line = Line(Say.welcome)


class Newcomer(Between):
    learner: Saved[None] = None
    new_number: Saved[Phone]
    line = Line(Say.newcomer, then="sign_up")


async def _open(
    number: Phone, language: Language | None, database: Database, call: Call
) -> Welcome | Newcomer:
    if (learner := await find_learner(database, number)) is None:
        return Newcomer(new_number=number)
    if language:
        _explain_in(language, learner, database)
    standing: AtStart | Midway | Finished = after_lessons(learner, call)
    if lesson := learner.next_lesson:
        count, left = len(lesson.exercises), len(learner.to_do(lesson))
        midway = Midway(lesson=lesson.title, position=count - left + 1, count=count)
        standing = midway if left < count else AtStart(lesson=lesson.title)
    return Welcome(to=TUTORS[learner.explained_in], learner=learner, standing=standing)


def _explain_in(language: Language, learner: Learner, database: Database) -> None:
    learner.explained_in = language
    theirs = learners.c.number == learner.number
    database.write(learners.update().where(theirs).values(explained_in=language))


async def confirm_number(
    caller: Locked[Phone],
    chosen_language: Locked[Language | None],
    database: Uses[Database],
    call: Uses[Call],
) -> Welcome | Newcomer:
    """Open the profile of the calling number."""
    return await _open(caller, chosen_language, database, call)


async def other_number(
    number: Annotated[
        Phone,
        PhoneNumber(
            COUNTRIES,
            ask=Say.ask_number,
            check=lambda number: number.region in COUNTRIES and number.is_mobile,
            invalid=Say.foreign_number,
        ),
    ],
    chosen_language: Locked[Language | None],
    database: Uses[Database],
    call: Uses[Call],
) -> Welcome | Newcomer:
    """Use the profile of a number other than the one that the caller is ringing from."""
    return await _open(number, chosen_language, database, call)


class SignedUp(Result):
    learner: Saved[Learner]
    new_number: Saved[None] = None
    line = Line(Say.signed_up, then="continue_lesson")


async def sign_up(
    name: Annotated[str, Name(ask=Say.ask_name, called="nombre")],
    language: Annotated[
        Language, Choice(_LANGUAGES, ask=Say.ask_language, called="idioma", description="To learn.")
    ],
    goal: Annotated[Goal, Choice(_GOALS, ask=Say.ask_goal, called="reason|objetivo|motivo")],
    level: Annotated[Level, Choice(_LEVELS, ask=Say.ask_level, called="nivel")],
    new_number: Locked[Phone],
    database: Uses[Database],
    call: Uses[Call],
) -> SignedUp | Welcome | Newcomer:
    """Make a profile for a new learner."""
    if await find_learner(database, new_number):
        return await _open(new_number, None, database, call)
    given = {"name": name, "learns": language, "goal": goal, "level": level}
    learner = Learner.model_validate(given | {"number": new_number, "explained_in": call.language})
    database.write(learners.insert().values(learner.row(call.now)))
    return SignedUp(learner=learner)


class Switched(Result):
    to: Handoff[Tutor]
    chosen_language: Saved[Language]
    line = Line(Say.switched, then=RESUME)


class SwitchedInLesson(Result):
    to: Handoff[Tutor]
    learner: Saved[Learner]
    line = Line(Say.switched, then="continue_lesson")


async def switch_language(
    learner: Locked[Learner | None],
    database: Uses[Database],
    call: Uses[Call],
    language: Annotated[Language | None, Choice(_LANGUAGES)] = None,
) -> Switched | SwitchedInLesson:
    """Change the language that Faro speaks and explains in."""
    language = language or ("es" if call.language == "en" else "en")
    if learner is None:
        return Switched(to=TUTORS[language], chosen_language=language)
    _explain_in(language, learner, database)
    return SwitchedInLesson(to=TUTORS[language], learner=learner)
