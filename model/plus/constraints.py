"""What the writer may say next."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from ..stories.task import Task
from ..text.codec import END, UNKNOWN
from .script import ANSWER, FIRST_SLOT, FIRST_UNKNOWN, FIRST_WORD, UNPAIRED, ScriptCodec

Ids = NDArray[np.int64]
_BITS = 20
_COMMANDS = ("find", "work", "calculate", "determine")


def word_classes(task: Task, size: int) -> Ids:
    """Each piece as phrases count it: a slot or an unknown becomes the kind of its value; one the task lacks, none."""
    assert task.solution is not None
    classes = np.arange(size)
    classes[FIRST_SLOT:FIRST_WORD] = UNKNOWN
    for first, values in ((FIRST_SLOT, task.slots), (FIRST_UNKNOWN, [task.solution[it] for it in task.unknowns])):
        classes[first : first + len(values)] = [first + _kind(value) for value in values]
    return classes


def phrases_in(pieces: Sequence[int], classes: Ids) -> Ids:
    """Every run of three pieces, each packed into one integer."""
    padded = classes[[END, END, *pieces]]
    return (padded[:-2] << 2 * _BITS) + (padded[1:-1] << _BITS) + padded[2:]


class Constraints:
    """`phrases` are those of the training stories, sorted. They never hold "2.4 children"."""

    def __init__(self, codec: ScriptCodec, task: Task, phrases: Ids | None) -> None:
        self.classes, self.phrases = word_classes(task, len(codec.vocabulary)), phrases
        self.sayable = (self.classes != UNKNOWN) & (self.classes != UNPAIRED)
        self.question, self.stop, self.times = (codec.ids.get(piece, UNKNOWN) for piece in ("?", ".", "<times>"))
        self.commands = {codec.ids[word] for word in _COMMANDS if word in codec.ids}
        self.at_most_one = {FIRST_SLOT + at for at, value in enumerate(task.slots) if value <= 1}

    def allowed(self, written: list[int], required: Iterable[int]) -> NDArray[np.bool_]:
        """The text ends only after a question, and once it has mentioned each of the `required` slots."""
        allowed = self.sayable.copy()
        has_ended = ANSWER in written
        allowed[slice(FIRST_SLOT, FIRST_UNKNOWN) if has_ended else slice(FIRST_UNKNOWN, FIRST_WORD)] = False
        if self.phrases is None:
            return allowed
        first, second = self.classes[[END, END, *written][-2:]]
        start = (first << 2 * _BITS) + (second << _BITS)
        low, high = self.phrases.searchsorted([start, start + (1 << _BITS)])
        follows = np.zeros_like(allowed)
        follows[self.phrases[low:high] - start] = True
        allowed &= follows[self.classes]
        allowed[END] &= has_ended
        if allowed[ANSWER]:
            allowed[ANSWER] = not has_ended and self._asks(written) and set(required) <= set(written)
        if written and written[-1] in self.at_most_one:
            allowed[self.times] = False
        return allowed

    def _asks(self, written: list[int]) -> bool:
        starts = [at + 1 for at, piece in enumerate(written[:-1]) if piece == self.stop]
        return written[-1:] == [self.question] or (bool(starts) and written[starts[-1]] in self.commands)


def _kind(value: Fraction) -> int:
    if value <= 0:
        return 0
    if value.denominator == 1:
        return 1
    return 4 if 10_000 % value.denominator else 2 if value < 1 else 3
