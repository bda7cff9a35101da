"""Holding a story to what was typed after the unknown, as in `= ___ kg` or `= ? chairs`."""

import re
from collections.abc import Sequence

from ...algebra import System
from ...algebra.units import UNIT_OF_SPELLING, UNITS, exponents_of
from ..forms import names_of
from .answering import Answer


def is_in_the_asked_unit(units: Sequence[str], system: System) -> bool:
    """Tell whether an answer with these units is in the measure that was asked for, if one was."""
    unit = system.asked_unit
    if not _is_a_measure(unit):
        return True
    if len(units) != 1:
        return False
    spellings = UNITS[next(iter(exponents_of(unit)))].spellings
    words = units[0].split()
    is_compound = unit not in UNITS  # as cm² and km/h are
    return (len(words) > 1) == is_compound and not set(words).isdisjoint(spellings)


def keeps_the_typed_words(text: str, answer: Answer, system: System) -> bool:
    """Tell whether the story names both units of a scale, or counts the things that were typed."""
    if not system.asked_unit:
        return True
    if _is_a_measure(system.asked_unit):
        return all(re.search(names_of(UNITS[symbol]), text) for symbol in system.units_left_out)
    return system.asked_unit in answer.asked[0].unit.split()


def is_measured(answer: Answer) -> bool:
    """Tell whether the answer is a measure, money or a bare number, and so no count of things."""
    unit = answer.asked[0].unit
    return len(unit) < 2 or any(word in UNIT_OF_SPELLING for word in unit.split())


def _is_a_measure(unit: str) -> bool:
    return bool(unit) and exponents_of(unit).keys() <= UNITS.keys()
