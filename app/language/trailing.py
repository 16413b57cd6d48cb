"""What the way an utterance stops tells of whether more is coming."""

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
_PREFACES = frozenset(split("so oh now look listen entonces mira oye"))
"""Alone, these only announce a sentence. Each can also end one: "I think so"."""
_CLOSERS = frozenset(split("please favor bye goodbye adiós luego"))
_ANSWERS = frozenset(
    map(split, ("yes", "sí", "correct", "correcto", "that's right", "that's correct", "eso es"))
)
_OPENING_WORDS = 2


def is_closed(text: str) -> bool:
    """It ends with a word that only ever ends a request, or a call."""
    words = split(text)
    return bool(words) and words[-1] in _CLOSERS and split("please") != words != split("por favor")


def may_be_an_opener(text: str) -> bool:
    """As "sure", "no" and "that's all" are: the start of a sentence as often as the whole."""
    words = split(text)
    answers = words in _ANSWERS or (len(words) > 1 and words[0] in ("yes", "si", "no"))
    return len(words) <= _OPENING_WORDS and not answers and not is_closed(text)


def trails_off(text: str) -> bool:
    words, ending = split(text), text.rstrip()
    if not words or ending.endswith((",", "...", "…")):
        return bool(words)
    if _PREFACES.issuperset(words):
        return True
    # "What is this about?" and "fit us in" end on a preposition.
    stranded = ending.endswith("?") or words[-2:] in (("us", "in"), ("me", "in"))
    return words[-1] in _LINKS or (words[-1] in _PREPOSITIONS and not stranded)
