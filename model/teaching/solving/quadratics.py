"""Quadratic equations: by square roots, by factoring, or by the formula."""

import math
from dataclasses import replace
from fractions import Fraction

from ...algebra.expressions import Expression, Number, Power, Product, Unknown, has_unknown
from ...algebra.inequalities import is_linear
from ...algebra.parts import factors_of
from ..trees import Statement, as_number, product_of, root, sum_of, whole
from .calculation import exact_root
from .terms import Term, coefficient_of, collected, expanded, scaled, written
from .working import NotCoveredError, Working


def take_square_roots(statement: Statement, working: Working) -> bool:
    """Split an equation such as `(x + 4)² = 121` into its cases. Tell whether it was of that kind."""
    for side, other in ((statement.left, statement.right), (statement.right, statement.left)):
        if isinstance(side, Power) and side.exponent == whole(2) and has_unknown(side) and not has_unknown(other):
            number = as_number(other)
            size = exact_root(number.value, 2) if number else None
            positive = root(other, 2) if size is None else working.notation.number(size)
            cases = [Statement(side.base, sum_of([("-", positive)])), Statement(side.base, positive)]
            working.write_cases("Take the square root of both sides.", cases[1:] if size == 0 else cases)
            return True
    return False


def set_factors_to_zero(statement: Statement, working: Working) -> bool:
    """Split an equation such as `(x - 2)(x + 3) = 0` into its cases. Tell whether it was of that kind."""
    factors = [factor for _, factor in factors_of(statement.left) if has_unknown(factor)]
    is_a_product = len(factors) > 1 and all(operator == "*" for operator, _ in factors_of(statement.left))
    if statement.right != whole(0) or not is_a_product or not all(is_linear(factor) for factor in factors):
        return False
    working.write_cases("One of the factors must be 0.", [Statement(factor, whole(0)) for factor in factors])
    return True


def solve_quadratic(statement: Statement, working: Working) -> None:
    """Write the steps up to the cases, which the caller finishes."""
    name = statement.names()[0]
    terms = _in_standard_form(statement, working)
    a, b, c = coefficient_of(terms, name, name), coefficient_of(terms, name), coefficient_of(terms)
    discriminant_root = exact_root(b * b - 4 * a * c, 2)
    if discriminant_root is None:
        _use_the_formula(Unknown(name), a=a, b=b, c=c, working=working)
        return

    roots = sorted([(-b - discriminant_root) / (2 * a), (-b + discriminant_root) / (2 * a)])
    factors = []
    for value in roots:
        factor = collected([Term(Fraction(value.denominator), (name,)), Term(Fraction(-value.numerator))])
        factors.append(written(factor, working.notation))
    if discriminant_root == 0:
        working.write("Factor.", Statement(Power(factors[0], whole(2)), whole(0)))
        return
    factors.sort(key=lambda factor: not isinstance(factor, Unknown))
    words = f"Factor: {-roots[0]} and {-roots[1]} multiply to {c} and add to {b}." if a == 1 and c else "Factor."
    factored = Statement(product_of(("*", factor) for factor in factors), whole(0))
    working.write(words, factored)
    set_factors_to_zero(factored, working)


def _in_standard_form(statement: Statement, working: Working) -> list[Term]:
    """Return the terms of ax² + bx + c = 0, where a is positive, and a, b and c are whole with no common factor."""
    terms = collected(expanded(statement.left) + scaled(expanded(statement.right), Fraction(-1)))
    if not terms or len(terms[0].names) != 2:
        raise NotCoveredError
    if statement.right != whole(0):
        if terms[0].coefficient < 0:
            terms = scaled(terms, Fraction(-1))
        working.write("Move every term to one side.", Statement(written(terms, working.notation), whole(0)))

    divisor = Fraction(
        math.gcd(*(term.coefficient.numerator for term in terms)),
        math.lcm(*(term.coefficient.denominator for term in terms)),
    )
    divisor = -divisor if terms[0].coefficient < 0 else divisor
    if divisor != 1:
        terms = scaled(terms, 1 / divisor)
        words = f"Divide both sides by {working.notation.text(working.notation.number(divisor))}."
        if abs(divisor.numerator) == 1:
            words = f"Multiply both sides by {1 / divisor}."
        working.write(words, Statement(written(terms, working.notation), whole(0)))
    return terms


def _use_the_formula(unknown: Unknown, a: Fraction, b: Fraction, c: Fraction, working: Working) -> None:
    def cases(discriminant: Expression) -> list[Statement]:
        divisor = replace(Number(2 * a), part="denominator")
        statements = []
        for sign in "-+":
            top = sum_of([("+", Number(-b)), (sign, root(discriminant, 2))])
            statements.append(Statement(unknown, Product((("*", top), ("/", divisor)))))
        return statements

    four_a_c = product_of(("*", whole(factor)) for factor in (4, a, c))
    discriminant = sum_of([("+", Power(Number(b), whole(2))), ("-", four_a_c)])
    working.write_cases(f"Use the quadratic formula, with a = {a}, b = {b} and c = {c}.", cases(discriminant))
    working.write_cases("Work out what is under the root.", cases(Number(b * b - 4 * a * c)))
