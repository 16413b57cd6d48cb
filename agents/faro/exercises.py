"""Choosing the next exercise and putting it. Reviews come in rounds, between lessons."""

import re

from agents.faro.course import LESSONS
from agents.faro.learners import Learner
from agents.faro.lesson import Bilingual, Exercise, Lesson
from agents.faro.lines import Say
from agents.faro.state import Waiting
from app import RESUME, Answer, Call, Line, Locked, Result, Saved, Sentence, Uses, YesNo

_REVIEWS_IN_A_ROUND = 5


def in_two_voices(text: str, language: str, quoted: str) -> list[Sentence]:
    """What stands in double quotes is in the language being learned."""
    pieces = re.sub(r'["“”]([.!?]?)', r'\1"', text).split('"')
    return [
        Sentence(piece.strip().lstrip(".,;: "), quoted if index % 2 else language)
        for index, piece in enumerate(pieces)
        if any(map(str.isalnum, piece))
    ]


class NewLesson(Result):
    lesson: Bilingual
    line = Line(Say.lesson)


class AfterReview(Result):
    lesson: Bilingual
    line = Line(Say.after_review)


class Review(Result):
    line = Line(Say.review)


class ReviewFirst(Result):
    line = Line(Say.review_first)


_Intro = NewLesson | AfterReview | Review | ReviewFirst | None


class Put(Result):
    waiting: Saved[Waiting]
    helped: Saved[bool]
    intro: _Intro = None
    ask: list[Sentence]
    accepted: list[Sentence]
    line = Line("{intro} {ask}", expects=Answer("grade_answer", like="accepted"), again="{ask}")


class Between(Result):
    waiting: Saved[None] = None
    helped: Saved[bool] = False


class NextLesson(Between):
    lesson: Bilingual
    line = Line(Say.next_lesson, expects=YesNo("continue_lesson"))


class ToReview(Between):
    line = Line(Say.to_review, expects=YesNo("continue_lesson"))


class AllDone(Between):
    line = Line(Say.all_done)


class NoLessons(Between):
    line = Line(Say.no_lessons)


Finished = ToReview | AllDone | NoLessons


class Complete(Result):
    lesson: Bilingual
    next: NextLesson | Finished
    line = Line(Say.complete)


class Changed(Between):
    """A call outlives a restart, and so can outlive the exercise that it was on."""

    line = Line(Say.changed, then="continue_lesson")


class NothingDue(Result):
    line = Line(Say.nothing_due, then=RESUME)


def put(
    learner: Learner,
    lesson: Lesson,
    exercise: Exercise,
    call: Call,
    intro: _Intro = None,
    *,
    misses: int = 0,
    review: int = 0,
) -> Put:
    ask, accepted = exercise.ask.spoken(call.language), exercise.accepted
    ids = {"lesson": lesson.id, "exercise": exercise.id}
    return Put(
        waiting=Waiting(**ids, ask=ask, accepted=accepted, misses=misses, review=review),
        helped=learner.was_hinted(lesson, exercise),
        intro=intro,
        ask=in_two_voices(ask, call.language, lesson.learns),
        accepted=[Sentence(text, lesson.learns) for text in accepted],
    )


def find(learner: Learner, waiting: Waiting) -> tuple[Lesson, Exercise] | None:
    if (lesson := LESSONS.get((learner.learns, waiting.lesson))) is None:
        return None
    return next(((lesson, one) for one in lesson.exercises if one.id == waiting.exercise), None)


def after_lessons(learner: Learner, call: Call) -> Finished:
    return ToReview() if learner.due(call.now) else AllDone() if learner.course else NoLessons()


def move_on(
    learner: Learner, lesson: Lesson, exercise: Exercise, review: int, call: Call
) -> Put | Complete | Finished:
    """What follows a right answer to this exercise."""
    following = learner.next_lesson
    if not review:
        if left := learner.to_do(lesson):
            return put(learner, lesson, left[0], call)
        after = NextLesson(lesson=following.title) if following else after_lessons(learner, call)
        return Complete(lesson=lesson.title, next=after)
    due = [one for one in learner.due(call.now) if one[1] is not exercise]
    if due and review < _REVIEWS_IN_A_ROUND:
        return put(learner, *due[0], call, review=review + 1)
    if following is None:
        return after_lessons(learner, call)
    intro = AfterReview(lesson=following.title)
    return put(learner, following, learner.to_do(following)[0], call, intro)


async def continue_lesson(
    learner: Locked[Learner], waiting: Locked[Waiting | None], call: Uses[Call]
) -> Put | Finished:
    """Put the exercise that is next."""
    if waiting and (found := find(learner, waiting)):
        return put(learner, *found, call, misses=waiting.misses, review=waiting.review)
    lesson, due = learner.next_lesson, learner.due(call.now)
    if due and not (lesson and learner.has_begun(lesson)):
        return put(learner, *due[0], call, ReviewFirst() if lesson else Review(), review=1)
    if lesson is None:
        return after_lessons(learner, call)
    return put(learner, lesson, learner.to_do(lesson)[0], call, NewLesson(lesson=lesson.title))


async def start_review(learner: Locked[Learner], call: Uses[Call]) -> Put | NothingDue:
    """Practise the exercises that are due for review."""
    due = learner.due(call.now)
    return put(learner, *due[0], call, Review(), review=1) if due else NothingDue()
