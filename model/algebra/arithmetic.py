"""Exact values of expressions, within the size limits."""

import math
from collections.abc import Mapping
from fractions import Fraction

from .errors import EquationError
from .expressions import Expression, Number, Power, Product, Sum, Unknown
from .limits import MAX_DIGITS, MAX_EXPONENT


def evaluate(node: Expression, values: Mapping[str, Fraction]) -> Fraction:
    """Return the expression's exact value, with `values` for its unknowns. Roots are refused."""
    match node:
        case Number(value):
            return value
        case Unknown(name):
            if name not in values:
                raise EquationError("unsupported", f"{name} has no value")
            return values[name]
        case Sum():
            return _evaluate_sum(node, values)
        case Product():
            return _evaluate_product(node, values)
        case Power():
            return _evaluate_power(node, values)


def _evaluate_sum(node: Sum, values: Mapping[str, Fraction]) -> Fraction:
    total = Fraction(0)
    for sign, term in node.terms:
        if sign == "+":
            total += evaluate(term, values)
        else:
            total -= evaluate(term, values)
        check_size(total)
    return total


def _evaluate_product(node: Product, values: Mapping[str, Fraction]) -> Fraction:
    product = Fraction(1)
    for index, (operator, factor) in enumerate(node.factors):
        value = evaluate(factor, values)
        if operator == "*":
            product *= value
        elif value == 0:
            raise division_by_zero(node.position_of(index))
        else:
            product /= value
        check_size(product)
    return product


def _evaluate_power(node: Power, values: Mapping[str, Fraction]) -> Fraction:
    exponent = evaluate(node.exponent, values)
    if exponent.denominator != 1:
        raise EquationError("unsupported", "a root is not supported here", node.position)
    base = evaluate(node.base, values)
    return power(base, exponent.numerator, position=node.position)


def power(base: Fraction, exponent: int, position: int | None) -> Fraction:
    """Return the power, refusing one that is too large before computing it."""
    if abs(exponent) > MAX_EXPONENT:
        raise EquationError("limit", f"the exponent is over the limit of {MAX_EXPONENT:,}", position)
    if exponent < 0 and base == 0:
        raise division_by_zero(position)
    check_size(base, exponent=exponent, position=position)
    return base**exponent


def check_size(value: Fraction, exponent: int = 1, position: int | None = None) -> None:
    """Refuse a value that would have too many digits when raised to the exponent."""
    digits = math.log10(max(abs(value.numerator), value.denominator))
    if digits * abs(exponent) > MAX_DIGITS:
        raise EquationError("limit", f"a number would be over the limit of {MAX_DIGITS:,} digits", position)


def division_by_zero(position: int | None) -> EquationError:
    return EquationError("division_by_zero", "division by zero", position)
