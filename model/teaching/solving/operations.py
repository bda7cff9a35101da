"""One operation on two numbers, in the stages that a pupil writes down."""

import math
import operator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ...algebra.expressions import Number
from ...algebra.forms import NumberForm
from ...algebra.parts import Part
from ..notation import Notation
from ..trees import decimal_places, ends, is_fraction

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_VERBS = {"+": "Add", "-": "Subtract", "*": "Multiply", "/": "Divide"}
_LAST_GRADE_TO_SHIFT_A_DIVISOR = 6


class Stage(NamedTuple):
    words: str
    first: Number
    rest: tuple[Part, ...] = ()  # the operator and the second number, until the result is reached


def operate(first: Number, sign: str, second: Number, notation: Notation) -> list[Stage]:
    """Return the stages from `first sign second` to its result, in lowest terms."""
    if sign == "-" and second.value < 0:
        opposite = replace(second, value=-second.value)
        stage = Stage("To subtract a negative number, add its opposite.", first, (("+", opposite),))
        return [stage, *operate(first, "+", opposite, notation)]

    if not is_fraction(first) and not is_fraction(second):
        return _with_decimals(first, sign, second, notation)
    rewritten = _in_one_form(first, second, notation)
    if rewritten:
        words, first, second = rewritten
        return [Stage(words, first, ((sign, second),)), *operate(first, sign, second, notation)]
    if sign == "/":
        reciprocal = _over(1 / second.value, abs(second.value.numerator))
        reciprocal = replace(reciprocal, form=replace(reciprocal.form, unit=second.form.unit))
        stage = Stage(f"To divide by {notation.text(second)}, multiply by its reciprocal.", first, (("*", reciprocal),))
        return [stage, *operate(first, "*", reciprocal, notation)]
    if sign == "*":
        words = "Multiply the numerators, and multiply the denominators."
        if not (is_fraction(first) and is_fraction(second)):
            words = "Multiply the numerator by the whole number."
        product = _over(first.value * second.value, _denominator(first) * _denominator(second))
        return _simplified(words, _with_unit(product, first, sign, second))
    return _add_fractions(first, sign, second)


def _with_decimals(first: Number, sign: str, second: Number, notation: Notation) -> list[Stage]:
    value = _OPERATIONS[sign](first.value, second.value)
    result = _with_unit(notation.number(value), first, sign, second)
    is_of_whole_numbers = first.value.denominator == second.value.denominator == 1
    if sign != "/":
        result = result if is_of_whole_numbers else _with_unit(Number(value), first, sign, second)
    elif is_fraction(result) and is_of_whole_numbers:
        unreduced = _with_unit(_over(value, int(abs(second.value))), first, sign, second)
        return _simplified("Write the division as a fraction.", unreduced)
    elif second.value.denominator != 1 and notation.grade <= _LAST_GRADE_TO_SHIFT_A_DIVISOR:
        scale = 10 ** decimal_places(second.value)
        first = replace(first, value=first.value * scale)
        second = replace(second, value=second.value * scale)
        stage = Stage(f"Multiply both numbers by {scale}, so that the divisor is whole.", first, (("/", second),))
        return [stage, *_with_decimals(first, sign, second, notation)]
    return [Stage(f"{_VERBS[sign]}.{_rule_of_signs(first.value, sign, second.value)}", result)]


def _rule_of_signs(first: Fraction, sign: str, second: Fraction) -> str:
    if (first >= 0 and second >= 0) or first * second == 0:
        return ""
    if sign in "*/":
        return " Two negatives give a positive." if first * second > 0 else " The signs differ, so it is negative."
    is_rising = sign == "+" and second > 0
    return f" Move {'right' if is_rising else 'left'} on the number line."


def _in_one_form(first: Number, second: Number, notation: Notation) -> tuple[str, Number, Number] | None:
    """Rewrite mixed numbers, or a decimal beside a fraction, so that the two numbers can be combined."""
    mixed = [number for number in (first, second) if number.form.is_mixed and abs(number.value) > 1]
    if mixed:
        words = "Write the mixed numbers as improper fractions."
        if len(mixed) == 1:
            words = f"Write {notation.text(mixed[0])} as an improper fraction."
        return words, _reformed(first, first.form.denominator), _reformed(second, second.form.denominator)

    decimal, fraction = (second, first) if is_fraction(first) else (first, second)
    if is_fraction(decimal) or decimal.value.denominator == 1:
        return None
    if ends(fraction.value):
        return f"Write {notation.text(fraction)} as a decimal.", _reformed(first, None), _reformed(second, None)
    words = f"Write {notation.text(decimal)} as a fraction."
    return words, _reformed(first, first.value.denominator), _reformed(second, second.value.denominator)


def _add_fractions(first: Number, sign: str, second: Number) -> list[Stage]:
    common = math.lcm(_denominator(first), _denominator(second))
    stages = []
    if _denominator(first) != _denominator(second):
        words = f"Use the common denominator {common}."
        stages.append(Stage(words, _reformed(first, common), ((sign, _reformed(second, common)),)))
    total = _with_unit(_over(_OPERATIONS[sign](first.value, second.value), common), first, sign, second)
    return stages + _simplified(f"{_VERBS[sign]} the numerators, and keep the denominator.", total)


def _simplified(words: str, fraction: Number) -> list[Stage]:
    lowest = fraction.value.denominator
    if lowest == _denominator(fraction):
        return [Stage(words, fraction)]
    return [Stage(words, fraction), Stage("Simplify.", _reformed(fraction, None if lowest == 1 else lowest))]


def _denominator(number: Number) -> int:
    return number.form.denominator or 1


def _over(value: Fraction, denominator: int) -> Number:
    return Number(value, NumberForm(denominator=None if denominator == 1 else denominator))


def _reformed(number: Number, denominator: int | None) -> Number:
    return Number(number.value, replace(number.form, denominator=denominator, is_mixed=False))


def _with_unit(result: Number, first: Number, sign: str, second: Number) -> Number:
    """Give the result the operands' currency or unit, unless those cancel."""
    if sign == "/" and (second.form.currency or second.form.unit):
        return result
    currency = first.form.currency or second.form.currency
    return replace(result, form=replace(result.form, currency=currency, unit=first.form.unit or second.form.unit))
