"""Expressions as lists of terms, such as 3x², for distributing and collecting."""

from fractions import Fraction
from typing import NamedTuple

from ...algebra.expressions import Expression, Number, Power, Product, Sum, Unknown
from ...algebra.parts import Part
from ..notation import Notation
from ..trees import as_number, product_of, sum_of, whole
from .working import NotCoveredError

_MAX_TERMS = 24
_MAX_EXPONENT = 4


class Term(NamedTuple):
    coefficient: Fraction
    names: tuple[str, ...] = ()  # in order, and repeated for a power: ("x", "x") is x²


def expanded(node: Expression) -> list[Term]:
    """Return the terms that are left when everything is multiplied out. Like terms are not collected."""
    match node:
        case Number(value) if not node.form.is_pi:
            return [Term(value)]
        case Unknown(name):
            return [Term(Fraction(1), (name,))]
        case Sum(parts):
            terms = []
            for sign, part in parts:
                terms += scaled(expanded(part), Fraction(1 if sign == "+" else -1))
            return terms
        case Product(factors):
            return _expanded_product(factors)
        case Power(base, Number(exponent)) if exponent in range(1, _MAX_EXPONENT + 1):
            return collected(_expanded_product((("*", base),) * int(exponent)))
    raise NotCoveredError


def _expanded_product(factors: tuple[Part, ...]) -> list[Term]:
    terms = [Term(Fraction(1))]
    for operator, factor in factors:
        if operator == "/":
            divisor = as_number(factor)
            if divisor is None:
                raise NotCoveredError
            terms = scaled(terms, 1 / divisor.value)
            continue
        products = []
        for term in terms:
            for other in expanded(factor):
                products.append(Term(term.coefficient * other.coefficient, tuple(sorted(term.names + other.names))))
        terms = products
        if len(terms) > _MAX_TERMS:
            raise NotCoveredError
    return terms


def scaled(terms: list[Term], factor: Fraction) -> list[Term]:
    return [Term(term.coefficient * factor, term.names) for term in terms]


def collected(terms: list[Term]) -> list[Term]:
    """Add up like terms, and put the highest powers first."""
    totals: dict[tuple[str, ...], Fraction] = {}
    for term in terms:
        totals[term.names] = totals.get(term.names, Fraction(0)) + term.coefficient
    remaining = [Term(coefficient, names) for names, coefficient in totals.items() if coefficient]
    return sorted(remaining, key=lambda term: -len(term.names))


def coefficient_of(terms: list[Term], *names: str) -> Fraction:
    return sum((term.coefficient for term in terms if term.names == names), Fraction(0))


def written(terms: list[Term], notation: Notation) -> Expression:
    parts: list[Part] = []
    for term in terms:
        factors: list[Part] = []
        if abs(term.coefficient) != 1 or not term.names:
            factors.append(("*", notation.number(abs(term.coefficient))))
        for name in dict.fromkeys(term.names):
            count = term.names.count(name)
            factors.append(("*", Unknown(name) if count == 1 else Power(Unknown(name), whole(count))))
        parts.append(("-" if term.coefficient < 0 else "+", product_of(factors)))
    return sum_of(parts)
