"""A corpus's own problems as stories for disk-plus, where new numbers can go in without changing what they say.

The param `plus.precedents` turns this on.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ...algebra import EquationError, Solution, System, parse, shape, solve
from ...stories.corpus_index import CorpusIndex, Neighbour
from ...stories.corpus_meaning import keeps_its_meaning
from ...stories.typicality import Typicality
from ...text.agreement import agree

_MAX_CANDIDATES = 30


class _SolutionKind(NamedTuple):
    """What a story may rely on in its equations' solutions."""

    positive_count: int  # of the solutions in which every unknown is positive
    is_rational: bool
    is_whole: bool


class CorpusNeighbours:
    """The problems of a corpus that are nearest to one system of equations."""

    def __init__(self, corpus_index: CorpusIndex, system: System) -> None:
        self._shape = shape(system)
        self._neighbours = corpus_index.neighbours(self._shape)
        self.typicality = Typicality(self._neighbours)

    def renumbered(self, solutions: list[Solution]) -> list[tuple[str, str]]:
        """Return the new text and the id of each problem that stays right with the new numbers, most typical first."""
        ids_by_text = {}
        for neighbour in islice(self._sound_neighbours(solutions), _MAX_CANDIDATES):
            ids_by_text[agree(neighbour.text)] = neighbour.corpus_problem.id
        texts = sorted(ids_by_text, key=self.typicality.of, reverse=True)
        return [(text, ids_by_text[text]) for text in texts]

    def _sound_neighbours(self, solutions: list[Solution]) -> Iterator[Neighbour]:
        """Yield the problems of the same shape that stay right with the new numbers, nearest first."""
        solution_kind = _solution_kind(solutions)
        for neighbour in self._neighbours:
            problem = neighbour.corpus_problem
            if problem.shape != self._shape.text:
                continue
            if keeps_its_meaning(neighbour) and _admits(problem.equations, solution_kind):
                yield neighbour


def _solution_kind(solutions: Sequence[Solution]) -> _SolutionKind:
    positive_count = 0
    is_rational = True
    is_whole = True
    for solution in solutions:
        if all(value.number > 0 for value in solution.values()):
            positive_count += 1
        for value in solution.values():
            if not value.is_rational:
                is_rational = False
            if not value.is_rational or value.number.denominator != 1:
                is_whole = False
    return _SolutionKind(positive_count=positive_count, is_rational=is_rational, is_whole=is_whole)


@lru_cache(maxsize=20_000)
def _admits(equations: str, new_kind: _SolutionKind) -> bool:
    """Return whether the new solutions are at least as positive, rational and whole as those of the old equations."""
    try:
        old_kind = _solution_kind(solve(parse(equations)))
    except EquationError:
        return False
    if old_kind.is_rational and not new_kind.is_rational:
        return False
    if old_kind.is_whole and not new_kind.is_whole:
        return False
    return new_kind.positive_count >= old_kind.positive_count
