"""The step that checks a solution."""

import math

from ...algebra import Solution
from ...algebra.arithmetic import evaluate
from ...algebra.expressions import Expression, Number, Power, Product, Sum, walk
from ...algebra.inequalities import nearest_integer
from ...algebra.parser import parse_extended
from ...algebra.parts import INVERSES, parts_of
from ...algebra.values import Value
from ...problem import Step
from ...text.english import listed
from ..notation import Notation, exact_text
from ..trees import (
    Statement,
    as_number,
    calculation_of,
    combined,
    decimal_places,
    ends,
    is_fraction,
    is_pi,
    joined,
    rebuilt,
    root_index,
    substituted,
    sum_of,
    whole,
)

_MAX_PLACES = 6  # an answer with more came from a calculator, and nobody undoes it by hand
_MOST_ADDENDS = 12
_OPPOSITES = {"≤": ">", "≥": "<", "<": "≥", ">": "≤"}


def substitution_check(statements: list[Statement], solutions: list[Solution], notation: Notation) -> Step:
    lines = []
    for solution in solutions:
        values = {name: _expression(value, notation) for name, value in solution.items()}
        for statement in statements:
            lines += _side_by_side(substituted(statement, values), notation)
    words = "Check each solution."
    if len(solutions) == 1:
        values_text = listed([f"{notation.value(value)} for {name}" for name, value in solutions[0].items()])
        words = f"Check: put in {values_text}."
    return Step(words, notation.line(*dict.fromkeys(lines)))


def _expression(value: Value, notation: Notation) -> Expression:
    if value.is_rational:
        return notation.result(value.number)
    return parse_extended(f"x = {exact_text(value)}")[0].equations[0].right


def _side_by_side(filled: Statement, notation: Notation) -> list[Statement]:
    """Work out both sides where neither is a bare number, so that a reader sees that they are equal."""
    if isinstance(filled.left, Number) and isinstance(filled.right, Number):
        return []
    has_a_bare_side = isinstance(filled.left, Number) or isinstance(filled.right, Number)
    if has_a_bare_side or not _is_rational(filled.left) or not _is_rational(filled.right):
        return [filled]
    value = notation.result(evaluate(filled.left, {}))
    sides = [side for side in (filled.left, filled.right) if notation.text(side) != notation.text(value)]
    return [Statement(side, value) for side in sides]


def _is_rational(node: Expression) -> bool:
    for part in walk(node):
        if is_pi(part) or (isinstance(part, Power) and evaluate(part.exponent, {}).denominator != 1):
            return False
    return True


def inequality_check(statement: Statement, boundary: Value, bound: str, notation: Notation) -> Step:
    """Try the whole numbers on either side of the boundary."""
    name = statement.names()[0]
    inside = nearest_integer(boundary.number, bound)
    outside = inside + (1 if bound in ("at most", "less than") else -1)
    holds = substituted(statement, {name: Number(inside)})
    fails = substituted(
        Statement(statement.left, statement.right, _OPPOSITES[statement.relation]), {name: Number(outside)}
    )
    return Step(f"Check: {inside} works, and {outside} does not.", notation.line(holds, fails))


def calculation_check(statement: Statement, value: Value, notation: Notation) -> Step | None:
    """Check plain arithmetic by undoing it, as far as that is simple."""
    node = calculation_of(statement)
    assert node is not None  # the caller's condition
    result = _expression(value, notation)
    if any(is_pi(part) for part in walk(node)):
        return _with_three_for_pi(node, result, notation)
    if isinstance(node, Power):
        return _power_check(node, result, notation)
    if not isinstance(node, Sum | Product) or len(parts_of(node)) < 2 or not _is_rational(node):
        return None

    if ends(value.number) and decimal_places(value.number) > _MAX_PLACES:
        return None

    *first_parts, (sign, last) = parts_of(node)
    if sign == "*" and len(first_parts) == 1:
        last, other = sorted((last, first_parts[0][1]), key=_size_as_a_divisor)
        first_parts = [("*", other)]
        is_a_part = isinstance(other, Number) and other.value.denominator != 1
        if notation.is_young and is_a_part and _size_as_a_divisor(last) <= _MOST_ADDENDS:
            addends = [("+", other)] * int(evaluate(last, {}))
            return Step("Check by adding.", notation.line(Statement(sum_of(addends), result)))
    if sign == "*" and evaluate(last, {}) == 0:
        return None
    undoing = combined(result, INVERSES[sign], last)
    rest = joined(first_parts, like=node)
    if isinstance(rest, Number):
        return Step("Check with the inverse operation.", notation.line(Statement(undoing, rest)))
    rest_value = notation.result(evaluate(rest, {}))
    if is_fraction(rest_value) and not notation.in_fractions:
        return None  # such as the 51 43/150 on the way to a cone's volume
    lines = notation.line(Statement(undoing, rest_value), Statement(rest, rest_value))
    return Step("Check by working backward.", lines)


def _size_as_a_divisor(node: Expression) -> float:
    """A small whole number is the easiest to divide by."""
    number = as_number(node)
    if number is None or number.value.denominator != 1 or number.value < 2 or number.form.is_percent:
        return math.inf
    return int(number.value)


def _with_three_for_pi(node: Expression, result: Expression, notation: Notation) -> Step | None:
    rough = rebuilt(node, lambda part: whole(3) if is_pi(part) else None)
    if not _is_rational(rough):
        return None
    return Step("Check the size, with 3 for π.", notation.line(Statement(rough, notation.result(evaluate(rough, {})))))


def _power_check(node: Power, result: Expression, notation: Notation) -> Step | None:
    index = root_index(node)
    if index:
        words = f"Check by {'squaring' if index == 2 else 'cubing'}."
        return Step(words, notation.line(Statement(Power(result, whole(index)), node.base)))
    exponent = as_number(node.exponent)
    if exponent is None or exponent.value < 2 or evaluate(node.base, {}) == 0:
        return None
    lower = node.base if exponent.value == 2 else Power(node.base, whole(exponent.value - 1))
    return Step("Check by dividing.", notation.line(Statement(combined(result, "/", node.base), lower)))
