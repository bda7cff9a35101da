"""Taking sums and products apart as a sentence would, and putting the pieces together again."""

from collections.abc import Sequence
from fractions import Fraction

from ...algebra.arithmetic import evaluate
from ...algebra.expressions import Expression, Number, Product, Sum
from ...algebra.shapes import flattened
from ...algebra.typed_numbers import number_text


def numeral(node: Expression) -> str | None:
    """Return a number as it was typed, its negative or a fraction of whole numbers, and None for anything else."""
    match node:
        case Number(value):
            return number_text(value, node.form)
        case Sum((("-", Number() as number),)):
            return f"-{numeral(number)}"
        case Product((("*", Number() as top), ("/", Number() as bottom))):
            if _is_plain_and_whole(top) and _is_plain_and_whole(bottom) and bottom.value != 0:
                return f"{numeral(top)}/{numeral(bottom)}"
    return None


def numeral_value(node: Expression) -> Fraction:
    """Return the value of an expression that has a `numeral`."""
    return evaluate(node, {})


def is_plain(node: Expression, value: Fraction | int | None = None) -> bool:
    """Tell whether the expression is a number that was typed as a bare decimal, and has this value if one is given."""
    return isinstance(node, Number) and node.form.is_plain and value in (None, node.value)


def _is_plain_and_whole(number: Number) -> bool:
    return number.form.is_plain and number.value.denominator == 1


def split(node: Sum | Product) -> tuple[list[Expression], list[Expression]]:
    """Return the terms that are added and those that are subtracted, or the factors and the divisors.

    A fraction below 1 stays whole, as one factor.
    """
    parts: list[tuple[str, Expression]] = []
    for operator, part in flattened(node):
        if parts and operator == "/":
            fraction = Product((parts[-1], (operator, part)))
            if numeral(fraction) and numeral_value(fraction) < 1:
                parts[-1] = ("*", fraction)
                continue
        parts.append((operator, part))

    direct = []
    inverse = []
    for operator, part in parts:
        if operator in "+*":
            direct.append(part)
        else:
            inverse.append(part)
    return direct, inverse


def sum_of(terms: Sequence[Expression]) -> Expression:
    """Return the terms added together. A single term is returned as it is."""
    if len(terms) == 1:
        return terms[0]
    return Sum(tuple(("+", term) for term in terms))


def product_of(factors: Sequence[Expression], divisors: Sequence[Expression] = ()) -> Expression:
    """Return the factors multiplied together and divided by the divisors. A single factor is returned as it is."""
    parts = []
    for factor in factors:
        parts.append(("*", factor))
    for divisor in divisors:
        parts.append(("/", divisor))
    if len(parts) == 1:
        return factors[0]
    return Product(tuple(parts))
