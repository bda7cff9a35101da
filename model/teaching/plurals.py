"""The unit of an answer such as `1 box`, as it stands beside other numbers."""

import re

from ..algebra.units import UNITS
from ..text.agreement import singular

MEASURES = frozenset({*UNITS, *(unit.plural for unit in UNITS.values()), "degrees"})


def in_the_plural(unit: str, text: str) -> str:
    """Take the plural from the text or from the known measures. Any other unit stays as it is."""
    plurals = {}
    for word in [*sorted(MEASURES), *re.findall(r"[\w-]+", text)]:
        if len(word) > 2 and singular(word) != word:  # not the s of seconds, or of "Ana's"
            plurals[singular(word)] = word
    head = re.split(r" (?:per|of) ", unit)[0]  # the "square foot" of "square foot per hour"
    before, space, noun = head.rpartition(" ")
    return before + space + plurals.get(noun, noun) + unit.removeprefix(head)
