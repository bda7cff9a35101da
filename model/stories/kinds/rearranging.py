"""Rearrangements that keep an equation's numbers and its solution, and may let it be told."""

from collections.abc import Collection
from dataclasses import replace

from ...algebra.expressions import Equation, Expression, Sum, Unknown
from ...algebra.parts import Part, parts_of, terms_of
from .naming import NamedEquations
from .trees import OPPOSITE, joined, names_in, substituted, without_brackets


def with_definitions_used(named: NamedEquations) -> NamedEquations:
    """Turn `x = 5*3; y = x + 2` into `y = 5*3 + 2`, where x is only a step on the way.

    A definition may hold an unknown too, as in `t = 1 + w`, if the other equation holds none but the defined one.
    """
    for equation in named.equations:
        others = [other for other in named.equations if other is not equation]
        for side, definition in ((equation.left, equation.right), (equation.right, equation.left)):
            if not isinstance(side, Unknown) or side.name not in named.unknowns:
                continue
            uses = sum(names_in(other).count(side.name) for other in others)
            all_uses = sum(name in named.unknowns for other in others for name in names_in(other))
            is_arithmetic = named.unknowns.keys().isdisjoint(names_in(definition))
            if not uses or side.name in names_in(definition) or not (is_arithmetic or all_uses == 1):
                continue
            step = {side.name: definition}
            equations = [Equation(substituted(other.left, step), substituted(other.right, step)) for other in others]
            unknowns = {name: value for name, value in named.unknowns.items() if name != side.name}
            return with_definitions_used(replace(named, equations=tuple(equations), unknowns=unknowns))
    return named


def as_one_story(equation: Equation) -> list[Equation]:
    """Return the ways to read an equation as amounts that events change, the closest to the typed one first."""
    bare = _without_brackets(equation, also_after_minus=True)
    readings = [
        _without_brackets(equation, also_after_minus=False),
        bare,
        Equation(_gains_first(bare.left), _gains_first(bare.right)),
    ]
    for side, other_side in ((bare.left, bare.right), (bare.right, bare.left)):
        if isinstance(side, Sum) and isinstance(other_side, Sum):
            readings += _with_one_term_left(side, other_side)
    return list(dict.fromkeys(readings))


def _with_one_term_left(side: Sum, other_side: Sum) -> list[Equation]:
    """Read `x + 5 = 30 - 8` as `x + 5 + 8 = 30`, which has an amount to end with."""
    (sign, outcome), *others = other_side.terms
    if sign == "-" or not others or not isinstance(outcome, Unknown):
        return []
    moved = [(OPPOSITE[its_sign], term) for its_sign, term in others]
    return [Equation(_gains_first(Sum((*side.terms, *moved))), outcome)]


def without_subtraction(equation: Equation, zeros: Collection[str]) -> Equation | None:
    """Move each subtracted term to the other side, and drop a typed 0. Return None if a side is left empty."""
    left: list[Part] = []
    right: list[Part] = []
    for side, same, other in ((equation.left, left, right), (equation.right, right, left)):
        for sign, term in terms_of(side):
            if not (isinstance(term, Unknown) and term.name in zeros):
                (same if sign == "+" else other).append(("+", term))
    if not left or not right:
        return None
    return Equation(joined(Sum, left), joined(Sum, right))


def _without_brackets(equation: Equation, also_after_minus: bool) -> Equation:
    left = without_brackets(equation.left, also_after_minus)
    right = without_brackets(equation.right, also_after_minus)
    return Equation(left, right)


def _gains_first(node: Expression) -> Expression:
    """Put the added terms before the subtracted ones, so that an amount does not fall below 0 on the way."""
    if not isinstance(node, Sum):
        return node
    return Sum(tuple(sorted(parts_of(node), key=lambda part: part[0] == "-")))
