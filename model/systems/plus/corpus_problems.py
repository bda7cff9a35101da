"""A corpus's own problems as stories for disk-plus, where new numbers can go in without changing what they say."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import islice, pairwise
from statistics import fmean

from ...algebra import EquationError, Solution, System, parse, shape, solve
from ...stories.corpus_index import CorpusIndex, Neighbour
from ...text.agreement import agree
from ...text.slots import SLOT_PIECES, spell
from ...text.tokens import tokenize

_WITNESSES, _CANDIDATES = 60, 30
_TEMPERATURE = 3.0  # chosen on the validation split
_IDIOMATIC = 3  # "one of them", "two numbers": up to here, a number in words may be no quantity


class CorpusProblems:
    """What a corpus says about one system of equations."""

    def __init__(self, corpus_index: CorpusIndex, system: System) -> None:
        self._shape = shape(system)
        self._neighbours = corpus_index.neighbours(self._shape)
        nearest = self._neighbours[:_WITNESSES]
        weights = [math.exp((nearest[0].distance - it.distance) / _TEMPERATURE) for it in nearest]
        self._witnesses = [(_phrases(it.text), weight) for it, weight in zip(nearest, weights, strict=True)]
        self._usual_size = fmean([phrases.total() for phrases, _ in self._witnesses], weights) if nearest else 1

    def retold(self, solutions: list[Solution]) -> list[tuple[str, str]]:
        """The texts and ids of the problems that stay right, the most typical first."""
        same, kind = (it for it in self._neighbours if it.corpus_problem.shape == self._shape.text), _kind(solutions)
        sound = (it for it in same if _keeps_its_meaning(it) and _admits(it.corpus_problem.equations, kind))
        candidates = {agree(it.text): it.corpus_problem.id for it in islice(sound, _CANDIDATES)}
        return sorted(candidates.items(), key=lambda found: -self.typicality(found[0]))

    def typicality(self, text: str) -> float:
        """How many words and word pairs it shares with the nearest problems. Being short earns nothing."""
        own = _phrases(text)
        shared = sum(weight * (own & other).total() for other, weight in self._witnesses)
        return shared / max(own.total(), self._usual_size)


def _keeps_its_meaning(neighbour: Neighbour) -> bool:
    """Each number that changes has one successor of its kind, and the text states it just where the equations do."""
    corpus_problem, new = neighbour.corpus_problem, dict(neighbour.renumbering)
    mentions: dict[Fraction, list[str]] = {}
    for slot, form in (SLOT_PIECES[piece] for piece in corpus_problem.pieces if piece in SLOT_PIECES):
        mentions.setdefault(corpus_problem.slots[slot], []).append(form)
    if any(new[old] != value for old, value in neighbour.renumbering) or not mentions.keys() <= new.keys():
        return False
    for old, value in new.items():
        forms = mentions.get(old, [])
        is_stated = 0 < len(forms) <= corpus_problem.values.count(old) and not (old <= _IDIOMATIC and "word" in forms)
        is_alike = (old.denominator > 1 or value.denominator == 1) and (old < 1) == (value < 1)
        if old != value and not (is_stated and is_alike and all(spell(value, form) for form in forms)):
            return False
    return True


def _kind(solutions: Sequence[Solution]) -> tuple[int, bool, bool]:
    """How many solutions are positive, and whether all are rational, and whole."""
    values = [value for solution in solutions for value in solution.values()]
    positive = sum(all(value.number > 0 for value in solution.values()) for solution in solutions)
    is_rational = all(value.is_rational for value in values)
    return positive, is_rational, is_rational and all(value.number.denominator == 1 for value in values)


@lru_cache(maxsize=20_000)
def _admits(equations: str, kind: tuple[int, bool, bool]) -> bool:
    try:
        own = _kind(solve(parse(equations)))
    except EquationError:
        return False
    return all(theirs >= mine for theirs, mine in zip(kind, own, strict=True))


def _phrases(text: str) -> Counter[tuple[str, ...]]:
    words = [word.lower() for word in tokenize(text).words]
    return Counter([*((word,) for word in words), *pairwise(words)])
