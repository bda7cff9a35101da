"""Whether a reading of a text means what the given equations mean, whatever the form of each."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, islice, permutations, product
from typing import NamedTuple

from ....algebra import System
from ....algebra.expressions import Equation, Number, Unknown, has_unknown, negation
from ..checker.equivalence import answers_of, matching_unknowns, nudged_numbers, with_numbers
from ..checker.readings import Reading
from .normal_form import with_mixed_numbers_joined
from .reader_text import ReaderText

_MOST_WORKED_OUT = 2  # numbers of the equations that may be results of the text's numbers
_MOST_EXPLANATIONS = 12
_ASKS_FOR_A_DIFFERENCE = re.compile(r"\b(what is|what 's|what was|find) the difference (between|in) [^.?]*[.?]?$")

Changes = dict[Fraction, Fraction]


class Agreement(NamedTuple):
    asks: tuple[str, ...]  # the unknowns of the equations that the text asks for
    asks_more: bool  # whether it also asks for a value that the equations have no unknown for


def agreement(reading: Reading, text: ReaderText, system: System) -> Agreement | None:
    """Return what the reading asks of the system, or None when it asks for something else.

    One unknown may stand for a text's two: `x + 3x = 40` answers "find both numbers", if x is one of them.
    """
    system = with_mixed_numbers_joined(system, text)
    reading = _without_a_sign(reading, text, system)
    count = min(len(reading.asks), len(system.unknowns))
    for asks in combinations(reading.asks, count):
        unknowns = _same_unknowns(replace(reading, asks=asks), text, system)
        if unknowns:
            return Agreement(asks=unknowns, asks_more=count < len(reading.asks))
    return None


def _without_a_sign(reading: Reading, text: ReaderText, system: System) -> Reading:
    """The reader can't see which number is larger, so it may take "the difference between them" either way round."""
    if not _ASKS_FOR_A_DIFFERENCE.search(" ".join(text.words)):
        return reading
    first, *others = reading.system.equations
    if others or not isinstance(first.left, Unknown) or has_unknown(first.right):
        return reading
    answers = answers_of(reading.system, reading.asks)
    if any(value >= 0 for (value,) in answers) or has_the_same_answer(reading, system):
        return reading
    return replace(reading, system=System((Equation(first.left, negation(first.right)),)))


def has_the_same_answer(reading: Reading, system: System) -> bool:
    """Tell whether something that the reading asks for equals an unknown of the system, if only by luck."""
    values = {value for answer in answers_of(system, tuple(system.unknowns)) for value in answer}
    return any(value in values for answer in answers_of(reading.system, reading.asks) for value in answer)


def _same_unknowns(reading: Reading, text: ReaderText, system: System) -> tuple[str, ...] | None:
    """Both must also agree once the text's numbers are nudged, so that an answer equal by luck doesn't count."""
    candidates = list(permutations(system.unknowns, len(reading.asks)))
    candidates = matching_unknowns(candidates, system=system, answers=answers_of(reading.system, reading.asks))
    if not candidates:
        return None

    # The "two" of "two consecutive integers" or "two sides" stands for a constant, which can't change.
    is_constant = all(mention.is_word for mention in text.mentions if mention.value == 2)
    changes = nudged_numbers(reading.used - {2} if is_constant else reading.used, text.mentions)
    answers = answers_of(with_numbers(reading.system, changes), reading.asks)
    for worked_out in islice(_explanations(system, reading, changes), _MOST_EXPLANATIONS):
        matching = matching_unknowns(candidates, system=with_numbers(system, changes | worked_out), answers=answers)
        if matching:
            return matching[0]
    return None


def _explanations(system: System, reading: Reading, changes: Changes) -> Iterator[Changes]:
    """Yield ways in which the system's other numbers may move with the text's. The first is that they stay.

    `4x = 40` says what "one is 3 times the other, and their sum is 40" says, if its 4 is 3 + 1.
    """
    yield {}
    numbers = {node.value for node in system.nodes() if isinstance(node, Number)}
    unstated = sorted(numbers - changes.keys())
    if len(unstated) == len(numbers):  # such as `x = 5`, which gives an answer and says nothing
        return

    operands = {node.value for node in reading.system.nodes() if isinstance(node, Number)} | {Fraction(1)}
    moved: dict[Fraction, list[Fraction]] = {}
    for first, second in permutations(sorted(operands - {0}), 2):
        before = _results(first, second)
        after = _results(changes.get(first, first), changes.get(second, second))
        for old, new in zip(before, after, strict=True):
            if old in unstated and new not in moved.setdefault(old, [old]):
                moved[old].append(new)
    for count in range(1, _MOST_WORKED_OUT + 1):
        for values in combinations(moved, count):
            for new_values in product(*(moved[value][1:] for value in values)):
                yield dict(zip(values, new_values, strict=True))


def _results(first: Fraction, second: Fraction) -> list[Fraction]:
    return [first + second, first - second, first * second, first / second]
