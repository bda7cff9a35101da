"""Undoing the last operation on an unknown that appears once."""

from dataclasses import dataclass, replace
from fractions import Fraction

from ...algebra.expressions import Expression, Number, Power, Product, Sum, Unknown, has_unknown
from ...algebra.parts import factors_of
from ...algebra.relations import MIRRORED
from ..notation import Notation
from ..trees import Statement, as_number, combined, is_fraction, is_pi, product_of, root, root_index, sum_of, whole
from .calculation import Rewrite

_ON_BOTH_SIDES = {
    "+": "Add {} to both sides",
    "-": "Subtract {} from both sides",
    "*": "Multiply both sides by {}",
    "/": "Divide both sides by {}",
}
_AS_AN_INVERSE = {
    "+": "Add to undo subtracting {}",
    "-": "Subtract to undo adding {}",
    "*": "Multiply to undo dividing by {}",
    "/": "Divide to undo multiplying by {}",
}
_FIRST_GRADE_WITH_NEGATIVES = 7
_MAX_EXPONENT = 64
_REVERSED = " Taking more away leaves less, so reverse the inequality sign."


@dataclass(frozen=True)
class _Undone:
    words: str
    inner: Expression  # the side with the unknown
    other: Expression
    flips: bool = False


def undone(statement: Statement, notation: Notation) -> Rewrite | None:
    """Return the statement with one operation undone, and its arithmetic still to do."""
    is_on_the_left = has_unknown(statement.left)
    side, other = (statement.left, statement.right) if is_on_the_left else (statement.right, statement.left)
    step = None
    if isinstance(side, Sum):
        step = _undo_sum(side, other, notation, is_equation=statement.relation == "=")
    elif isinstance(side, Product):
        step = _undo_product(side, other, notation)
    elif isinstance(side, Power):
        step = _undo_power(side, other, notation)
    if step is None:
        return None

    words = step.words + "."
    relation = statement.relation
    if step.flips and relation != "=":
        relation = MIRRORED[relation]
        words += " That is negative, so reverse the inequality sign." if "both sides by" in words else _REVERSED
    if is_on_the_left or (relation == "=" and (notation.is_young or isinstance(step.inner, Unknown))):
        return words, Statement(step.inner, step.other, relation)
    return words, Statement(step.other, step.inner, relation)


def _inverse(sign: str, operand: Expression, inner: Expression, other: Expression, notation: Notation) -> _Undone:
    wording = _AS_AN_INVERSE if notation.is_young else _ON_BOTH_SIDES
    flips = sign in "*/" and isinstance(operand, Number) and operand.value < 0
    return _Undone(wording[sign].format(notation.text(operand)), inner, combined(other, sign, operand), flips)


def _undo_sum(side: Sum, other: Expression, notation: Notation, is_equation: bool) -> _Undone | None:
    if len(side.terms) == 1:
        number = as_number(other)
        opposite = replace(number, value=-number.value) if number else combined(other, "*", whole(-1))
        return _Undone("Multiply both sides by -1", side.terms[0][1], opposite, flips=True)
    if len(side.terms) > 2:
        return None
    (sign, constant), (inner_sign, inner) = sorted(side.terms, key=lambda term: has_unknown(term[1]))
    avoids_negatives = notation.grade < _FIRST_GRADE_WITH_NEGATIVES or (isinstance(inner, Unknown) and is_equation)
    if inner_sign == "-" and avoids_negatives and side.terms[0][0] == "+":
        words = "Subtract what is left from the start, to find what was taken away"
        return _Undone(words, inner, combined(constant, "-", other), flips=True)
    number = as_number(constant)
    if number and number.value < 0:
        sign, constant = ("-" if sign == "+" else "+"), replace(number, value=-number.value)
    return _inverse("-" if sign == "+" else "+", constant, sum_of([(inner_sign, inner)]), other, notation)


def _undo_product(side: Product, other: Expression, notation: Notation) -> _Undone | None:
    factors = list(side.factors)
    if _without_pi(side) != side and _without_pi(other) != other:
        return _Undone("Divide both sides by π", _without_pi(side), _without_pi(other))
    operator, last = factors[-1]
    if operator == "/" and has_unknown(last):
        dividend = product_of(factors[:-1])
        if notation.grade < _FIRST_GRADE_WITH_NEGATIVES:
            return _Undone("To find the divisor, divide by the quotient", last, combined(dividend, "/", other))
        inner = product_of([("*", other), ("*", last)])
        return _Undone(f"Multiply both sides by {notation.text(last)}", inner, dividend)

    place = max(index for index, (_, factor) in enumerate(factors) if not has_unknown(factor))
    operator, constant = factors.pop(place)
    inner = product_of(factors)
    if operator == "*" and isinstance(constant, Number) and is_fraction(constant) and not notation.is_young:
        reciprocal = replace(notation, in_fractions=True).number(1 / constant.value)
        step = _inverse("*", reciprocal, inner, other, notation)
        return replace(step, words=f"{step.words}, the reciprocal of {notation.text(constant)}")
    return _inverse("/" if operator == "*" else "*", constant, inner, other, notation)


def _without_pi(node: Expression) -> Expression:
    factors = list(factors_of(node))
    for index, (operator, factor) in enumerate(factors):
        if operator == "*" and is_pi(factor):
            return product_of(factors[:index] + factors[index + 1 :])
    return node


def _undo_power(side: Power, other: Expression, notation: Notation) -> _Undone | None:
    index = root_index(side)
    if index:
        return _Undone(f"{'Square' if index == 2 else 'Cube'} both sides", side.base, Power(other, whole(index)))
    if side.exponent == whole(3):
        return _Undone("Take the cube root of both sides", side.base, root(other, 3))
    if has_unknown(side.exponent) and isinstance(other, Power) and other.base == side.base:
        return _Undone("The bases are the same, so the exponents are equal", side.exponent, other.exponent)
    return None


def with_the_same_base(statement: Statement, notation: Notation) -> Rewrite | None:
    """Write the 32 of `2^t = 32` as 2⁵."""
    for side, other in ((statement.left, statement.right), (statement.right, statement.left)):
        number = as_number(other)
        if not (isinstance(side, Power) and has_unknown(side.exponent) and isinstance(side.base, Number) and number):
            continue
        for exponent in range(-_MAX_EXPONENT, _MAX_EXPONENT + 1):
            if Fraction(side.base.value) ** exponent == number.value:
                words = f"Write {notation.text(number)} as a power of {notation.text(side.base)}."
                return words, Statement(side, Power(side.base, whole(exponent)))
    return None
