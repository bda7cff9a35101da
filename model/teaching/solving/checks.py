"""The step that checks a solution."""

from ...algebra import Solution
from ...algebra.arithmetic import evaluate
from ...algebra.expressions import Expression, Number, Power, Product, Sum, walk
from ...algebra.inequalities import nearest_integer
from ...algebra.parser import parse_extended
from ...algebra.values import Value
from ...problem import Step
from ...text.english import listed
from ..notation import Notation, exact_text
from ..trees import (
    Statement,
    as_number,
    calculation_of,
    combined,
    is_pi,
    joined,
    parts_of,
    rebuilt,
    root_index,
    substituted,
    whole,
)

_INVERSES = {"+": "-", "-": "+", "*": "/", "/": "*"}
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
    return [Statement(filled.left, value), Statement(filled.right, value)]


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

    *first_parts, (sign, last) = parts_of(node)
    if sign == "*" and evaluate(last, {}) == 0:
        return None
    undoing = combined(result, _INVERSES[sign], last)
    rest = joined(first_parts, like=node)
    if isinstance(rest, Number):
        return Step("Check with the inverse operation.", notation.line(Statement(undoing, rest)))
    rest_value = notation.result(evaluate(rest, {}))
    lines = notation.line(Statement(undoing, rest_value), Statement(rest, rest_value))
    return Step("Check by working backward.", lines)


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
