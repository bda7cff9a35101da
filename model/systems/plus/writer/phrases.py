"""The runs of pieces that each setting's training stories hold. They never hold "2.4 children"."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ....text.codec import END, UNKNOWN
from ....text.equation_pieces import OPERATOR, class_kind
from .codec import FIRST_SLOT, FIRST_UNKNOWN, FIRST_WORD

Ids = NDArray[np.int64]
CONTEXT = 3  # pieces before the last of a run
_PIECE_BITS, _HASH_BITS = 16, 46
_PRIME = 1_000_003


def word_classes(equations: Sequence[Sequence[int]], size: int) -> Ids:
    """Each piece as phrases count it: a slot or an unknown becomes the kind of its value; one that is lacking, none."""
    classes = np.arange(size)
    classes[FIRST_SLOT:FIRST_WORD] = UNKNOWN
    for piece, kind, number_class in equations:
        if kind != OPERATOR:
            classes[piece] = (FIRST_SLOT if piece < FIRST_UNKNOWN else FIRST_UNKNOWN) + class_kind(number_class)
    return classes


def phrases_in(pieces: Sequence[int], classes: Ids, scenario: str) -> list[int]:
    padded = classes[[*[END] * CONTEXT, *pieces]].tolist()
    return [_opening(scenario, padded[at : at + CONTEXT]) + padded[at + CONTEXT] for at in range(len(pieces))]


def continuations(phrases: Ids, written: Sequence[int], classes: Ids, scenario: str) -> NDArray[np.bool_]:
    """For each piece of the vocabulary, whether it can come next. `phrases` are sorted."""
    start = _opening(scenario, classes[[*[END] * CONTEXT, *written][-CONTEXT:]].tolist())
    low, high = phrases.searchsorted([start, start + (1 << _PIECE_BITS)])
    follows = np.zeros(len(classes), dtype=np.bool_)
    follows[phrases[low:high] - start] = True
    return follows[classes]


def _opening(scenario: str, before: Sequence[int]) -> int:
    """A hash in the high bits, so that the runs which start alike lie together."""
    value = zlib.crc32(scenario.encode())
    for piece in before:
        value = (value * _PRIME + piece) % (1 << _HASH_BITS)
    return value << _PIECE_BITS
