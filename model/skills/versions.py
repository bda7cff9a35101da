"""Numbers for a problem's other versions, from the ranges of its skill and level."""

import random
import re
from collections.abc import Iterator
from functools import partial

from ..algebra import System
from ..algebra.expressions import Number
from ..algebra.solved import SolvedEquations
from ..algebra.typed_numbers import typed_text
from ..problem import Problem
from ..systems.versions import Draw
from .drawing import draw_equations
from .skill import Pattern, all_skills

_MOST_DRAWS = 400
_DRAWS_TO_RULE_OUT_A_PATTERN = 3
_DIGITS = re.compile("[0-9]+(?:,[0-9]{3})*")
_NUMBER = re.compile("[0-9][0-9,./ ]*")


def draws_like(problem: Problem, equations: SolvedEquations) -> Draw | None:
    """Return what draws equations of this problem's form, or None if no skill wrote it."""
    for skill in all_skills():
        if skill.id == problem.skill and problem.level in skill.patterns:
            return partial(_draws, list(skill.patterns[problem.level]), equations.typed)
    return None


def _draws(patterns: list[Pattern], original: System, rng: random.Random) -> Iterator[System]:
    """Yield different systems that are written like the original, with decimals and fractions in the same places."""
    text = typed_text(original)
    currency = max((node.form.currency for node in original.nodes() if isinstance(node, Number)), default=None)
    patterns = [pattern for pattern in patterns if _may_give(pattern, text, currency=currency, rng=rng)]
    seen = {text}
    for _ in range(_MOST_DRAWS if patterns else 0):
        equations = draw_equations(rng.choice(patterns), currency=currency, rng=rng)
        if equations is None:
            continue
        drawn = typed_text(equations.typed)
        if drawn not in seen and _DIGITS.sub("#", drawn) == _DIGITS.sub("#", text):
            seen.add(drawn)
            yield equations.typed


def _may_give(pattern: Pattern, text: str, currency: str | None, rng: random.Random) -> bool:
    for _ in range(_DRAWS_TO_RULE_OUT_A_PATTERN):
        equations = draw_equations(pattern, currency=currency, rng=rng)
        if equations is None or _NUMBER.sub("", typed_text(equations.typed)) == _NUMBER.sub("", text):
            return True
    return False
