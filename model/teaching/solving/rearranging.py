"""Rules that bring an unknown together. Each returns one rewrite, or None where it does not apply."""

import math
from dataclasses import dataclass, field, replace
from fractions import Fraction

from ...algebra.expressions import Expression, Number, Power, Product, Sum, Unknown, has_unknown, walk
from ...algebra.parts import Part, terms_of
from ..notation import Notation
from ..trees import Statement, as_number, is_fraction, product_of, ratio_of, sum_of, whole, with_numbers
from .calculation import Rewrite
from .terms import Term, coefficient_of, collected, expanded, scaled, written


def percents_as_decimals(statement: Statement, notation: Notation) -> Rewrite | None:
    percents = [node for node in statement.nodes() if isinstance(node, Number) and node.form.is_percent]
    if not percents:
        return None
    in_decimals = replace(notation, in_fractions=False)
    form = "fraction" if any(is_fraction(in_decimals.number(node.value)) for node in percents) else "decimal"
    words = f"Write {notation.text(percents[0])} as a {form}."
    if len(set(percents)) > 1:
        words = f"Write the percents as {form}s."
    return words, with_numbers(statement, lambda node: in_decimals.number(node.value) if node.form.is_percent else node)


def cross_multiplied(statement: Statement, notation: Notation) -> Rewrite | None:
    left, right = ratio_of(statement.left), ratio_of(statement.right)
    if left is None or right is None or statement.relation != "=" or notation.is_young:
        return None
    first = _times([left[0], right[1]])
    second = _times([left[1], right[0]])
    if not has_unknown(first):
        first, second = second, first
    return "Cross-multiply.", Statement(first, second)


def _times(factors: list[Expression]) -> Expression:
    """Return the product with its numbers first and its sums last, and without any factor of 1."""
    kept = [factor for factor in factors if factor != whole(1)]
    kept.sort(key=lambda factor: (not isinstance(factor, Number), isinstance(factor, Sum)))
    return product_of(("*", factor) for factor in kept)


def cleared_of_fractions(statement: Statement, notation: Notation) -> Rewrite | None:
    """Multiply by the least common denominator, where the unknown is in a divisor or in several terms."""
    left = [_split(term) for _, term in terms_of(statement.left)]
    right = [_split(term) for _, term in terms_of(statement.right)]
    common = 1
    divisors: list[Expression] = []
    for term in left + right:
        common = math.lcm(common, term.denominator)
        divisors += [divisor for divisor in term.divisors if divisor not in divisors]
        if len(set(term.divisors)) < len(term.divisors):
            return None
    is_one_quotient = len(left) == len(right) == 1 and common == 1
    if len(statement.names()) == 1 and (not divisors or is_one_quotient):
        return None
    if (common == 1 and not divisors) or not all(has_unknown(divisor) for divisor in divisors):
        return None

    cleared = []
    for side, terms in ((statement.left, left), (statement.right, right)):
        parts: list[Part] = []
        for (sign, _), term in zip(terms_of(side), terms, strict=True):
            others = [divisor for divisor in divisors if divisor not in term.divisors]
            parts.append((sign, _times([Number(term.coefficient * common), *term.factors, *others])))
        cleared.append(sum_of(parts))
    multiplier = notation.text(_times([whole(common), *divisors]))
    words = f"Multiply both sides by {multiplier} to clear the fractions."
    return words, Statement(cleared[0], cleared[1], statement.relation)


@dataclass
class _SplitTerm:
    coefficient: Fraction = Fraction(1)
    denominator: int = 1  # what must multiply it to clear its numerical fractions
    factors: list[Expression] = field(default_factory=list)
    divisors: list[Expression] = field(default_factory=list)


def _split(term: Expression) -> _SplitTerm:
    split = _SplitTerm()
    has_fraction = False
    for operator, factor in _flat_factors(term, is_divisor=False):
        number = as_number(factor)
        if number is None and operator == "*":
            split.factors.append(factor)
        elif number is None:
            split.divisors.append(factor)
        else:
            split.coefficient *= number.value if operator == "*" else 1 / number.value
            has_fraction = has_fraction or operator == "/" or is_fraction(number)
    if has_fraction:
        split.denominator = split.coefficient.denominator
    return split


def _flat_factors(node: Expression, is_divisor: bool) -> list[Part]:
    if not isinstance(node, Product):
        return [("/" if is_divisor else "*", node)]
    factors = []
    for operator, factor in node.factors:
        factors += _flat_factors(factor, is_divisor=is_divisor != (operator == "/"))
    return factors


def distributed(statement: Statement, notation: Notation) -> Rewrite | None:
    words = ""
    for node in statement.nodes():
        inner = [part for part in walk(node) if part is not node]
        has_sum = any(isinstance(part, Sum) for part in inner)
        if isinstance(node, Power | Product) and has_sum:
            is_by_a_number = isinstance(node, Product) and sum(has_unknown(part) for _, part in node.factors) == 1
            words = "Distribute." if is_by_a_number else "Multiply out the parentheses."
            break
        if isinstance(node, Product) and _has_loose_factors(node):
            words = words or "Multiply."
        elif isinstance(node, Sum) and any(sign == "-" and isinstance(part, Sum) for sign, part in node.terms):
            words = "Subtract each term in the parentheses."
    if not words:
        return None
    return words, statement.changed(lambda side: written(expanded(side), notation))


def _has_loose_factors(node: Product) -> bool:
    """Tell whether the product is like 2(3x) or x × x."""
    unknowns = [factor for _, factor in node.factors if isinstance(factor, Unknown)]
    return len(set(unknowns)) < len(unknowns) or any(isinstance(factor, Product) for _, factor in node.factors)


def like_terms_collected(statement: Statement, notation: Notation) -> Rewrite | None:
    def tidy(side: Expression) -> Expression:
        terms = expanded(side)
        return written(collected(terms), notation) if len(collected(terms)) < len(terms) else side

    tidied = statement.changed(tidy)
    return None if tidied == statement else ("Combine like terms.", tidied)


def gathered_on_one_side(statement: Statement, notation: Notation) -> Rewrite | None:
    """Take the smaller term in the unknown from both sides of a linear statement, so that a positive one is left."""
    name = statement.names()[0]
    left, right = expanded(statement.left), expanded(statement.right)
    coefficients = [coefficient_of(left, name), coefficient_of(right, name)]
    if 0 in coefficients:
        return None
    taken = [Term(min(coefficients), (name,))]
    size = notation.text(written([Term(abs(min(coefficients)), (name,))], notation))
    words = f"Subtract {size} from both sides." if min(coefficients) > 0 else f"Add {size} to both sides."
    opposite = scaled(taken, Fraction(-1))
    return words, statement.changed(lambda side: written(collected(expanded(side) + opposite), notation))
