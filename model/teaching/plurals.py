"""Making an answer's unit agree with another number: `1 box`, but `3 boxes`."""

import re
from collections.abc import Callable

from ..algebra.units import UNITS
from ..text.agreement import singular

MEASURES = frozenset({*UNITS, *(unit.plural for unit in UNITS.values()), "degrees"})


def in_the_plural(unit: str, text: str) -> str:
    """Take the plural from the text or from the known measures. Any other unit stays as it is."""
    plurals = {}
    for word in [*sorted(MEASURES), *re.findall(r"[\w-]+", text)]:
        if len(word) > 2 and singular(word) != word:  # not the s of seconds, or of "Ana's"
            plurals[singular(word)] = word
    return _with_its_noun_changed(unit, lambda noun: plurals.get(noun, noun))


def in_the_singular(unit: str) -> str:
    return _with_its_noun_changed(unit, lambda noun: singular(noun) if len(noun) > 2 else noun)


def _with_its_noun_changed(unit: str, change: Callable[[str], str]) -> str:
    head = re.split(r" (?:per|of|old|Celsius|Fahrenheit)\b", unit)[0]  # the "square foot" of "square foot per hour"
    before, space, noun = head.rpartition(" ")
    return before + space + change(noun) + unit.removeprefix(head)
