"""Mistakes in setting up or rearranging equations: percents, circles, proportions, parentheses and moved terms."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from ...algebra.expressions import Expression, Number, Power, Product, Sum, Unknown, has_unknown
from ...algebra.inequalities import is_linear
from ...algebra.parts import terms_of
from ...text.number_words import ORDINALS
from ..notation import Notation
from ..solving.terms import coefficient_of, collected, expanded, written
from ..solving.working import NotCoveredError
from ..trees import Statement, as_number, combined, is_fraction, is_pi, product_of, ratio_of, sum_of, swapped, whole
from .mistake import Mistake

Rewritten = tuple[str, str, Statement]  # a family, a name, and what the statement becomes
_VALUES_OF_PI = (Fraction("3.14"), Fraction(22, 7))


def equation_mistakes(statements: list[Statement], notation: Notation, speaks_of_percents: bool) -> Iterator[Mistake]:
    has_one_unknown_once = sum(len(statement.names()) for statement in statements) == 1
    # A pupil is likelier to go wrong in the longer equation, and the wrong values then still fit the simpler one.
    for index, statement in sorted(enumerate(statements), key=lambda pair: -len(pair[1].nodes())):
        changes = [
            *_with_percents(statement, notation, speaks_of_percents=speaks_of_percents),
            *_with_circles(statement),
            *_with_work_rates(statement),
            *_with_proportions(statement),
            *_with_parentheses(statement, notation),
            *_with_unknown_exponents(statement),
        ]
        if not has_one_unknown_once:
            changes += _with_terms(statement, notation)
        if not has_one_unknown_once and len(statements) == 1:
            changes += _in_the_last_steps(statement, notation)
        for family, name, changed in changes:
            if len(statements) > 1 and index < len(ORDINALS):
                name = f"In the {ORDINALS[index]} equation: {name[0].lower()}{name[1:]}"
            yield Mistake(family, name, statements=(*statements[:index], changed, *statements[index + 1 :]))


def _with_percents(statement: Statement, notation: Notation, speaks_of_percents: bool) -> Iterator[Rewritten]:
    for node in statement.nodes():
        number = as_number(node)
        if number is None or not 0 < number.value < 2 or number.value == 1:
            continue
        if not number.form.is_percent and (is_fraction(number) or not speaks_of_percents):
            continue
        rate = number.value % 1
        percent = notation.text(Number(rate, replace(number.form, is_percent=True, currency="", unit="")))
        slipped = rate * 10 if rate < Fraction(1, 10) else rate / 10
        changes = [("percent point", f"Misplaced the decimal point in {percent}.", number.value - rate + slipped)]
        if number.value > 1 and not number.form.is_percent:
            changes.append(("percent part", f"Used just {percent}, and left out the original amount.", rate))
            changes.append(("percent direction", f"Took {percent} off instead of adding it.", 1 - rate))
        elif number.value < 1:
            rest = notation.text(Number(1 - rate, replace(number.form, is_percent=True, currency="", unit="")))
            changes.append(("percent part", f"Worked with {rest} instead of {percent}.", 1 - rate))
        for family, name, value in changes:
            yield family, name, swapped(statement, old=node, new=Number(value))


def _with_circles(statement: Statement) -> Iterator[Rewritten]:
    for node in statement.nodes():
        if not isinstance(node, Product) or has_unknown(node):
            continue
        factors = [factor for _, factor in node.factors]
        if not any(_stands_for_pi(factor) for factor in factors):
            continue
        powers = [factor for factor in factors if isinstance(factor, Power)]
        name = "Used the diameter in place of the radius."
        if powers:
            doubled = Power(combined(powers[0].base, "*", whole(2)), powers[0].exponent)
            yield "circle", name, swapped(statement, old=powers[0], new=doubled)
        elif whole(2) in factors and len(factors) == 3:
            yield "circle", name, swapped(statement, old=node, new=combined(node, "*", whole(2)))
            name = "Used the radius in place of the diameter."
            yield "circle", name, swapped(statement, old=node, new=combined(node, "/", whole(2)))
            lengths = [factor for factor in factors if not _stands_for_pi(factor) and factor != whole(2)]
            radius = lengths[0] if lengths else whole(2)
            area = combined(combined(node, "/", whole(2)), "*", radius)
            yield "formula", "Found the area instead of the circumference.", swapped(statement, old=node, new=area)


def _stands_for_pi(node: Expression) -> bool:
    return is_pi(node) or (isinstance(node, Number) and node.value in _VALUES_OF_PI)


def _with_proportions(statement: Statement) -> Iterator[Rewritten]:
    left, right = ratio_of(statement.left), ratio_of(statement.right)
    if left is None or right is None:
        return
    upside_down = Statement(statement.left, combined(right[1], "/", right[0]))
    yield "proportion", "Set up one of the ratios upside down.", upside_down
    differences = Statement(combined(left[0], "-", left[1]), combined(right[0], "-", right[1]))
    yield "additive", "Kept the same difference instead of the same ratio.", differences
    straight = Statement(combined(left[0], "*", left[1]), combined(right[0], "*", right[1]))
    yield "proportion", "Multiplied within each ratio instead of cross-multiplying.", straight


def _with_work_rates(statement: Statement) -> Iterator[Rewritten]:
    """Yield the mistakes in `1/4 + 1/6 = 1/t` and `t/4 + t/6 = 1`."""
    ratios = [ratio_of(term) for sign, term in terms_of(statement.left) if sign == "+"]
    together = ratio_of(statement.right) or (statement.right, whole(1))
    if len(ratios) != 2 or ratios[0] is None or ratios[1] is None or together[0] != whole(1):
        return
    (top, first), (other_top, second) = ratios[0], ratios[1]
    if top != other_top or (top != whole(1) and not isinstance(top, Unknown)):
        return
    time = top if isinstance(top, Unknown) else together[1]
    total = combined(first, "+", second)
    yield "rates", "Added the times instead of the rates.", Statement(total, time)
    yield "mean", "Averaged the times.", Statement(combined(total, "/", whole(2)), time)


def _with_parentheses(statement: Statement, notation: Notation) -> Iterator[Rewritten]:
    for node in statement.nodes():
        if isinstance(node, Product) and [operator for operator, _ in node.factors] == ["*", "*"]:
            outside, bracket = sorted((factor for _, factor in node.factors), key=lambda one: isinstance(one, Sum))
            if isinstance(bracket, Sum) and has_unknown(bracket) and not isinstance(outside, Sum):
                (sign, first), *rest = bracket.terms
                partly = sum_of([(sign, product_of([("*", outside), ("*", first)])), *rest])
                name = f"Did not distribute {notation.text(outside)} to every term in the parentheses."
                yield "distributing", name, swapped(statement, old=node, new=partly)
        if isinstance(node, Power) and isinstance(node.base, Sum) and has_unknown(node) and node.exponent == whole(2):
            squares = sum_of((sign, Power(term, whole(2))) for sign, term in node.base.terms)
            yield "distributing", "Squared each term separately.", swapped(statement, old=node, new=squares)


def _with_unknown_exponents(statement: Statement) -> Iterator[Rewritten]:
    for node in statement.nodes():
        if isinstance(node, Power) and has_unknown(node.exponent):
            product = product_of([("*", node.base), ("*", node.exponent)])
            yield "power", "Multiplied by the exponent instead of raising to it.", swapped(statement, node, product)
            for sign, name in (("-", "Counted the start as a step."), ("+", "Counted one step too few.")):
                shifted = Power(node.base, combined(node.exponent, sign, whole(1)))
                yield "exponent", name, swapped(statement, old=node, new=shifted)


def _with_terms(statement: Statement, notation: Notation) -> Iterator[Rewritten]:
    for side, other in ((statement.left, statement.right), (statement.right, statement.left)):
        terms = list(terms_of(side))
        for index, (sign, term) in enumerate(terms):
            if term == whole(0) or (len(terms) == 1 and not has_unknown(term)):
                continue
            before, after = terms[:index], terms[index + 1 :]
            text = notation.text(term)
            if len(terms) > 1:
                flipped = sum_of([*before, ("-" if sign == "+" else "+", term), *after])
                is_moved = has_unknown(term) == has_unknown(other) or not has_unknown(term)
                name = f"Moved {text} to the other side without changing its sign."
                if is_moved or index > 0:
                    yield "sign", name if is_moved else f"Gave {text} the wrong sign.", Statement(flipped, other)
                name = f"Left out {text} when combining terms."
                yield "skipped", name, Statement(sum_of(before + after), other)
            if isinstance(term, Sum) and len(term.terms) == 2 and not has_unknown(term.terms[1][1]):
                inner_sign, constant = term.terms[1]
                opposite = sum_of([term.terms[0], ("-" if inner_sign == "+" else "+", constant)])
                name = f"Gave {notation.text(constant)} the wrong sign."
                yield "sign", name, Statement(sum_of([*before, (sign, opposite), *after]), other)


def _in_the_last_steps(statement: Statement, notation: Notation) -> Iterator[Rewritten]:
    """Yield the mistakes that are made once a linear equation has come down to one like 2x = 18."""
    has_a_divisor = any(isinstance(node, Product) and "/" in dict(node.factors) for node in statement.nodes())
    if has_a_divisor or not (is_linear(statement.left) and is_linear(statement.right)):
        return
    name = statement.names()[0]
    try:
        terms = collected(expanded(combined(statement.left, "-", statement.right)))
    except NotCoveredError:
        return
    coefficient, total = coefficient_of(terms, name), -coefficient_of(terms)
    if coefficient < 0:
        coefficient, total = -coefficient, -total
    if coefficient in (0, 1) or (coefficient.denominator > 1 and notation.in_fractions):
        return
    unknown: Expression = Unknown(name)
    line = notation.line(
        Statement(written([terms[0]._replace(coefficient=coefficient)], notation), notation.number(total))
    )
    yield "stopped", f"Reached {line}, but did not divide.", Statement(unknown, Number(total))
    yield (
        "operation",
        f"Reached {line}, then subtracted instead of dividing.",
        Statement(unknown, Number(total - coefficient)),
    )
    yield (
        "inverse",
        f"Reached {line}, then multiplied instead of dividing.",
        Statement(unknown, Number(total * coefficient)),
    )
