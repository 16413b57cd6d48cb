"""Text spelled letter by letter, and email addresses."""

import re

from app.language.common import COMMON
from app.language.mentions import Mention
from app.language.numbers import find_numbers
from app.language.words import Phrases, Span, Words, split

_RADIO = split(
    """alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike
    november oscar papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu"""
)
_NAMES = {
    "en": "ay:a bee:b be:b see:c sea:c dee:d ee:e eff:f gee:g aitch:h eye:i jay:j kay:k el:l "
    "ell:l em:m en:n oh:o pee:p pea:p queue:q cue:q are:r ess:s tee:t tea:t you:u vee:v ex:x why:y "
    "zed:z zee:z",
    "es": "be:b ce:c de:d efe:f ge:g hache:h jota:j ka:k ele:l eme:m ene:n pe:p cu:q erre:r ere:r "
    "ese:s te:t uve:v equis:x ye:y zeta:z ceta:z",
}
_LETTERS = {
    language: {word: word[0] for word in _RADIO} | dict(pair.split(":") for pair in names.split())
    for language, names in _NAMES.items()
}
_TWO_WORDS = {
    ("double", "you"): "w",
    ("uve", "doble"): "w",
    ("i", "griega"): "y",
    ("x", "ray"): "x",
}
_AS_IN = Phrases("as in|for|like|de|como en|como")
SIGNS = {
    "en": {"@": "at", ".": "dot", "_": "underscore", "-": "dash", "+": "plus"},
    "es": {"@": "arroba", ".": "punto", "_": "guion bajo", "-": "guion", "+": "más"},
}
_ADDRESS = re.compile(r"(?<![\w.])[a-z0-9_%+-]+(\.[a-z0-9_%+-]+)*@([a-z0-9-]+\.)+[a-z]{2,}\b")
_PREAMBLE = re.compile(r"^.*?\b(?:is|it's|its|es|be|use|to|a(?= \w{2}))\b[\s,:]+(?=.*\w.*@)", re.I)


def find_spelled(words: Words, language: str, *, asked: bool) -> list[Mention[str]]:
    """Runs of letters and digits, in capitals."""
    numbers = {number.span.start: number for number in find_numbers(words, language)}
    runs: list[list[tuple[str, Span, bool]]] = [[]]
    i, times = 0, 1
    while i < len(words):
        word, length, single = words[i], 1, True
        piece = _TWO_WORDS.get((word, words.at(i + 1)))
        if piece:
            length = 2
        elif word in ("double", "doble"):
            times, i = 2, i + 1
            continue
        elif i in numbers and not numbers[i].ordinal:
            piece, length = numbers[i].digits, len(numbers[i].span)
        elif len(word) == 1:
            piece = words.written(Span(i, i + 1))
        elif word in _LETTERS[language] and (word not in COMMON or runs[-1]):
            piece = _LETTERS[language][word]
        elif word not in COMMON or (runs[-1] and len(word) < 3):
            # Recognisers join some of the letters into short made-up words.
            glued = not words.before(i + 1) or (i and not words.before(i))
            piece, single = (word if len(word) <= 4 or glued or len(words) == 1 else None), False
        example = _AS_IN.at(words, i + length)
        if (
            piece
            and example
            and len(words.at(i + length + example)) > 2
            and words.at(i + length + example)[0] == piece.lower()
        ):
            length += example + 1
        if piece:
            runs[-1].append((piece * times, Span(i - times + 1, i + length), single))
        elif runs[-1]:
            runs.append([])
        i, times = i + length, 1
    return [_joined(run) for run in map(_trimmed, runs) if _is_spelling(run, words, asked)]


def _trimmed(run: list[tuple[str, Span, bool]]) -> list[tuple[str, Span, bool]]:
    """Without the word itself, in "Tom, T O M"."""
    whole = len(run) > 2 and "".join(piece for piece, _, _ in run[1:]).lower() == run[0][0].lower()
    return run[1:] if whole else run


def _is_spelling(run: list[tuple[str, Span, bool]], words: Words, asked: bool) -> bool:
    singles = sum(single for _, _, single in run)
    if not asked:
        return singles >= 3 and singles == len(run) and any(p.isalpha() for p, _, _ in run)
    return bool(run) and (
        singles >= 2 or len(run) == len(words) == 1 or any(p.isdigit() for p, _, _ in run)
    )


def _joined(run: list[tuple[str, Span, bool]]) -> Mention[str]:
    text = "".join(piece for piece, _, _ in run).upper()
    return Mention(text, Span(run[0][1].start, run[-1][1].stop))


def find_emails(words: Words, language: str, *, asked: bool) -> list[Mention[str]]:
    text = words.text.lower()
    if written := _ADDRESS.search(text):
        span = next(iter(Phrases(written[0]).find(words)), Span(0, len(words)))
        return [Mention(written[0], span)] if is_email(written[0]) else []
    if asked or {"email", "mail", "correo"} & set(words):
        spoken = {
            **SIGNS[language],
            "-": "(?:dash|hyphen|gui[oó]n)",
            "_": "(?:underscore|gui[oó]n bajo)",
        }
        for sign in "_@.-+":
            text = re.sub(rf"\b{spoken[sign]}\b", sign, text)
        text = _PREAMBLE.sub("", text) if "@" in text else ""
        inner = Words(text)
        text = inner.replaced(
            (n.span, n.digits) for n in find_numbers(inner, language) if not n.ordinal
        )
        local, _, domain = text.rpartition("@")
        # The domain ends with its last dotted part: what follows is talk.
        ending = re.match(r"[\w\s,-]+(?:\.\s*(?:\w(?:\s\w\b)+|\w+)[\s,]*?(?=\.|\W|$)\s*)+", domain)
        address = re.sub(r"[\s,]", "", f"{local}@{ending[0] if ending else ''}")
        return [Mention(address, Span(0, len(words)))] if is_email(address) else []
    return []


def is_email(text: str) -> bool:
    return len(text) <= 254 and bool(_ADDRESS.fullmatch(text.lower()))


def say_letters(text: str) -> str:
    return ", ".join(text.upper())


def say_email(address: str, language: str) -> str:
    local, domain = address.split("@")
    signs = SIGNS[language]
    letters = " ".join(signs.get(letter, letter.upper()) for letter in local)
    return f"{letters}, {signs['@']} " + re.sub(r"[.-]", lambda sign: f" {signs[sign[0]]} ", domain)
