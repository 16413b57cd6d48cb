"""Questions that a caller puts in place of an answer, or after one."""

from app.language.lexicon import LEXICONS
from app.language.words import Phrases, Span, Words

_WHEN = "when is|when's|when was|what time is|what time was|what day is|what day was|"
_WHEN += "what date is|cuándo es|cuándo era|a qué hora es|a qué hora era|qué día es|qué día era"
_FACT = Phrases(
    f"{_WHEN}|where is|where's|where was|who is|who was|what was|which day|how much is|"
    "how much was|dónde es|dónde era|cuánto es|cuánto era|cuál era"
)
ASKS_WHEN = Phrases(_WHEN)
ASKS_AGAIN = Phrases("again|was|did you say|era|otra vez|has dicho|ha dicho")
WHAT_IS_FREE = Phrases(
    "what do you have|what have you got|what you have|what you've got|what is available|"
    "what's available|what is free|what's free|what's open|what is open|what are the options|"
    "what are my options|what times|which times|what days|which days|what slots|availability|"
    "openings|anything available|anything free|when are you free|when can you|any time|anytime|"
    "any day|whenever|earliest|soonest|first available|next available|as soon as possible|"
    "i don't mind|doesn't matter|you choose|you pick|i'm flexible|qué tienes|qué tiene|qué tienen|"
    "qué tenéis|qué hay|qué horas|qué días|qué huecos|disponibilidad|cualquier hora|cualquier día|"
    "cuando sea|lo antes posible|cuanto antes|lo más pronto|primer hueco|lo primero que|me da igual"
)


def asks_for_a_fact(words: Words) -> bool:
    """As "when is it?" does, and "when can I come?" does not."""
    return bool(_FACT.find(words))


def closing_question(words: Words) -> str | None:
    """What is asked after something else was said: "Yes. Where do I park?"."""
    starts = [span.start for each in LEXICONS.values() for span in each.question.find(words)]
    starts += [i for i in range(len(words)) if "¿" in words.before(i)]
    first = min(starts, default=0)
    return words.written(Span(first, len(words))) + "?" if first else None
