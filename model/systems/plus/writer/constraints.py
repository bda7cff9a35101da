"""What the writer may say next."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ....algebra.expressions import Number
from ....stories.index import Match, parse_pattern
from ....stories.task import Task
from ....text.codec import END, UNKNOWN
from .codec import ANSWER, FIRST_SLOT, FIRST_UNKNOWN, FIRST_WORD, UNPAIRED, WriterCodec
from .phrases import Ids, continuations, word_classes

_COMMANDS = ("find", "work", "calculate", "determine")


class Constraints:
    """For one task and one instance. Without `phrases`, only what can't be printed is forbidden."""

    def __init__(self, codec: WriterCodec, task: Task, match: Match, phrases: Ids | None) -> None:
        self.classes, self.phrases = word_classes(codec.encode_equations(task), len(codec.vocabulary)), phrases
        self.scenario, self.required = match.entry.story.scenario, _required(match, task)
        self.sayable = (self.classes != UNKNOWN) & (self.classes != UNPAIRED)
        self.question, self.stop, self.times = (codec.ids.get(piece, UNKNOWN) for piece in ("?", ".", "<times>"))
        self.commands = {codec.ids[word] for word in _COMMANDS if word in codec.ids}
        # A composed story mentions a number as often as the equations hold it.
        held = Counter(FIRST_SLOT + task.slots.index(it.value) for it in task.system.nodes() if isinstance(it, Number))
        self.most_mentions = held if match.entry.number_kind else {}
        self.at_most_one = {FIRST_SLOT + at for at, value in enumerate(task.slots) if value <= 1}

    def allowed(self, written: Sequence[int]) -> NDArray[np.bool_]:
        """The text ends only after a question, and once it has mentioned each number that it must."""
        allowed = self.sayable.copy()
        has_ended = ANSWER in written
        allowed[slice(FIRST_SLOT, FIRST_UNKNOWN) if has_ended else slice(FIRST_UNKNOWN, FIRST_WORD)] = False
        if self.phrases is None:
            return allowed
        allowed &= continuations(self.phrases, written, self.classes, self.scenario)
        allowed[END] &= has_ended
        for slot, most in self.most_mentions.items():
            allowed[slot] = allowed[slot] and written.count(slot) < most
        if allowed[ANSWER]:
            allowed[ANSWER] = not has_ended and self._asks(written) and self.required <= set(written)
        if written and written[-1] in self.at_most_one:
            allowed[self.times] = False
        return allowed

    def _asks(self, written: Sequence[int]) -> bool:
        starts = [at + 1 for at, piece in enumerate(written[:-1]) if piece == self.stop]
        return written[-1] == self.question or (bool(starts) and written[starts[-1]] in self.commands)


def _required(match: Match, task: Task) -> set[int]:
    """The slots of all numbers but 0, 1 and those that the story implies, such as a rectangle's 2."""
    pattern, slots = parse_pattern(match.entry.story.pattern)
    implied = {it.value for it in pattern.nodes() if isinstance(it, Number) and it.value not in slots} | {0, 1}
    implied -= {bound for bound in match.binding.values() if not isinstance(bound, str) and bound > 1}
    return {FIRST_SLOT + at for at, value in enumerate(task.slots) if value not in implied}
