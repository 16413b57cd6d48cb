"""Whether a caller who has paused has finished, judged by what was asked and what would follow."""

from datetime import datetime

from app.dialogue.commands import Command, Run
from app.dialogue.draft import Draft
from app.dialogue.exchange import Finality
from app.dialogue.fields import Digits, Email, Field, Spelled
from app.dialogue.finishing import Turn
from app.dialogue.memory import Memory
from app.dialogue.roster import Roster
from app.language.numbers import find_numbers
from app.language.trailing import trails_off
from app.language.words import Words, split

_OPENERS = ("no", "hello", "thanks", "wait", "cancel")
"""Actions whose words are as often the start of a sentence as the whole of one."""


class Pause:
    def __init__(self, roster: Roster, memory: Memory, text: str, now: datetime) -> None:
        self._memory, self._words = memory, Words(text)
        self._accepted = [split(answer.text) for answer in memory.expecting.like]
        self._draft = Draft(roster, memory, now) if memory.expecting.field else None
        self._asked = self._draft and self._draft.asked

    @property
    def is_unfinished(self) -> bool:
        """It is plain without deciding, so no model need be asked yet."""
        if self._words in self._accepted:
            return False
        return trails_off(self._words.text) or self._begins_an_answer or self._is_half_a_value

    def before(self, step: Turn | Command[object]) -> Finality:
        """`step` is the finished turn, or the first thing in it that cannot be undone."""
        pending = self._memory.pending
        if self._asked and _has_no_end(self._asked):
            return Finality.UNCLEAR
        if isinstance(step, Turn):
            return self._before_reply(step)
        # "Yes... but at nine" is no yes.
        if pending and pending.stage == "read_back":
            return Finality.OPEN_ENDED
        return self._before_tool(step) if isinstance(step, Run) else Finality.WHOLE

    def _before_reply(self, turn: Turn) -> Finality:
        before, after = self._memory.expecting, turn.memory.expecting
        lost = turn.stopped in ("unsure", "refused")
        if (lost or turn.reply.listening.unhurried) and self._ends_in_a_number and not self._asked:
            return Finality.UNFINISHED
        if lost:
            return Finality.UNCLEAR
        # What would be asked for next may be what they are about to say.
        lacking = after.field and before.field in (None, after.field)
        opener = any(action["tool"] in _OPENERS for action in turn.actions)
        return Finality.OPEN_ENDED if lacking or opener or self._is_no else Finality.WHOLE

    def _before_tool(self, run: Run) -> Finality:
        expecting = self._memory.expecting
        if self._accepted and run.tool.name == expecting.tool:
            if self._words in self._accepted:
                return Finality.OPEN_ENDED if self._begins_an_answer else Finality.WHOLE
            short = len(self._words) < min(map(len, self._accepted))
            return Finality.UNFINISHED if short else Finality.UNCLEAR
        unsaid = [
            argument.field
            for name, argument in run.tool.arguments.items()
            if argument.field.heard and name not in run.collected
        ]
        if any(field.unhurried for field in unsaid) and self._ends_in_a_number:
            return Finality.UNFINISHED
        lacking = unsaid and expecting.kind == "open"
        return Finality.OPEN_ENDED if lacking or self._is_no else Finality.WHOLE

    @property
    def _is_no(self) -> bool:
        return self._words in (("no",), ("nope",))

    @property
    def _begins_an_answer(self) -> bool:
        said = len(self._words)
        return any(len(answer) > said and answer[:said] == self._words for answer in self._accepted)

    @property
    def _ends_in_a_number(self) -> bool:
        numbers = find_numbers(self._words, self._memory.language)
        return any(number.span.stop == len(self._words) for number in numbers)

    @property
    def _is_half_a_value(self) -> bool:
        draft, asked = self._draft, self._asked
        if not (draft and asked and asked.unhurried and self._ends_in_a_number):
            return False
        scenes = (draft.scene(language, asked=True) for language in draft.agent.languages)
        return not any(asked.hear(self._words, scene) for scene in scenes)


def _has_no_end(field: Field) -> bool:
    """Any part of such a value is also a whole one."""
    return isinstance(field, Spelled | Email) or (isinstance(field, Digits) and not field.length)
