"""Retrieval from a corpus: the training problem whose equations are nearest, with the new numbers put in."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from difflib import SequenceMatcher, get_close_matches
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any

from ..algebra import System, parse
from ..algebra.shapes import Shape, shape
from ..common.errors import UserError
from ..text.english import write
from ..text.equation_pieces import number_class
from ..text.slots import SLOT_PIECES, slots_of, spell, to_pieces
from ..text.tokens import Tokens

_NEAR_SHAPES = 5  # searched when the corpus lacks the wanted shape

# One symbol of a shape. A number keeps a following * or /, so that a coefficient never aligns with a constant.
_SYMBOL = re.compile(r"v[0-9]+|#[*/]?|\S")

# What a neighbour's distance is made of.
_UNSHARED_SYMBOL_COST = 2
_CLASH_COST = 3  # for a number that gets two replacements, or two numbers that get the same one
_CHANGED_NUMBER_COST = 0.3
_CHANGED_CLASS_COST = 0.7
_LOG_SIZE_COST = 0.2

Renumbering = list[tuple[Fraction, Fraction]]  # a corpus problem's numbers, each with the one that takes its place


@dataclass(frozen=True)
class CorpusProblem:
    """A training problem of the corpus that can be given new numbers."""

    id: str
    equations: str
    shape: str
    numbers: list[str]  # one for each # of the shape, in its order
    pieces: list[str]  # the text, with a slot such as <n0:digits> wherever it states a number of the equations

    @classmethod
    def of(cls, name: str, system: System, tokens: Tokens) -> "CorpusProblem":
        system_shape = shape(system)
        numbers = [str(number) for number in system_shape.numbers]
        pieces = []
        for token_pieces in to_pieces(tokens, slots_of(system)):
            pieces.extend(token_pieces)
        return cls(id=name, equations=str(system), shape=system_shape.text, numbers=numbers, pieces=pieces)

    @cached_property
    def values(self) -> list[Fraction]:
        """The `numbers`, parsed."""
        return [Fraction(number) for number in self.numbers]

    @cached_property
    def slots(self) -> list[Fraction]:
        """The numbers that the slots of `pieces` point to."""
        return slots_of(parse(self.equations))

    def renumbered(self, renumbering: Renumbering) -> str:
        """Return the text with new numbers.

        A number with no replacement stays, and one with several takes the first. A replacement that the slot's form
        can't express is written in digits.
        """
        replacements = dict(reversed(renumbering))
        slots = [replacements.get(value, value) for value in self.slots]

        pieces = []
        for piece in self.pieces:
            if piece not in SLOT_PIECES:
                pieces.append(piece)
                continue
            slot, form = SLOT_PIECES[piece]
            if spell(slots[slot], form) is not None:
                pieces.append(piece)
                continue
            pieces.append(f"<n{slot}:digits>")
            if form == "twice":
                pieces.append("times")
        return write(pieces, slots, spellings={})


@dataclass(frozen=True)
class Neighbour:
    """A corpus problem, with the new numbers that bring it nearest to the wanted equations."""

    corpus_problem: CorpusProblem
    renumbering: Renumbering
    distance: float

    @property
    def text(self) -> str:
        return self.corpus_problem.renumbered(self.renumbering)


class CorpusIndex:
    """Finds a corpus's problems by the shape and the numbers of their equations."""

    def __init__(self, problems: Sequence[CorpusProblem]) -> None:
        self.problems = problems
        self._by_shape: dict[str, list[CorpusProblem]] = defaultdict(list)
        for problem in problems:
            self._by_shape[problem.shape].append(problem)

    @classmethod
    def from_records(cls, records: Iterable[dict[str, Any]]) -> "CorpusIndex":
        return cls([CorpusProblem(**record) for record in records])

    def records(self) -> list[dict[str, Any]]:
        """Return the problems as a checkpoint stores them."""
        return [asdict(problem) for problem in self.problems]

    def nearest(self, system: System) -> Neighbour:
        """Return the problem whose equations are most like these, or raise `UserError` if there is none."""
        if not self.problems:
            raise UserError("this model holds no problems to choose from; train it on a corpus with training pairs")
        return self.neighbours(shape(system))[0]

    def neighbours(self, wanted: Shape) -> list[Neighbour]:
        """Return the problems of the wanted shape, or failing that of the most similar shapes, nearest first."""
        if wanted.text in self._by_shape:
            shape_texts = [wanted.text]
        else:
            shape_texts = get_close_matches(wanted.text, self._by_shape, n=_NEAR_SHAPES, cutoff=0)

        neighbours: list[Neighbour] = []
        for shape_text in shape_texts:
            neighbours.extend(as_neighbour(problem, wanted) for problem in self._by_shape[shape_text])
        return sorted(neighbours, key=lambda neighbour: neighbour.distance)


def as_neighbour(problem: CorpusProblem, wanted: Shape) -> Neighbour:
    """Pair the problem's numbers with those in the same places of the wanted shape."""
    alignment = _align(problem.shape, wanted.text)
    renumbering = []
    for old_index, new_index in alignment.number_indices:
        renumbering.append((problem.values[old_index], wanted.numbers[new_index]))
    distance = _UNSHARED_SYMBOL_COST * alignment.unshared_symbols + _number_distance(renumbering)
    return Neighbour(corpus_problem=problem, renumbering=renumbering, distance=distance)


@dataclass(frozen=True)
class _Alignment:
    number_indices: list[tuple[int, int]]  # of each shared #, among the old shape's numbers and among the new one's
    unshared_symbols: int


@lru_cache(maxsize=1000)
def _align(old_shape: str, new_shape: str) -> _Alignment:
    """Pair the numbers of two shapes wherever the shapes read alike."""
    old_symbols = _SYMBOL.findall(old_shape)
    new_symbols = _SYMBOL.findall(new_shape)
    matcher = SequenceMatcher(a=old_symbols, b=new_symbols, autojunk=False)

    number_indices = []
    unshared_symbols = len(old_symbols) + len(new_symbols)
    for old_start, new_start, length in matcher.get_matching_blocks():
        unshared_symbols -= 2 * length
        for offset in range(length):
            if "#" in old_symbols[old_start + offset]:
                old_index = _count_numbers(old_symbols[: old_start + offset])
                new_index = _count_numbers(new_symbols[: new_start + offset])
                number_indices.append((old_index, new_index))
    return _Alignment(number_indices, unshared_symbols)


def _count_numbers(symbols: list[str]) -> int:
    return "".join(symbols).count("#")


def _number_distance(renumbering: Renumbering) -> float:
    """Return how far the new numbers are from the old: in class, in size, and in where they repeat."""
    distinct_pairs = dict.fromkeys(renumbering)
    old_numbers = {old for old, _ in distinct_pairs}
    new_numbers = {new for _, new in distinct_pairs}
    clashes = (len(distinct_pairs) - len(old_numbers)) + (len(distinct_pairs) - len(new_numbers))
    change_costs = [_change_cost(old, new) for old, new in distinct_pairs if old != new]
    return _CLASH_COST * clashes + sum(change_costs)


def _change_cost(old: Fraction, new: Fraction) -> float:
    cost = _CHANGED_NUMBER_COST
    if number_class(old) != number_class(new):
        cost += _CHANGED_CLASS_COST
    return cost + _LOG_SIZE_COST * abs(_log_size(old) - _log_size(new))


def _log_size(value: Fraction) -> float:
    """Return the value's logarithm, even when the value is too large for a float. Zero counts as 1."""
    return math.log(value.numerator or 1) - math.log(value.denominator)
