"""Which pieces the writer may write next."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ....algebra.expressions import Number
from ....stories.index import Match, parse_pattern
from ....stories.task import Task
from ....text.codec import END, UNKNOWN
from .codec import ANSWER, FIRST_SLOT, FIRST_UNKNOWN, FIRST_WORD, UNPAIRED, WriterCodec
from .phrases import Ids, continuations, word_classes

_COMMANDS = ("find", "work", "calculate", "determine")  # a sentence that starts with one of these is a question


class Constraints:
    """The rules for rewriting one retrieved story for one task.

    `phrases` are the training phrases of `phrases.py`. Without them, only what can't be printed is forbidden.
    """

    def __init__(self, codec: WriterCodec, task: Task, match: Match, phrases: Ids | None) -> None:
        self.phrases = phrases
        self.scenario = match.entry.story.scenario
        self.classes = word_classes(codec.encode_equations(task), size=len(codec.vocabulary))
        self.printable = (self.classes != UNKNOWN) & (self.classes != UNPAIRED)

        self.question_mark = codec.ids.get("?", UNKNOWN)
        self.full_stop = codec.ids.get(".", UNKNOWN)
        self.times_form = codec.ids.get("<times>", UNKNOWN)
        self.commands = {codec.ids[word] for word in _COMMANDS if word in codec.ids}

        self.required_slots = _required_slots(match, task)
        self.mention_limits = _mention_limits(match, task)
        self.slots_up_to_one = set()
        for slot, value in enumerate(task.slots):
            if value <= 1:
                self.slots_up_to_one.add(FIRST_SLOT + slot)

    def allowed(self, written: Sequence[int]) -> NDArray[np.bool_]:
        """Return, for each piece of the vocabulary, whether it can follow the pieces written so far."""
        allowed = self.printable.copy()
        text_has_ended = ANSWER in written
        if text_has_ended:
            allowed[FIRST_SLOT:FIRST_UNKNOWN] = False  # numbers belong in the text
        else:
            allowed[FIRST_UNKNOWN:FIRST_WORD] = False  # unknowns belong after it
        if self.phrases is None:
            return allowed

        allowed &= continuations(self.phrases, written=written, classes=self.classes, scenario=self.scenario)
        if not text_has_ended:
            allowed[END] = False
        if allowed[ANSWER]:
            allowed[ANSWER] = not text_has_ended and self._is_complete(written)
        for slot, limit in self.mention_limits.items():
            if allowed[slot] and written.count(slot) >= limit:
                allowed[slot] = False
        if written and written[-1] in self.slots_up_to_one:
            allowed[self.times_form] = False  # no "0.5 times as many"
        return allowed

    def _is_complete(self, written: Sequence[int]) -> bool:
        """Return whether the text ends with a question, and has mentioned each number that it must."""
        return self._ends_with_question(written) and self.required_slots <= set(written)

    def _ends_with_question(self, written: Sequence[int]) -> bool:
        if written[-1] == self.question_mark:
            return True
        for position in reversed(range(len(written) - 1)):
            if written[position] == self.full_stop:
                return written[position + 1] in self.commands
        return False


def _required_slots(match: Match, task: Task) -> set[int]:
    """Return the slots that the text must mention: all but 0, 1 and what the story implies, such as a rectangle's 2."""
    pattern, slot_markers = parse_pattern(match.entry.story.pattern)
    implied = {Fraction(0), Fraction(1)}
    for node in pattern.nodes():
        if isinstance(node, Number) and node.value not in slot_markers:
            implied.add(node.value)
    for bound in match.binding.values():
        if not isinstance(bound, str) and bound > 1:
            implied.discard(bound)  # the story also states this number

    required = set()
    for slot, value in enumerate(task.slots):
        if value not in implied:
            required.add(FIRST_SLOT + slot)
    return required


def _mention_limits(match: Match, task: Task) -> Counter[int]:
    """Return how often each slot may be mentioned.

    A composed story mentions a number as often as the equations hold it. Other stories have no limits.
    """
    limits: Counter[int] = Counter()
    is_composed = bool(match.entry.number_kind)
    if is_composed:
        for node in task.system.nodes():
            if isinstance(node, Number):
                limits[FIRST_SLOT + task.slots.index(node.value)] += 1
    return limits
