"""One form for equations that say the same, so that the reader has one right reading to learn for a text.

`5 + x = 8` and `x = 8 - 5` both become `x = 8 - 5`. For a text that says "20% off", `0.8` becomes `1 - 20/100`.
"""

from collections.abc import Iterator
from fractions import Fraction

from ....algebra.arithmetic import evaluate
from ....algebra.canonical import replace_leaves
from ....algebra.expressions import (
    Equation,
    Expression,
    Number,
    Power,
    Product,
    Sum,
    System,
    Unknown,
    has_unknown,
    walk,
)
from ....algebra.parts import INVERSES, Part, parts_of
from .reader_text import ReaderText

_ONE = Number(Fraction(1))
_HUNDRED = Number(Fraction(100))
_HUNDREDTH = Number(Fraction(1, 100))


def normal_form(system: System, text: ReaderText) -> System:
    """Return the system in the text's own numbers, without needless brackets, and solved if it takes one step."""
    stated = _stated_forms(text)

    def as_stated(leaf: Number | Unknown) -> Expression:
        if isinstance(leaf, Number):
            return stated.get(leaf.value, leaf)
        return leaf

    equations = []
    for equation in replace_leaves(with_mixed_numbers_joined(system, text), as_stated).equations:
        equations.append(Equation(simplified(equation.left), simplified(equation.right)))
    if len(equations) == 1:
        equations = [_solved_in_one_step(equations[0])]
    return System(tuple(equations))


def with_mixed_numbers_joined(system: System, text: ReaderText) -> System:
    """Return the system with one number for `3 + 1/2` or `7/2`, where the text says "3 1/2" or "3.5"."""
    fractions = [value for value in text.values if value.denominator > 1]

    def joined(node: Expression) -> Expression:
        if not isinstance(node, Sum | Product):
            return node
        if _is_a_fraction(node) and evaluate(node, {}) in fractions:
            is_stated = all(part.value in text.values for part in walk(node) if isinstance(part, Number))
            return node if is_stated else Number(evaluate(node, {}))
        return type(node)(tuple((operator, joined(part)) for operator, part in parts_of(node)))

    if not fractions:
        return system
    return System(tuple(Equation(joined(equation.left), joined(equation.right)) for equation in system.equations))


def _is_a_fraction(node: Expression) -> bool:
    match node:
        case Product((("*", Number()), ("/", Number(bottom)))):
            return bottom != 0
        case Sum((("+", Number()), ("+", Product() as part))):
            return _is_a_fraction(part)
    return False


def _stated_forms(text: ReaderText) -> dict[Fraction, Expression]:
    """Return how to write the numbers that the text states only as a percentage, in cents or as a fraction."""
    shares: dict[Fraction, Expression] = {}
    changes: dict[Fraction, Expression] = {}
    for mention in text.mentions:
        if mention.hundredths:
            value = mention.value / 100
            share = Product((("*", Number(mention.value)), ("/", _HUNDRED)))
            changes.setdefault(1 + value, Sum((("+", _ONE), ("+", share))))
            changes.setdefault(1 - value, Sum((("+", _ONE), ("-", share))))
            shares.setdefault(value, share)
        elif mention.over:
            fraction = Product((("*", Number(mention.over)), ("/", Number(mention.value))))
            shares.setdefault(mention.over / mention.value, fraction)

    forms = changes | shares
    for value in [*text.values, Fraction(0), Fraction(1)]:
        forms.pop(value, None)
    return forms


def simplified(node: Expression) -> Expression:
    """Return the expression without brackets inside a sum of sums or a product of products, and without `* 1`."""
    if isinstance(node, Power):
        return Power(simplified(node.base), node.exponent)
    if not isinstance(node, Sum | Product):
        return node

    parts = list(_opened_parts(node))
    if isinstance(node, Product):
        parts = _without_ones(parts)
    if len(parts) == 1 and parts[0][0] in "+*":
        return parts[0][1]
    return type(node)(tuple(parts))


def _opened_parts(node: Sum | Product) -> Iterator[Part]:
    for operator, part in parts_of(node):
        part = simplified(part)
        if isinstance(part, Sum | Product) and type(part) is type(node):
            for inner_operator, inner_part in parts_of(part):
                yield (INVERSES[inner_operator] if operator in "-/" else inner_operator), inner_part
        else:
            yield operator, part


def _without_ones(factors: list[Part]) -> list[Part]:
    """Return the factors with the divisors last. A factor of 0.01 becomes a divisor of 100."""
    tops: list[Part] = []
    bottoms: list[Part] = []
    for operator, factor in factors:
        if operator == "*" and factor == _HUNDREDTH:
            bottoms.append(("/", _HUNDRED))
        elif factor != _ONE:
            (tops if operator == "*" else bottoms).append((operator, factor))
    return [*(tops or [("*", _ONE)]), *bottoms]


def _solved_in_one_step(equation: Equation) -> Equation:
    """Return `x = ...` if the unknown stands once, as a term or a factor of a whole side. Else change nothing."""
    side, other_side = equation.left, equation.right
    if has_unknown(other_side):
        side, other_side = other_side, side
    if has_unknown(other_side) or not isinstance(side, Sum | Product):
        return equation
    holders = [part for _, part in parts_of(side) if has_unknown(part)]
    if len(holders) != 1 or not isinstance(holders[0], Unknown):
        return equation
    return Equation(holders[0], simplified(undone(side, holders[0], result=other_side)))


def undone(node: Sum | Product, wanted: Expression, result: Expression) -> Expression:
    """Return what `wanted` equals, given that `node` equals `result`. It is one of the node's terms or factors."""
    parts: list[Part] = [("+" if isinstance(node, Sum) else "*", result)]
    is_inverted = False
    for operator, part in parts_of(node):
        if part == wanted:
            is_inverted = operator in "-/"
        else:
            parts.append((INVERSES[operator], part))
    if is_inverted:
        parts = [(INVERSES[operator], part) for operator, part in parts]
    parts.sort(key=lambda part: part[0] in "-/")
    return type(node)(tuple(parts))
