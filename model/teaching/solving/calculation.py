"""Arithmetic in the order of operations, one operation at a time."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from ...algebra.arithmetic import evaluate, power
from ...algebra.expressions import Expression, Number, Power, Product, Sum, has_unknown
from ...algebra.parts import parts_of
from ..notation import Notation
from ..trees import (
    Statement,
    as_number,
    decimal_places,
    ends,
    is_fraction,
    joined,
    product_of,
    root_index,
    swapped,
    whole,
)
from .operations import operate

Rewrite = tuple[str, Statement]  # what is done, and what that leaves

_MAX_PLACES = 10  # a power with more is left to a calculator
_MAX_DIGITS = 24
_MAX_FACTORS_WRITTEN_OUT = 5
_LAST_GRADE_TO_WRITE_OUT_POWERS = 6
_ORDER = (Power, Product, Sum)


def calculated(statement: Statement, notation: Notation) -> list[Rewrite]:
    """Return the rewrites that do all the arithmetic that can be done."""
    rewrites: list[Rewrite] = []
    while True:
        stages = _next_operation(statement, notation)
        if not stages:
            return rewrites
        rewrites += stages
        statement = stages[-1][1]


def _turn_of(operation: tuple[Sum | Product | Power, int]) -> tuple[int, int]:
    """Return a key that puts the deepest brackets first, and then follows the order of operations."""
    node, depth = operation
    return -depth, _ORDER.index(type(node))


def _next_operation(statement: Statement, notation: Notation) -> list[Rewrite]:
    operations = [*_operations(statement.left, depth=0), *_operations(statement.right, depth=0)]
    operations.sort(key=_turn_of)
    for node, depth in operations:
        stages = _of_power(node, notation) if isinstance(node, Power) else _of_pair(node, notation)
        rewrites = [(words, swapped(statement, old=node, new=new)) for words, new in stages]
        if rewrites and depth and len(operations) > 1 and rewrites[0][0].partition(".")[0].isalpha():
            words, first = rewrites[0]
            rewrites[0] = (words.replace(".", " inside the parentheses.", 1), first)
        if rewrites:
            return rewrites
    return []


def _operations(node: Expression, depth: int) -> Iterator[tuple[Sum | Product | Power, int]]:
    """Yield every operation from left to right, with the number of parentheses around it."""
    if isinstance(node, Power):
        yield node, depth
        yield from _operations(node.base, depth + 1)
        if not root_index(node):
            yield from _operations(node.exponent, depth + 1)
    elif isinstance(node, Sum | Product):
        yield node, depth
        for _, part in parts_of(node):
            is_bracketed = isinstance(part, Sum) or (isinstance(part, Product) and isinstance(node, Product))
            yield from _operations(part, depth + is_bracketed)


def _of_pair(node: Sum | Product, notation: Notation) -> list[tuple[str, Expression]]:
    """Work out the first two numbers of a sum or a product, and leave the result in front."""
    parts = parts_of(node)
    numbers = []
    for index, (_, part) in enumerate(parts):
        number = as_number(part)
        if number:
            numbers.append((index, number))
    if len(numbers) < 2:
        return []
    if isinstance(node, Sum) and not notation.is_young and _is_a_column_to_add(node):
        first = numbers[0][1]
        return [("Add.", replace(first, value=evaluate(node, {})))]

    (first_place, first), (second_place, second) = numbers[:2]
    sign = parts[second_place][0]
    if isinstance(node, Sum) and second_place != 1:
        return []  # left for collecting like terms
    if parts[first_place][0] == "/" or (sign == "/" and has_unknown(node) and second_place != 1):
        return []
    if isinstance(node, Product) and sign == "*" and len(numbers) == len(parts) > 2 and _would_spoil(first, second):
        return [_with_the_division_last(node, fraction=first, notation=notation)]
    others = [part for index, part in enumerate(parts) if index not in (first_place, second_place)]
    leading_sign = parts[first_place][0]
    stages = []
    for stage in operate(first, sign, second, notation):
        if stage.words == "Simplify." and isinstance(node, Sum) and any(is_fraction(part) for _, part in others):
            break  # the next addition would undo it
        stages.append((stage.words, joined([(leading_sign, stage.first), *stage.rest, *others], like=node)))
    return stages


def _would_spoil(fraction: Number, decimal: Number) -> bool:
    """Tell whether their product, such as 1/3 × 3.14, would turn a decimal into an unwieldy fraction."""
    is_endless = is_fraction(fraction) and not ends(fraction.value) and fraction.value > 0
    return is_endless and not is_fraction(decimal) and decimal.value.denominator != 1


def _with_the_division_last(node: Product, fraction: Number, notation: Notation) -> tuple[str, Expression]:
    top, bottom = fraction.value.as_integer_ratio()
    factors = [*node.factors[1:], ("/", whole(bottom))]
    if top == 1:
        return f"To multiply by {notation.text(fraction)}, divide by {bottom} at the end.", product_of(factors)
    words = f"To multiply by {notation.text(fraction)}, multiply by {top}, and divide by {bottom} at the end."
    return words, product_of([("*", whole(top)), *factors])


def _is_a_column_to_add(node: Sum) -> bool:
    for sign, term in node.terms:
        number = as_number(term)
        if sign == "-" or number is None or is_fraction(number) or number.value < 0:
            return False
    return True


def _of_power(node: Power, notation: Notation) -> list[tuple[str, Expression]]:
    base = as_number(node.base)
    if base is None:
        return []
    index = root_index(node)
    if index:
        value = exact_root(base.value, index)
        name = "square" if index == 2 else "cube"
        return [] if value is None else [(f"Take the {name} root.", _like(base, value, notation))]

    exponent = as_number(node.exponent)
    if exponent is None or exponent.value.denominator != 1:
        return []
    result = _like(base, power(base.value, int(exponent.value), position=None), notation)
    if abs(result.value.numerator) > 10**_MAX_DIGITS or result.value.denominator > 10**_MAX_DIGITS:
        return []
    if not is_fraction(result) and decimal_places(result.value) > _MAX_PLACES:
        return []
    stages: list[tuple[str, Expression]] = []
    if notation.grade <= _LAST_GRADE_TO_WRITE_OUT_POWERS and 2 <= exponent.value <= _MAX_FACTORS_WRITTEN_OUT:
        stages.append(("Write the power as a product.", product_of([("*", base)] * int(exponent.value))))
    return [*stages, ("Multiply." if stages else f"Work out {notation.text(node)}.", result)]


def _like(base: Number, value: Fraction, notation: Notation) -> Number:
    """Return a power of a fraction as a fraction."""
    return replace(notation, in_fractions=is_fraction(base)).number(value)


def exact_root(value: Fraction, index: int) -> Fraction | None:
    """Return the root, if it is rational. Of two, return the positive one."""
    if (value < 0 and index % 2 == 0) or max(abs(value.numerator), value.denominator) > 10**_MAX_DIGITS:
        return None
    size = Fraction(round(abs(value.numerator) ** (1 / index)), round(value.denominator ** (1 / index)))
    candidate = -size if value < 0 else size
    return candidate if candidate**index == value else None
