"""Comparing a judge's answers with the equations' solutions."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from model.stories.index import PUZZLE
from pipeline.common.tables import Row

_HUGE = Fraction(10**300)  # a float holds little more


def is_right(output: Row, label: Row) -> bool:
    """The judge finds it sensible, and answers with the solver's values; with the answer key's, where there is one."""
    answers = [float(max(-_HUGE, min(Fraction(answer), _HUGE))) for answer in label["answers"]]
    values = [value for solution in output["solutions"] for value in solution]
    if not answers or not label["sensible"] or not all(any(_equal(it, value) for value in values) for it in answers):
        return False
    key = output["key"]
    return not key or (len(key) == len(answers) and all(map(_equal, answers, key)))


def summary(records: Sequence[Row]) -> Row:
    """Counts. A puzzle is a composed story about bare numbers."""
    written = [it for it in records if it["method"]]
    groups = {
        "written": written,
        "checked": [it for it in written if it["checked"]],
        "stories": [it for it in written if it["method"] != "literal"],
        "puzzles": [it for it in written if it["setting"] == PUZZLE],
        **{
            method: [it for it in written if it["method"] == method]
            for method in Counter(it["method"] for it in written)
        },
    }
    return {
        "n": len(records),
        **{name: {"n": len(found), "right": sum(it["right"] for it in found)} for name, found in groups.items()},
    }


def _equal(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=1e-6, abs_tol=1e-5)
