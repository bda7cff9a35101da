"""Numbering that only a space sets apart, as in `12 x + 3 = 9` or `1.2 x + 3 = 9`. Each row alone is mathematics."""

import re
from collections.abc import Sequence
from itertools import pairwise

_MIN_ROWS = 3
_SPACED_NUMBER = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,2})?)\s+(?![+*/^=×÷·\s])")


def spaced_numbering(texts: Sequence[str]) -> dict[int, str]:
    """Returns each row's first number by the row's index, if most rows have one and they mostly count up."""
    numbers = {}
    for index, text in enumerate(texts):
        match = _SPACED_NUMBER.match(text)
        if match:
            numbers[index] = match[1]
    if len(numbers) < _MIN_ROWS or 2 * len(numbers) <= len(texts):
        return {}
    steps = [_follows(earlier, later) for earlier, later in pairwise(numbers.values())]
    return numbers if 2 * sum(steps) >= len(steps) else {}


def _follows(earlier: str, later: str) -> bool:
    """Says whether one label comes next after another: 12 after 11, and 1.4 or 2.1 after 1.3."""
    section, point, item = earlier.rpartition(".")
    if later == f"{section}{point}{int(item) + 1}":
        return True
    return bool(section) and later == f"{int(section) + 1}.1"
