"""Whether an utterance stops where no sentence can."""

from app.language.words import split

_LINKS = frozenset(
    split(
        "and but or because if the a an my our your their um uh er erm hmm well actually "
        "i i'm i'd i'll we're we'd it's that's "
        "y pero o porque el la los las un unos unas mis pues eh em quiero quería quisiera"
    )
)
_PREPOSITIONS = frozenset(
    split("at for from in into near of to under with around about de del al en con para por sin")
)


def trails_off(text: str) -> bool:
    words, ending = split(text), text.rstrip()
    if not words or ending.endswith((",", "...", "…")):
        return bool(words)
    # A question may end on a preposition: "what is this about?"
    return words[-1] in _LINKS or (words[-1] in _PREPOSITIONS and not ending.endswith("?"))
