"""Learners and their progress: the tables, and where each learner stands."""

from datetime import datetime
from typing import get_args

import sqlalchemy as sa
from pydantic import BaseModel

from agents.faro.course import LESSONS
from agents.faro.lesson import Exercise, Goal, Language, Lesson, Level
from agents.faro.progress import Progress
from app import Database, HeardAt, PersonNumber, Phone, UtcTime

_NOTES_SHOWN = 10

_Ids = tuple[str, str]

metadata = sa.MetaData()


def _text(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def _learner(*, key: bool = False) -> sa.Column[str]:
    target = sa.ForeignKey("learners.number", ondelete="CASCADE")
    return sa.Column("number", sa.Text, target, nullable=False, primary_key=key, index=not key)


learners = sa.Table(
    "learners",
    metadata,
    sa.Column("number", PersonNumber, primary_key=True),
    *_text("name", "explained_in", "learns", "goal", "level"),
    sa.Column("created_at", UtcTime, nullable=False),
)
lesson_progress = sa.Table(
    "lesson_progress",
    metadata,
    _learner(key=True),
    sa.Column("lesson", sa.Text, primary_key=True),
    sa.Column("exercise", sa.Text, primary_key=True),
    *_text("answer", "status"),
    sa.Column("helped", sa.Boolean, nullable=False),
    sa.Column("state", sa.Integer, nullable=False),
    sa.Column("stability", sa.Float),
    sa.Column("difficulty", sa.Float),
    sa.Column("reviewed_at", UtcTime),
    sa.Column("due_at", UtcTime),
)
lesson_attempts = sa.Table(
    "lesson_attempts",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _learner(),
    *_text("call_id", "lesson", "exercise", "answer", "grade"),
    sa.Column("helped", sa.Boolean, nullable=False),
    sa.Column("created_at", HeardAt, nullable=False),
)
learner_notes = sa.Table(
    "learner_notes",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _learner(),
    *_text("key", "text"),
    sa.Column("created_at", HeardAt, nullable=False),
)


class Learner(BaseModel):
    number: Phone
    name: str
    explained_in: Language
    learns: Language
    goal: Goal
    level: Level
    progress: dict[str, dict[str, Progress]] = {}
    """By lesson, then exercise."""
    notes: list[str] = []

    @property
    def course(self) -> list[Lesson]:
        """Their own level first, then harder, then easier; and within a level, their goal first."""
        levels = get_args(Level)

        def order(lesson: Lesson) -> tuple[int, bool, int, str]:
            above = (levels.index(lesson.level) - levels.index(self.level)) % len(levels)
            return above, self.goal not in lesson.goals, lesson.position, lesson.id

        return sorted((one for one in LESSONS.values() if one.learns == self.learns), key=order)

    def _kept(self, lesson: Lesson, exercise: Exercise) -> Progress | None:
        return self.progress.get(lesson.id, {}).get(exercise.id)

    def was_hinted(self, lesson: Lesson, exercise: Exercise) -> bool:
        return bool((kept := self._kept(lesson, exercise)) and kept.helped)

    def to_do(self, lesson: Lesson) -> list[Exercise]:
        kept = ((one, self._kept(lesson, one)) for one in lesson.exercises)
        return [one for one, progress in kept if not (progress and progress.due_at)]

    def has_begun(self, lesson: Lesson) -> bool:
        return any(self._kept(lesson, one) for one in lesson.exercises)

    @property
    def next_lesson(self) -> Lesson | None:
        """One that they have begun comes first, wherever a teacher has since moved it."""
        unfinished = filter(self.to_do, self.course)
        return max(unfinished, key=self.has_begun, default=None)

    def due(self, now: datetime) -> list[tuple[Lesson, Exercise]]:
        """What to review, the longest overdue first."""
        dated = [
            (kept.due_at, lesson, exercise)
            for lesson in self.course
            for exercise in lesson.exercises
            if (kept := self._kept(lesson, exercise)) and kept.due_at and kept.due_at <= now
        ]
        return [(lesson, exercise) for _, lesson, exercise in sorted(dated, key=lambda d: d[0])]

    def row(self, now: datetime) -> dict[str, object]:
        return self.model_dump(exclude={"progress", "notes"}) | {"created_at": now}

    def add_note(self, text: str) -> None:
        self.notes = [*self.notes, text][-_NOTES_SHOWN:]

    def progress_in(self, lesson: Lesson, exercise: Exercise) -> Progress:
        kept = self._kept(lesson, exercise)
        return Progress.model_validate(dict(kept or {}) | {"answer": exercise.accepted[0]})

    def save(self, database: Database, lesson: str, exercise: str, progress: Progress) -> None:
        self.progress.setdefault(lesson, {})[exercise] = progress
        ids = {"number": self.number, "lesson": lesson, "exercise": exercise}
        database.upsert(lesson_progress, ids | dict(progress))


async def find_learner(database: Database, number: Phone) -> Learner | None:
    if not (rows := await database.read(sa.select(learners).where(learners.c.number == number))):
        return None
    learner = Learner.model_validate(rows[0]._mapping)
    theirs = lesson_progress.c.number == number
    kept = {
        (row.lesson, row.exercise): Progress.model_validate(row._mapping)
        for row in await database.read(sa.select(lesson_progress).where(theirs))
    }
    moves = _moves(kept, learner.course)
    for (lesson, exercise), progress in kept.items():
        if (lesson, exercise) in moves:
            old = (lesson_progress.c.lesson == lesson) & (lesson_progress.c.exercise == exercise)
            database.write(lesson_progress.delete().where(theirs & old))
        else:
            learner.progress.setdefault(lesson, {})[exercise] = progress
    for ids, new in moves.items():
        learner.save(database, *new, kept[ids])
    notes = sa.select(learner_notes.c.text).where(learner_notes.c.number == number)
    latest = await database.read(notes.order_by(learner_notes.c.id.desc()).limit(_NOTES_SHOWN))
    learner.notes = [row.text for row in reversed(latest)]
    return learner


def _moves(kept: dict[_Ids, Progress], course: list[Lesson]) -> dict[_Ids, _Ids]:
    """The new ids of exercises that were renamed, renumbered or moved, known by their answers."""
    accepted = {(lesson.id, one.id): one.accepted for lesson in course for one in lesson.exercises}
    in_place = {ids for ids, one in kept.items() if one.answer in accepted.get(ids, ())}
    free = {ids: answers for ids, answers in accepted.items() if ids not in in_place}
    moves = {}
    for ids in sorted(kept.keys() - in_place):
        if new := next((one for one, answers in free.items() if kept[ids].answer in answers), None):
            moves[ids] = new
            del free[new]
    return moves
