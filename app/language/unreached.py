"""Hearing that a call has found the wrong person, or a bad moment.

By grammar, as a request for no calls is: it ends the call, and "she's not home" is very close in
meaning to "I'm not home on Friday".
"""

import re

from app.language.words import split

_THEY = r"(?:hes|shes|theyre|(?!(?:it|that|this|there|order|parcel) )\w+ (?:is|are))"
_ARE_NOT = rf"(?:{_THEY} not|(?:he|she|they) (?:isnt|arent))"
_CALL = "(?:call|ring|phone|try)(?: me| us| him| her)?"
_LATER = "(?:later(?: on)?|tomorrow|tonight|(?:some ?)?(?:an)?other (?:time|day)|in an? \\w+)"
_LUEGO = "(?:luego|mas tarde|despues|manana|otro dia|en otro momento|en un rato)"
_FORMS = {
    "wrong_number": (
        r"(?:^|(?:youve|you have|you got|got|is|its|be|dialled|dialed|called|reached|sorry) )"
        r"(?:the |a )?wrong (?:number|person|house)",
        r"(?:no one|nobody) (?:here )?(?:by|of|with) that name",
        r"(?:he|she|they) (?:doesnt|dont|does not|do not|no longer) lives? here",
        r"(?:numero|persona) equivocad[oa]",
        r"(?:se han?|te has|os habeis) (?:equivocado|confundido) de (?:numero|persona|telefono)",
        r"^se (?:ha equivocado|equivoca)",
        r"(?:aqui no vive(?: nadie)?|no vive aqui)",
    ),
    "not_available": (
        rf"{_ARE_NOT} (?:at home|home|here|around)",
        r"(?:hes|shes|(?:he|she) is) (?:not in|not available|out|away|at work|asleep|unavailable)",
        r"(?:he|she) (?:isnt (?:in|available)|(?:cant|cannot) come to the phone)",
        r"(?:hes|shes|he has|she has) (?:just )?(?:gone|stepped|popped) out",
        r"no (?:esta|se encuentra) (?:en casa|aqui)",
        r"(?:^|(?:el|ella|ahora|mismo) )(?:no (?:esta|se encuentra)|ha salido)",
        r"no (?:se puede poner|puede ponerse)",
    ),
    "call_later": (
        rf"(?:^|(?:you|please|just|to) ){_CALL}(?: back(?: {_LATER})?|(?: again)? {_LATER})",
        r"(?:i (?:cant|cannot) (?:talk|speak)|(?:im|i am) (?:driving|in a meeting)$)",
        r"(?:now|this) (?:is not|isnt) a good (?:time|moment)",
        r"(?:im|i am) busy (?:right now|now|at the moment)",
        rf"(?:llam(?:a|e|en|ad)(?:me)?|(?:puedes?|pueden|podrias?)(?: volver a)? llamar(?:me)?) "
        rf"{_LUEGO}",
        r"(?:no puedo hablar|estoy (?:conduciendo|manejando|en una reunion)$)",
    ),
}
# Anything else that follows makes it a remark on another day or another matter.
_END = (
    "(?: (?:right now|just now|now|at the moment|today|here|any ?more|please|sorry|im afraid|mate"
    "|thanks|ahora|mismo|en este momento|hoy|por favor|lo siento))*(?:$| (?:can|could|im|i|try)\\b)"
)
_PATTERNS = {
    reason: re.compile(rf"\b(?:{'|'.join(forms)}){_END}") for reason, forms in _FORMS.items()
}
_AGREES = re.compile(r"(?:yes|yeah|yep|si)\b")
REASONS = tuple(_FORMS)


def why_unreached(text: str) -> str | None:
    """One of `REASONS`. After a yes it is only a remark, and the yes must not be lost."""
    clauses = [" ".join(split(clause)) for clause in re.split(r"[.,;:!?]", text)]
    found = (reason for reason, form in _PATTERNS.items() if any(map(form.search, clauses)))
    reason = next(found, None)
    return None if _AGREES.match(clauses[0]) and not {"but", "pero"} & {*split(text)} else reason
