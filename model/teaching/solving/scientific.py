"""Arithmetic in scientific notation, by the rules of exponents."""

from fractions import Fraction

from ...algebra.arithmetic import evaluate
from ...algebra.expressions import Expression, Number, Power, Product, Sum
from ...algebra.parts import factors_of
from ..trees import as_number, ends, is_fraction, product_of, sum_of, whole

_Scaled = tuple[Fraction, int]  # a number, and the power of ten that multiplies it
_MAX_EXPONENT = 100


def in_scientific_notation(node: Expression) -> list[tuple[str, Expression]]:
    """Return the stages for two numbers such as (3 × 10⁸) × 500, or none for any other calculation."""
    operands = _operands(node)
    if operands is None:
        return []
    (first, first_exponent), sign, (second, second_exponent) = operands
    if sign in "+-":
        exponent = max(first_exponent, second_exponent)
        first /= 10 ** (exponent - first_exponent)
        second /= 10 ** (exponent - second_exponent)
        alike = sum_of([("+", _scaled(first, exponent)), (sign, _scaled(second, exponent))])
        stages = [("Write both numbers with the same power of ten.", alike)]
        numbers = sum_of([("+", Number(first)), (sign, Number(second))])
        words = f"{'Add' if sign == '+' else 'Subtract'} the numbers in front."
    else:
        exponent = first_exponent + (second_exponent if sign == "*" else -second_exponent)
        numbers = product_of([("*", Number(first)), (sign, Number(second))])
        words = "Keep the numbers in front together."
        if first_exponent and second_exponent:
            words = f"Group the numbers in front, and {'add' if sign == '*' else 'subtract'} the exponents."
        stages = [(words, Product((("*", numbers), ("*", _ten_to(exponent)))))]
        words = "Multiply." if sign == "*" else "Divide."

    value = evaluate(numbers, {})
    if value <= 0 or not ends(value):
        return []
    stages.append((words, _scaled(value, exponent)))
    while not 1 <= value < 10:
        shift = 1 if value >= 10 else -1
        value /= Fraction(10) ** shift
        exponent += shift
    stages.append(("Write it in scientific notation.", _scaled(value, exponent)))
    return [*stages, ("Write it in standard form.", Number(value * Fraction(10) ** exponent))]


def _operands(node: Expression) -> tuple[_Scaled, str, _Scaled] | None:
    splits: list[tuple[Expression, str, Expression]] = []
    if isinstance(node, Sum) and len(node.terms) == 2 and node.terms[0][0] == "+":
        splits.append((node.terms[0][1], *node.terms[1]))
    elif isinstance(node, Product):
        for place in range(1, len(node.factors)):
            sign, factor = node.factors[place]
            if sign == "*" or place == len(node.factors) - 1:
                rest = product_of([("*", factor), *node.factors[place + 1 :]])
                splits.append((product_of(node.factors[:place]), sign, rest))
    for left, sign, right in splits:
        first, second = _as_scaled(left), _as_scaled(right)
        if first and second and (first[1] or second[1]):
            return first, sign, second
    return None


def _as_scaled(node: Expression) -> _Scaled | None:
    factors = factors_of(node)
    number = as_number(factors[0][1])
    if number is None or is_fraction(number) or len(factors) > 2:
        return None
    if len(factors) == 1:
        return number.value, 0
    operator, ten = factors[1]
    if operator != "*" or not isinstance(ten, Power) or ten.base != whole(10):
        return None
    exponent = as_number(ten.exponent)
    if exponent is None or exponent.value.denominator != 1 or abs(exponent.value) > _MAX_EXPONENT:
        return None
    return number.value, int(exponent.value)


def _ten_to(exponent: int) -> Power:
    return Power(whole(10), whole(exponent))


def _scaled(value: Fraction, exponent: int) -> Expression:
    return product_of([("*", Number(value)), ("*", _ten_to(exponent))])
