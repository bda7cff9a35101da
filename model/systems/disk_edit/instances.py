"""The problems that disk-edit can start from: finding those that suit some equations, and aligning their slots."""

import random
from collections.abc import Container, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ...algebra.shapes import Shape
from ...networks.instance import Instance
from ...stories.corpus_index import CorpusIndex, CorpusProblem, Neighbour, as_neighbour
from ...stories.corpus_meaning import keeps_its_meaning
from ...stories.typicality import Typicality
from ...text.codec import MARKS, UNKNOWN
from ...text.rare_words import RareWordCodec
from ...text.slots import SLOT_PIECES, Slots, slot_piece
from .unfinished import common_words, words_of_pieces

SHORTLIST_SIZE = 12


@dataclass(frozen=True)
class GraphedProblem(CorpusProblem):
    """A problem with its Quantity Cell Graph, in the form that `Instance` has."""

    nodes: list[int]
    pos: list[int]
    edges: list[list[int]]


@dataclass(frozen=True)
class AlignedInstance:
    instance: Instance
    rare_words: list[str]
    fits: bool  # whether its text, with the new numbers, already says what the new equations say


def fits(neighbour: Neighbour, wanted: Shape) -> bool:
    return neighbour.corpus_problem.shape == wanted.text and keeps_its_meaning(neighbour)


def aligned(
    problem: GraphedProblem, wanted: Shape, slots: Slots, codec: RareWordCodec, align_slots: bool
) -> AlignedInstance:
    """Return the problem as an instance for equations of that shape and those slots."""
    neighbour = as_neighbour(problem, wanted)
    pieces = problem.pieces
    if align_slots:
        new_values = dict(reversed(neighbour.renumbering))
        pieces = [_aligned_piece(piece, problem=problem, new_values=new_values, slots=slots) for piece in pieces]
    rare_words = codec.rare_words_of(pieces)
    instance = Instance(
        id=problem.id,
        pieces=codec.encode_pieces(pieces, rare_words),
        nodes=problem.nodes,
        pos=problem.pos,
        edges=problem.edges,
    )
    return AlignedInstance(instance, rare_words=rare_words, fits=fits(neighbour, wanted))


def _aligned_piece(piece: str, problem: CorpusProblem, new_values: dict[Fraction, Fraction], slots: Slots) -> str:
    """Point a slot to the number that has its place in the new equations. One with no such place becomes unknown."""
    if piece not in SLOT_PIECES:
        return piece
    slot, form = SLOT_PIECES[piece]
    old_value = problem.slots[slot]
    if old_value in new_values:
        return slot_piece(slots.index(new_values[old_value]), form)
    is_an_exponent = old_value not in problem.values  # a shape keeps those
    if is_an_exponent and old_value in slots:
        return slot_piece(slots.index(old_value), form)
    return MARKS[UNKNOWN]


class InstanceIndex:
    def __init__(self, problems: Sequence[GraphedProblem]) -> None:
        self.problems = {problem.id: problem for problem in problems}
        self._corpus_index = CorpusIndex(problems)

    @cached_property
    def common_words(self) -> set[str]:
        return common_words([words_of_pieces(problem.pieces) for problem in self.problems.values()])

    def shortlist(self, wanted: Shape, same_shape: bool, barred: Container[str] = ()) -> list[GraphedProblem]:
        """Return the problems among which the matcher chooses: the nearest that fit, or else the nearest of all."""
        if not same_shape:
            ids = [problem_id for problem_id in self.problems if problem_id not in barred]
            drawn = random.Random(repr(wanted)).sample(ids, min(SHORTLIST_SIZE, len(ids)))
            return [self.problems[problem_id] for problem_id in drawn]

        nearest = []
        fitting = []
        for neighbour in self._corpus_index.neighbours(wanted):
            problem = self.problems[neighbour.corpus_problem.id]
            if problem.id in barred:
                continue
            nearest.append(problem)
            if fits(neighbour, wanted):
                fitting.append(problem)
            if len(fitting) == SHORTLIST_SIZE:
                break
        return fitting or nearest[:SHORTLIST_SIZE]

    def finalists(self, wanted: Shape, count: int) -> list[GraphedProblem]:
        """Return the shortlist. Where it fits, return only those whose words the nearest problems share most."""
        shortlist = self.shortlist(wanted, same_shape=True)
        if len(shortlist) <= count or not fits(as_neighbour(shortlist[0], wanted), wanted):
            return shortlist
        typicality = Typicality(self._corpus_index.neighbours(wanted))
        shortlist.sort(key=lambda problem: -typicality.of(as_neighbour(problem, wanted).text))
        return shortlist[:count]
