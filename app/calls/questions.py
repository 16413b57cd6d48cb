"""Side questions."""


def answer_questions() -> None:
    pass
