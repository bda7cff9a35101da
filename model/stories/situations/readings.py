"""The ways in which typed equations may be read before they are fitted to patterns. All have the same solutions."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from ...algebra.expressions import Equation, Expression, Number, Power, Product, Sum, System
from ...algebra.forms import PLAIN, NumberForm


def readings_of(typed: System) -> list[System]:
    """Return the distinct readings. The first is the one that keeps negative numbers."""
    readings = [_rewritten(typed, _with_negative_number)]
    for reading in (typed, _rewritten(typed, _with_percent), _rewritten(typed, _with_growth_rate)):
        if reading not in readings:
            readings.append(reading)
    return readings


def _rewritten(system: System, rewrite: Callable[[Expression], Expression]) -> System:
    def visit(node: Expression) -> Expression:
        match node:
            case Sum(terms):
                node = Sum(tuple((sign, visit(term)) for sign, term in terms))
            case Product(factors):
                node = Product(tuple((operator, visit(factor)) for operator, factor in factors))
            case Power(base, exponent):
                node = Power(visit(base), visit(exponent))
        return rewrite(node)

    return System(tuple(Equation(visit(equation.left), visit(equation.right)) for equation in system.equations))


def _with_negative_number(node: Expression) -> Expression:
    """Read the start of `-5 + 12` or `-3 × 4` as the number -5 or -3, rather than as a subtraction."""
    if not isinstance(node, Sum) or node.terms[0][0] != "-":
        return node
    first = node.terms[0][1]
    if isinstance(first, Number) and first.value >= 0:  # -(-8) keeps its -8
        first = replace(first, value=-first.value)
    elif isinstance(first, Product) and isinstance(first.factors[0][1], Number):
        coefficient = first.factors[0][1]
        first = Product((("*", replace(coefficient, value=-coefficient.value)), *first.factors[1:]))
    else:
        return node
    if len(node.terms) == 1:
        return first
    return Sum((("+", first), *node.terms[1:]))


def _with_percent(node: Expression) -> Expression:
    """Read the 15/100 of `15/100 * x` as 15%."""
    if not isinstance(node, Product):
        return node
    factors = list(node.factors)
    for index in range(1, len(factors)):
        operator, top = factors[index - 1]
        is_over_a_hundred = operator == "*" and factors[index] == ("/", Number(Fraction(100)))
        if is_over_a_hundred and isinstance(top, Number) and top.form == PLAIN:
            factors[index - 1 : index + 1] = [("*", Number(top.value / 100, form=NumberForm(is_percent=True)))]
            return factors[0][1] if len(factors) == 1 else Product(tuple(factors))
    return node


def _with_growth_rate(node: Expression) -> Expression:
    """Read `1.04^t` as `(1 + 4%)^t`, and `0.85^t` as `(1 - 15%)^t`."""
    if not isinstance(node, Power) or not isinstance(node.base, Number) or node.base.form != PLAIN:
        return node
    change = node.base.value - 1
    if not 0 < abs(change) < 1:
        return node
    rate = Number(abs(change), form=NumberForm(is_percent=True))
    return Power(Sum((("+", Number(Fraction(1))), ("+" if change > 0 else "-", rate))), node.exponent)
