"""Whether a reading of a text asks what the equations answer, for other numbers as well as for these."""

import random
from fractions import Fraction
from functools import lru_cache
from itertools import permutations

from ....algebra import EquationError, System, solve
from ....algebra.canonical import replaced
from ....algebra.expressions import Number
from .reader_input import ReaderInput
from .readings import Reading

_SECONDS = 0.5
_DIGITS = 30  # irrational solutions are known to 60


def asked_unknowns(reading: Reading, reader_input: ReaderInput, system: System) -> tuple[str, ...] | None:
    """The system's unknowns that the reading asks for; None when it asks for anything else.

    Both are also solved with the text's numbers changed, so that an answer that is equal by luck doesn't count.
    """
    candidates = _agreeing(reading.system, reading.asks, system, [*permutations(system.unknowns, len(reading.asks))])
    if candidates:
        changes = _changes(reading, reader_input)
        read, given = (
            replaced(it, lambda leaf: Number(changes.get(leaf.value, leaf.value)) if isinstance(leaf, Number) else leaf)
            for it in (reading.system, system)
        )
        candidates = _agreeing(read, reading.asks, given, candidates)
    return candidates[0] if candidates else None


def _agreeing(
    read: System, asks: tuple[str, ...], given: System, candidates: list[tuple[str, ...]]
) -> list[tuple[str, ...]]:
    answers = _answers(read, asks)
    return [names for names in candidates if answers and _answers(given, names) == answers]


def _answers(system: System, names: tuple[str, ...]) -> set[tuple[Fraction, ...]]:
    return {tuple(solution[name] for name in names) for solution in _solutions(system)}


@lru_cache(maxsize=1000)
def _solutions(system: System) -> list[dict[str, Fraction]]:
    try:
        return [{name: round(it.number, _DIGITS) for name, it in found.items()} for found in solve(system, _SECONDS)]
    except EquationError:
        return []


def _changes(reading: Reading, reader_input: ReaderInput) -> dict[Fraction, Fraction]:
    """Equations may write "20% off" as 20, 0.2 or 0.8, and "half" as 0.5. Those all move with the mention."""
    moved = {value: value * (1 + Fraction(random.Random(str(value)).randint(1, 999), 10**5)) for value in reading.used}
    direct = dict(moved)
    implied: dict[Fraction, Fraction] = {}
    for mention in reader_input.mentions:
        if mention.value in moved and mention.hundredths:
            old, new = mention.value / 100, moved[mention.value] / 100
            direct[old] = new
            implied |= {1 - old: 1 - new, 1 + old: 1 + new}
        elif mention.value in moved and mention.over:
            implied[mention.over / mention.value] = moved.get(mention.over, mention.over) / moved[mention.value]
    return {old: new for old, new in (implied | direct).items() if old not in (0, 1)}
