"""The phrases that each scenario's training stories hold, to which the writer is confined.

A *phrase* is a run of four pieces, in which a number counts only as its kind: whole, exact to the cent, and so on. No
training story has a decimal before "children", so the writer can't write "2.4 children".

A phrase is stored as one integer. Its high bits are a hash of the scenario and the first three pieces, and its low bits
are the last piece. So in a sorted array, all that can follow three pieces lies together.
"""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ....text.codec import END, UNKNOWN
from ....text.equation_pieces import OPERATOR, class_kind
from .codec import FIRST_SLOT, FIRST_UNKNOWN, FIRST_WORD

Ids = NDArray[np.int64]

_PREFIX_LENGTH = 3
_PADDING = [END] * _PREFIX_LENGTH  # the prefix of a text's first piece
_PIECE_BITS = 16
_HASH_BITS = 46
_HASH_MULTIPLIER = 1_000_003


def word_classes(equations: Sequence[Sequence[int]], size: int) -> Ids:
    """Return what each of the vocabulary's `size` pieces counts as in a phrase, given these encoded equations.

    A word counts as itself. A slot or an unknown counts as the kind of its value, or as UNKNOWN if the equations lack
    it. The kinds borrow the ids of the first few slots and unknowns.
    """
    classes = np.arange(size)
    classes[FIRST_SLOT:FIRST_WORD] = UNKNOWN
    for piece, symbol_type, number_class in equations:
        if symbol_type == OPERATOR:
            continue
        first_class = FIRST_SLOT if piece < FIRST_UNKNOWN else FIRST_UNKNOWN
        classes[piece] = first_class + class_kind(number_class)
    return classes


def phrases_in(pieces: Sequence[int], classes: Ids, scenario: str) -> list[int]:
    """Return the phrase that ends at each piece of a text."""
    padded = classes[[*_PADDING, *pieces]].tolist()
    phrases = []
    for start in range(len(pieces)):
        last = start + _PREFIX_LENGTH
        phrases.append(_prefix_bits(scenario, padded[start:last]) + padded[last])
    return phrases


def continuations(phrases: Ids, written: Sequence[int], classes: Ids, scenario: str) -> NDArray[np.bool_]:
    """Return, for each piece of the vocabulary, whether writing it next completes one of the sorted `phrases`."""
    prefix = [*_PADDING, *written][-_PREFIX_LENGTH:]
    prefix_bits = _prefix_bits(scenario, classes[prefix].tolist())
    start, end = phrases.searchsorted([prefix_bits, prefix_bits + (1 << _PIECE_BITS)])
    following_classes = phrases[start:end] - prefix_bits
    can_follow = np.zeros(len(classes), dtype=np.bool_)
    can_follow[following_classes] = True
    return can_follow[classes]


def _prefix_bits(scenario: str, prefix: Sequence[int]) -> int:
    """Return the high bits of every phrase that starts with this prefix, with zeros in the low bits."""
    value = zlib.crc32(scenario.encode())
    for piece in prefix:
        value = (value * _HASH_MULTIPLIER + piece) % (1 << _HASH_BITS)
    return value << _PIECE_BITS
