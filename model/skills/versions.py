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
from .drawing import draw_equations, solved_unless_trivial
from .skill import Pattern, all_skills

_MOST_DRAWS = 400
_DIGITS = re.compile("[0-9]+(?:,[0-9]{3})*")


def draws_like(problem: Problem, equations: SolvedEquations) -> Draw | None:
    """Return what draws equations of this problem's form, or None if no skill wrote it."""
    for skill in all_skills():
        if skill.id == problem.skill and problem.level and problem.level in skill.patterns:
            return partial(_draws, skill.patterns[problem.level], equations.typed)
    return None


def _draws(patterns: tuple[Pattern, ...], original: System, rng: random.Random) -> Iterator[System]:
    """Yield different systems that are written like the original, with decimals and fractions in the same places."""
    currency = max((node.form.currency for node in original.nodes() if isinstance(node, Number)), default=None)
    seen = set()
    other_forms = set()  # remembered, since solving is the slow part
    for _ in range(_MOST_DRAWS):
        text = draw_equations(rng.choice(patterns), currency=currency, rng=rng)
        if text is None or text in seen or _form_of(text) in other_forms:
            continue
        seen.add(text)
        equations = solved_unless_trivial(text)
        if equations is None:
            continue
        if _form_of(typed_text(equations.typed)) == _form_of(typed_text(original)):
            yield equations.typed
        else:
            other_forms.add(_form_of(text))


def _form_of(equations: str) -> str:
    return _DIGITS.sub("#", equations)
