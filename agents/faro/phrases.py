"""Words that may stand around any answer, so that no lesson has to list them."""

from functools import cache
from itertools import pairwise, product

from agents.faro.wording import Phrase, phrase
from app import Words

_COURTESIES = {
    "en": "please|thanks|thank you|hello|hi|hey|excuse me|sorry|good morning|good afternoon|"
    "okay|ok|yes|well|so|and|oh|ah",
    "es": "por favor|gracias|muchas gracias|hola|perdone|perdona|perdón|disculpe|oiga|oye|"
    "buenos días|buenas tardes|vale|bueno|pues|sí|y|a ver|oh|ah",
}
# Each pair stands for every phrase that has one of its first parts, then one of its second.
_REQUESTS = {
    "en": (
        ("can I|could I|may I|can we|could we|can I please|could I please", "have|get|buy|order"),
        ("I'd like|I want|I need|we'd like", "|to buy|to have|to order|to book|to make"),
        ("can you|could you|would you", "give me|bring me|bring us|get me"),
        ("I'll have|I'll take|give me|do you have|have you got", ""),
    ),
    "es": (
        ("quiero|yo quiero|quería|quisiera|querría|necesito|me gustaría", "|comprar|pedir|tomar"),
        ("me|nos", "pone|pones|da|das|trae|traes|pondría|daría"),
        ("me puede|me puedes|me podría|nos puede", "poner|dar|traer"),
        ("puede|puedes|podría", "ponerme|darme|traerme"),
        ("deme|dame|póngame|ponme|tráigame|me llevo|para mí", ""),
    ),
}

SMALL_WORDS = frozenset(
    Words(
        "a an the to of for in on at with by and if my your our i you we "
        "el la los las un una de del al en con por para y que mi tu su me te le se nos"
    )
)
"""They say nothing about what was meant, and no answer ends in one that leads nowhere."""

ARTICLES = frozenset(Words("the el la los las"))

_EMPHASIS = frozenset(
    Words(
        "really very just definitely certainly completely totally pretty quite "
        "muy mucho bastante realmente totalmente completamente usted ustedes nosotros"
    )
)
_AS_ARTICLE = {
    word: kind[0]
    for kind in map(Words, ("the this that my your our", "el este ese nuestro", "la esa nuestra"))
    for word in kind
}


@cache
def courtesies(language: str) -> frozenset[Phrase]:
    return frozenset(phrase(text, language) for text in _COURTESIES[language].split("|"))


@cache
def requests(language: str) -> frozenset[Phrase]:
    """Ways to begin asking for something. Where a lesson uses one, any will do."""
    return frozenset(
        phrase(" ".join(parts), language)
        for first, second in _REQUESTS[language]
        for parts in product(first.split("|"), second.split("|"))
    )


def without_courtesies(
    words: Phrase, language: str, *, start: bool = True, end: bool = True
) -> Phrase:
    for polite in sorted(courtesies(language), key=len, reverse=True):
        if start and words[: len(polite)] == polite:
            return without_courtesies(words[len(polite) :], language, start=start, end=end)
        if end and words[-len(polite) :] == polite:
            return without_courtesies(words[: -len(polite)], language, start=start, end=end)
    return words


def with_plain_articles(words: Phrase) -> Phrase:
    return tuple(_AS_ARTICLE.get(word, word) for word in words)


def without_emphasis(words: Phrase) -> Phrase:
    """None stands between an article and its noun, so one that does is left to be noticed."""
    pairs = pairwise(("", *words))
    return tuple(word for before, word in pairs if word not in _EMPHASIS or before in ARTICLES)
