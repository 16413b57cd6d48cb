"""The invented learners that `--demo` adds."""

from datetime import timedelta

from agents.faro.course import LESSONS
from agents.faro.learners import Learner, find_learner, learners
from app import Call, Database, Uses

_COLUMNS = ("number", "name", "explained_in", "learns", "goal", "level")
_LEARNERS = (
    ("+34600555666", "Emma", "en", "es", "travel", "beginner"),
    ("+34600111222", "Lucía", "es", "en", "everyday", "beginner"),
    ("+34600333444", "Diego", "es", "en", "work", "intermediate"),
)
# Reviewed so often that nothing falls due for over a year, and the demo call stays the same.
_DAYS_SINCE_EMMAS_REVIEWS = (240, 238, 225, 170, 0)


async def demo_learners(database: Uses[Database], call: Uses[Call]) -> None:
    """Those who are already there keep their progress."""
    for values in _LEARNERS:
        learner = Learner.model_validate(dict(zip(_COLUMNS, values, strict=True)))
        if await find_learner(database, learner.number):
            continue
        database.upsert(learners, learner.row(call.now), replace=False)
        if learner.name == "Emma" and (lesson := LESSONS.get(("es", "greetings"))):
            for exercise in lesson.exercises:
                progress = learner.progress_in(lesson, exercise)
                for days in _DAYS_SINCE_EMMAS_REVIEWS:
                    then = call.now - timedelta(days)
                    progress = progress.after_right_answer(then, helped=False, misses=0)
                learner.save(database, lesson.id, exercise.id, progress)
