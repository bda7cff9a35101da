"""Wrong results of one operation on two numbers: in columns, with fractions, with decimals and with signs."""

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from ...algebra.expressions import Number
from ..trees import decimal_places, ends, is_fraction

Result = tuple[str, Fraction]  # the mistake's name, and what it gives
_LARGEST_TABLE = 12


def wrong_results(first: Number, sign: str, second: Number) -> Iterator[Result]:
    if first.value < 0 or second.value < 0:
        yield from _with_signs(first.value, sign, second.value)
    elif _is_mixed(first) or _is_mixed(second):
        yield from _with_mixed_numbers(first.value, sign, second.value)
        if sign == "/":
            yield from _with_fractions(first, sign, second)
        elif sign in "+-" and is_fraction(first) and is_fraction(second):
            wholes = first.value // 1 + (1 if sign == "+" else -1) * (second.value // 1)
            parts = [replace(number, value=number.value % 1) for number in (first, second)]
            for name, value in _with_fractions(parts[0], sign, parts[1]):
                yield name, wholes + value
    elif is_fraction(first) or is_fraction(second):
        yield from _with_fractions(first, sign, second)
    elif not (ends(first.value) and ends(second.value)):
        return
    elif sign in "+-":
        yield from _in_columns(first.value, sign, second.value)
    elif first.value.denominator == second.value.denominator == 1:
        yield from _with_tables(int(first.value), sign, int(second.value))


def _is_mixed(number: Number) -> bool:
    return number.form.is_mixed and number.value > 1


def _with_signs(first: Fraction, sign: str, second: Fraction) -> Iterator[Result]:
    if sign in "*/" and second:
        yield "Used the wrong rule for the sign.", -(first * second if sign == "*" else first / second)
    elif sign in "+-":
        yield "Ignored the negative sign.", abs(first) + (abs(second) if sign == "+" else -abs(second))


def _with_fractions(first: Number, sign: str, second: Number) -> Iterator[Result]:
    bottom, other_bottom = first.form.denominator or 1, second.form.denominator or 1
    top, other_top = first.value * bottom, second.value * other_bottom
    if sign in "+-":
        verb = "Added" if sign == "+" else "Subtracted"
        direction = 1 if sign == "+" else -1
        tops = top + direction * other_top
        if bottom + direction * other_bottom:
            yield f"{verb} the denominators as well as the numerators.", tops / (bottom + direction * other_bottom)
        if bottom != other_bottom:
            common = math.lcm(bottom, other_bottom)
            yield "Changed to a common denominator, but kept the old numerators.", tops / common
            yield f"{verb} the numerators, and kept the larger denominator.", tops / max(bottom, other_bottom)
        else:
            yield "Multiplied the denominators, which should stay the same.", tops / bottom**2
    elif sign == "/" and top and other_top:
        yield "Multiplied without taking the reciprocal.", first.value * second.value
        yield "Took the reciprocal of the first number instead of the second.", second.value / first.value
        yield "Took the reciprocal of both numbers.", 1 / (first.value * second.value)
    elif sign == "*" and 1 in (bottom, other_bottom):
        count, fraction = (first.value, second.value) if bottom == 1 else (second.value, first.value)
        yield "Multiplied the denominator by the whole number too.", fraction
        yield "Divided by the denominator, but forgot the numerator.", count / (bottom * other_bottom)
        yield "Multiplied by the numerator, but forgot the denominator.", top * other_top
    elif sign == "*" and other_top:
        yield "Cross-multiplied the fractions.", first.value / second.value
        yield "Multiplied the numerators, but added the denominators.", top * other_top / (bottom + other_bottom)


def _with_mixed_numbers(first: Fraction, sign: str, second: Fraction) -> Iterator[Result]:
    first_whole, first_part = divmod(first, 1)
    second_whole, second_part = divmod(second, 1)
    if sign == "-" and first_part < second_part:
        name = "Took the smaller fraction from the larger, instead of regrouping."
        yield name, first_whole - second_whole + second_part - first_part
        yield "Regrouped, but did not take 1 from the whole number.", first - second + 1
    elif sign == "+" and first_part + second_part >= 1:
        yield "Lost the whole that the fractions make.", first + second - 1
    elif sign == "*" and first_part and second_part:
        name = "Multiplied the whole numbers and the fractions separately."
        yield name, first_whole * second_whole + first_part * second_part
    elif sign == "*":
        yield "Multiplied only the whole numbers.", first_whole * second_whole + first_part + second_part


def _in_columns(first: Fraction, sign: str, second: Fraction) -> Iterator[Result]:
    places = max(decimal_places(first), decimal_places(second))
    scale = 10**places
    if decimal_places(first) != decimal_places(second):
        top, bottom = first * 10 ** decimal_places(first), second * 10 ** decimal_places(second)
        yield (
            "Lined up the last digits instead of the decimal points.",
            (top + (1 if sign == "+" else -1) * bottom) / scale,
        )
    if min(first, second) * scale < 10 or (sign == "-" and first < second):
        return

    without_regrouping = 0
    lost = []  # the value of each carry or borrow
    for place in range(len(str(int(max(first, second) * scale)))):
        top_digit, bottom_digit = (int(number * scale) // 10**place % 10 for number in (first, second))
        column = top_digit + bottom_digit if sign == "+" else top_digit - bottom_digit
        without_regrouping += abs(column) % 10 * 10**place
        if not 0 <= column < 10:
            lost.append(Fraction(10 ** (place + 1), scale))
    if lost and sign == "+":
        yield "Forgot to carry.", first + second - lost[0]
        yield "Forgot to carry in a later column.", first + second - lost[-1]
    elif lost:
        yield "Took the smaller digit from the larger, instead of regrouping.", Fraction(without_regrouping, scale)
        yield "Regrouped, but did not lower the next digit.", first - second + lost[0]


def _with_tables(first: int, sign: str, second: int) -> Iterator[Result]:
    smaller, larger = sorted((first, second))
    if sign == "/":
        digits = str(first // second) if second and first % second == 0 else ""
        if "0" in digits[1:]:
            yield "Left a zero out of the quotient.", Fraction(digits[0] + digits[1:].replace("0", "", 1))
        return
    if smaller > _LARGEST_TABLE and smaller < 100 and smaller % 10:
        tens, ones = divmod(smaller, 10)
        yield "Left the zero out of the second partial product.", Fraction(larger * (tens + ones))
        yield "Multiplied tens by tens and ones by ones only.", Fraction(larger // 10 * tens * 100 + larger % 10 * ones)
    if larger > _LARGEST_TABLE and smaller < 10:
        yield "Forgot to add what was carried.", Fraction(first * second - larger % 10 * smaller // 10 * 10)
    if larger > _LARGEST_TABLE and larger % 10 == 0:
        yield "Dropped a zero.", Fraction(first * second // 10)
    yield f"Counted one group of {larger} too few.", Fraction(first * second - larger)
    yield f"Counted one group of {smaller} too many.", Fraction(first * second + smaller)
