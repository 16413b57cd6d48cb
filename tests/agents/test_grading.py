import pytest

from agents.faro.grading import mark
from tests.agents.answers import EXERCISES, negated, paraphrases, shuffled

ACCEPTED = [
    (answer, exercise, language)
    for (language, _, _), exercise in EXERCISES.items()
    for answer in exercise.accepted
]
APPLES = EXERCISES["es", "shopping", "apples"]


def graded(grade, cases):
    return [case[0] for case in cases if mark(*case).grade == grade]


def test_an_accepted_answer_is_correct_with_a_hesitation_and_a_greeting():
    hello = {"en": "Um, hi,", "es": "Eh, oiga,"}
    cases = [(f"{hello[code]} {answer}", one, code) for answer, one, code in ACCEPTED]
    assert graded("correct", cases) == [answer for answer, _, _ in cases]


def test_a_negated_answer_is_never_correct():
    cases = [
        (text, exercise, language)
        for answer, exercise, language in ACCEPTED + paraphrases("fresh")
        for text in negated(answer, language, seed=1)
    ]
    assert len(cases) > 2000 and graded("correct", cases) == []


def test_a_shuffled_answer_is_never_correct():
    cases = [
        (text, exercise, language)
        for answer, exercise, language in ACCEPTED
        for text in shuffled(answer, exercise, seed=1, times=4)
    ]
    assert len(cases) > 2000 and graded("correct", cases) == []


@pytest.mark.parametrize("name", ["tuning", "fresh"])
def test_a_right_answer_in_other_words_is_never_wrong(name):
    assert graded("wrong", paraphrases(name)) == []


def test_a_right_answer_is_never_wrong_whichever_of_its_words_the_lesson_lacks():
    cases = [
        (" ".join([*words[:place], "zumbido", *words[place + 1 :]]), exercise, language)
        for answer, exercise, language in ACCEPTED
        for words in [answer.split()]
        for place in range(len(words))
    ]
    assert graded("wrong", cases) == []


def test_another_exercises_answer_is_not_correct():
    cases = [
        (other.accepted[0], exercise, ids[0])
        for ids, exercise in EXERCISES.items()
        for other_ids, other in EXERCISES.items()
        if other_ids[:2] == ids[:2] and other is not exercise
    ]
    assert graded("correct", cases) == []


def test_every_listed_mistake_gets_its_own_feedback():
    for (language, _, _), exercise in EXERCISES.items():
        for mistake in exercise.mistakes:
            for words in mistake.words:
                assert mark(words, exercise, language).mistake == mistake, words


@pytest.mark.parametrize(
    ("answer", "grade", "fault"),
    [
        ("¿Me podría dar 1 kg de mansanas rojas?", "correct", None),
        ("Un kilo de naranjas, no, manzanas", "correct", None),
        ("Un kilo de manzanas, no, naranjas", "partly", None),
        ("No quiero peras, no, un kilo de manzanas", "partly", "negation"),
        ("Odio un kilo de manzanas", "partly", "negation"),
        ("Un kilo de por favor manzanas", "partly", "order"),
        ("Gustaría me un kilo de manzanas", "unclear", "wording"),
        ("Rojas las un kilo de manzanas", "unclear", "wording"),
        ("Mil gramos de esa fruta", "unclear", None),
        ("I would like some apples", "wrong", "language"),
        ("un kilo de manzanas y " * 1000, "unclear", "wording"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_what_is_said_of_an_answer(answer, grade, fault):
    marking = mark(answer, APPLES, "es")
    assert (marking.grade, marking.fault) == (grade, fault)
