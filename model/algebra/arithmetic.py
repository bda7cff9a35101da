"""Exact values of expressions, within the size limits."""

import math
from collections.abc import Mapping
from fractions import Fraction

from .errors import EquationError
from .expressions import Expression, Number, Power, Product, Sum, Unknown
from .limits import MAX_DIGITS, MAX_EXPONENT


def evaluate(node: Expression, values: Mapping[str, Fraction]) -> Fraction:
    match node:
        case Number(value):
            return value
        case Unknown(name):
            if name not in values:
                raise EquationError("unsupported", f"{name} has no value")
            return values[name]
        case Sum(terms):
            total = Fraction(0)
            for sign, term in terms:
                total = within_size(total + evaluate(term, values) * (1 if sign == "+" else -1))
            return total
        case Product(factors):
            total = Fraction(1)
            for index, (operator, factor) in enumerate(factors):
                value = evaluate(factor, values)
                if operator == "/" and not value:
                    raise division_by_zero(node.position_of(index))
                total = within_size(total * value if operator == "*" else total / value)
            return total
        case Power(base, exponent, position):
            times = evaluate(exponent, values)
            if times.denominator != 1:
                raise EquationError("unsupported", "a root is not supported here", position)
            return power(evaluate(base, values), times.numerator, position)


def power(base: Fraction, exponent: int, position: int | None) -> Fraction:
    if abs(exponent) > MAX_EXPONENT:
        raise EquationError("limit", f"the exponent is over the limit of {MAX_EXPONENT:,}", position)
    if exponent < 0 and not base:
        raise division_by_zero(position)
    return within_size(base, position, exponent) ** exponent


def within_size(value: Fraction, position: int | None = None, exponent: int = 1) -> Fraction:
    if math.log10(max(abs(value.numerator), value.denominator)) * abs(exponent) > MAX_DIGITS:
        raise EquationError("limit", f"a number would be over the limit of {MAX_DIGITS:,} digits", position)
    return value


def division_by_zero(position: int | None) -> EquationError:
    return EquationError("division_by_zero", "division by zero", position)
