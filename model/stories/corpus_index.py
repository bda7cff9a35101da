"""Retrieval: the training problem whose equations are nearest, with the new numbers put in."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from difflib import SequenceMatcher, get_close_matches
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import Any

from ..algebra import System, parse
from ..algebra.shapes import Shape, shape
from ..text.english import write
from ..text.equation_pieces import number_class
from ..text.slots import SLOT_PIECES, slots_of, spell, to_pieces
from ..text.tokens import Tokens

_NEAR_SHAPES = 5
_SYMBOL = re.compile(r"v[0-9]+|#[*/]?|\S")  # a coefficient is not a constant

Renumbering = list[tuple[Fraction, Fraction]]  # a precedent's numbers, each with the one that takes its place


@dataclass(frozen=True)
class CorpusProblem:
    """A training problem, with slots for its equations' numbers. `numbers` are in the order of its shape."""

    id: str
    equations: str
    shape: str
    numbers: list[str]
    pieces: list[str]

    @classmethod
    def of(cls, name: str, system: System, tokens: Tokens) -> "CorpusProblem":
        found, pieces = shape(system), [*chain(*to_pieces(tokens, slots_of(system)))]
        return cls(name, str(system), found.text, [*map(str, found.numbers)], pieces)

    @cached_property
    def values(self) -> list[Fraction]:
        return [*map(Fraction, self.numbers)]

    @cached_property
    def slots(self) -> list[Fraction]:
        return slots_of(parse(self.equations))

    def renumbered(self, renumbering: Renumbering) -> str:
        """A number with no counterpart stays. One that its form can't express is written in digits."""
        new = dict(reversed(renumbering))
        slots, pieces = [new.get(value, value) for value in self.slots], []
        for piece in self.pieces:
            slot, form = SLOT_PIECES.get(piece, (0, ""))
            if form and spell(slots[slot], form) is None:
                pieces += [f"<n{slot}:digits>", *["times"] * (form == "twice")]
            else:
                pieces.append(piece)
        return write(pieces, slots, {})


@dataclass(frozen=True)
class Neighbour:
    corpus_problem: CorpusProblem
    renumbering: Renumbering
    distance: float

    @property
    def text(self) -> str:
        return self.corpus_problem.renumbered(self.renumbering)


class CorpusIndex:
    def __init__(self, precedents: Sequence[CorpusProblem]) -> None:
        self.precedents = precedents
        self._by_shape: dict[str, list[CorpusProblem]] = defaultdict(list)
        for corpus_problem in precedents:
            self._by_shape[corpus_problem.shape].append(corpus_problem)

    @classmethod
    def from_records(cls, records: Iterable[dict[str, Any]]) -> "CorpusIndex":
        return cls([CorpusProblem(**record) for record in records])

    def records(self) -> list[dict[str, Any]]:
        return [asdict(corpus_problem) for corpus_problem in self.precedents]

    def nearest(self, system: System) -> Neighbour:
        return self.neighbours(shape(system))[0]

    def neighbours(self, wanted: Shape) -> list[Neighbour]:
        """Those of the same shape, or failing that of the nearest shapes; the nearest first."""
        known = wanted.text in self._by_shape
        shapes = [wanted.text] if known else get_close_matches(wanted.text, self._by_shape, _NEAR_SHAPES, 0)
        return sorted((it for text in shapes for it in self._neighbours(wanted, text)), key=lambda it: it.distance)

    def _neighbours(self, wanted: Shape, text: str) -> list[Neighbour]:
        places, difference = _aligned(text, wanted.text)
        found = []
        for corpus_problem in self._by_shape.get(text, ()):
            pairs = [(corpus_problem.values[old], wanted.numbers[new]) for old, new in places]
            found.append(Neighbour(corpus_problem, pairs, 2 * difference + _number_distance(pairs)))
        return found


def _aligned(first: str, second: str) -> tuple[list[tuple[int, int]], int]:
    """The places of the numbers where two shapes read alike, and how many symbols they don't share."""
    old, new = _SYMBOL.findall(first), _SYMBOL.findall(second)
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    shared = [(start + at, other + at) for start, other, size in blocks for at in range(size)]
    places = [
        ("".join(old[:mine]).count("#"), "".join(new[:theirs]).count("#"))
        for mine, theirs in shared
        if "#" in old[mine]
    ]
    return places, len(old) + len(new) - 2 * len(shared)


def _number_distance(pairs: Renumbering) -> float:
    """Numbers should be alike in kind and size, and repeat in the same places."""
    distinct = dict.fromkeys(pairs)
    clashes = 2 * len(distinct) - len({old for old, _ in pairs}) - len({new for _, new in pairs})
    return 3 * clashes + sum(
        0.3 + 0.7 * (number_class(old) != number_class(new)) + 0.2 * abs(_size(old) - _size(new))
        for old, new in distinct
        if old != new
    )


def _size(value: Fraction) -> float:
    return math.log(value.numerator or 1) - math.log(value.denominator)
