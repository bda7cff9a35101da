"""Whether a reading of a text asks what the equations answer, for other numbers as well as for these."""

import random
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import permutations

from ....algebra import EquationError, System, solve
from ....algebra.canonical import replace_leaves
from ....algebra.expressions import Number, Unknown
from .reader_input import Mention, ReaderInput
from .readings import Reading

_SOLVE_SECONDS = 0.5
_COMPARED_DIGITS = 30  # irrational solutions are known to 60
_NUDGE_UNIT = Fraction(1, 10**5)
_MAX_NUDGE_UNITS = 999  # so a number grows by less than 1%

Names = tuple[str, ...]


def asked_unknowns(reading: Reading, reader_input: ReaderInput, system: System) -> tuple[str, ...] | None:
    """Return the system's unknowns that the reading asks for, or None when it asks for anything else.

    Both are also solved with the text's numbers nudged, so that an answer that is equal by luck doesn't count: 4 - 2
    equals 4 / 2, but 4.01 - 2.01 does not equal 4.01 / 2.01.
    """
    candidates = list(permutations(system.unknowns, len(reading.asks)))
    candidates = matching_unknowns(candidates, system=system, answers=answers_of(reading.system, reading.asks))
    if not candidates:
        return None

    changes = nudged_numbers(reading.used, reader_input.mentions)
    nudged_answers = answers_of(with_numbers(reading.system, changes), reading.asks)
    candidates = matching_unknowns(candidates, system=with_numbers(system, changes), answers=nudged_answers)
    return candidates[0] if candidates else None


def matching_unknowns(candidates: list[Names], system: System, answers: set[tuple[Fraction, ...]]) -> list[Names]:
    """Return the candidates whose values in the system's solutions are just these answers."""
    if not answers:
        return []
    return [names for names in candidates if answers_of(system, names) == answers]


def answers_of(system: System, names: Names) -> set[tuple[Fraction, ...]]:
    """Return the values of these unknowns in each of the system's solutions."""
    answers = set()
    for solution in _solutions(system):
        answers.add(tuple(solution[name] for name in names))
    return answers


@lru_cache(maxsize=1000)
def _solutions(system: System) -> list[dict[str, Fraction]]:
    """Return the system's solutions, rounded for comparing. A system that can't be solved in time has none."""
    try:
        solutions = solve(system, seconds=_SOLVE_SECONDS)
    except EquationError:
        return []
    rounded = []
    for solution in solutions:
        rounded.append({name: round(value.number, _COMPARED_DIGITS) for name, value in solution.items()})
    return rounded


def with_numbers(system: System, changes: dict[Fraction, Fraction]) -> System:
    def change(leaf: Number | Unknown) -> Number | Unknown:
        if isinstance(leaf, Number):
            return Number(changes.get(leaf.value, leaf.value))
        return leaf

    return replace_leaves(system, change)


def nudged_numbers(used: Iterable[Fraction], mentions: Sequence[Mention]) -> dict[Fraction, Fraction]:
    """Return a new value for each number that a reading uses, and for each number that is derived from one.

    Equations may write "20% off" as 20, 0.2 or 0.8, and "half" as 0.5. All of those move with the mention.
    """
    nudged = {value: _nudge(value) for value in used}
    stated = dict(nudged)
    derived = {}
    for mention in mentions:
        if mention.value not in nudged:
            continue
        new_value = nudged[mention.value]
        if mention.hundredths:
            old_share = mention.value / 100
            new_share = new_value / 100
            stated[old_share] = new_share
            derived[1 - old_share] = 1 - new_share
            derived[1 + old_share] = 1 + new_share
        elif mention.over:
            new_top = nudged.get(mention.over, mention.over)
            derived[mention.over / mention.value] = new_top / new_value

    changes = derived | stated  # where a number is both, the text's own statement wins
    changes.pop(Fraction(0), None)
    changes.pop(Fraction(1), None)
    return changes


def _nudge(value: Fraction) -> Fraction:
    """Return a slightly larger value. The value seeds the draw, so that a verdict is repeatable."""
    units = random.Random(str(value)).randint(1, _MAX_NUDGE_UNITS)
    return value * (1 + units * _NUDGE_UNIT)
