"""Grading by code, which says only what it can be sure of.

An answer is correct if it holds every idea, in a sound order, with nothing that negates it. It is
wrong only if it has a mistake that the lesson lists, or is in the other language. Words that the
lesson does not know may well be right, so they are unclear.
"""

import re
from dataclasses import dataclass, field
from typing import Literal

from agents.faro.lesson import Exercise, Idea, Mistake
from agents.faro.phrases import without_emphasis
from agents.faro.word_order import WordOrder
from agents.faro.wording import negates, phrase, places, spelled_out, without_slips
from app import Words, clear_language

Grade = Literal["correct", "partly", "wrong", "unclear"]
Fault = Literal["language", "negation", "order", "wording"]

_LONGEST_ANSWER = 600
# The "no" of "naranjas, no, manzanas" takes a word back, and negates nothing.
_TAKEN_BACK = re.compile(r"(?i)\b(\w+)[,.…]+ no,(?: (?:wait|sorry|I mean|espera|perdón|digo),)?")


@dataclass(frozen=True)
class Marking:
    grade: Grade
    fault: Fault | None = None
    missing: list[Idea] = field(default_factory=list)
    mistake: Mistake | None = None


def is_accepted(answer: str, exercise: Exercise) -> bool:
    return any(_is_respelt(Words(answer), Words(accepted)) for accepted in exercise.accepted)


def _is_respelt(words: Words, model: Words) -> bool:
    # Sound alone is not enough: "pan ni y leche" runs together as "pan y leche" does.
    moved = words != model and sorted(words) == sorted(model)
    return words.sounds_like(model) and not moved and negates(words) == negates(model)


def mark(answer: str, exercise: Exercise, language: str) -> Marking:
    if is_accepted(answer, exercise):
        return Marking("correct")
    if len(answer) > _LONGEST_ANSWER:
        return Marking("unclear", "wording")
    order = WordOrder(exercise, language)
    markings = [_mark(reading, exercise, order, language) for reading in _readings(answer)]
    return next((one for one in markings if one.grade == "correct"), markings[0])


def _readings(answer: str) -> list[str]:
    """What is left if the learner took back one word, or all that came before."""
    *_, match = None, *_TAKEN_BACK.finditer(answer)
    if match is None or negates(Words(answer[: match.end(1)])):
        return [answer]
    return [answer[: match.start()] + answer[match.end() :], answer[match.end() :]]


def _mark(answer: str, exercise: Exercise, order: WordOrder, language: str) -> Marking:
    parts: list[Idea | Mistake] = [*exercise.requires, *exercise.mistakes]
    listed = [text for part in parts for text in part.words]
    known = order.vocabulary.union(*(phrase(text, language) for text in listed))
    words = without_slips(spelled_out(answer, language), known)
    missing = [idea for idea in exercise.requires if not places(idea.words, words, language)]
    for mistake in exercise.mistakes:
        if places(mistake.words, words, language):
            return Marking("wrong" if missing else "partly", mistake=mistake)
    if order.is_model(words):
        return Marking("correct")
    sound = order.allows(words) or order.allows(without_emphasis(words))
    if order.has_a_models_words(answer):
        return Marking("unclear", "wording") if sound else Marking("partly", "order")
    if sound:
        return Marking("correct")
    if missing == exercise.requires:
        if clear_language(words) not in (None, language):
            return Marking("wrong", "language")
        return Marking("unclear", missing=missing)
    if missing:
        return Marking("partly", missing=missing)
    return (
        Marking("partly", "negation") if order.is_negated(words) else Marking("unclear", "wording")
    )
