"""Claims that must hold for any system, tried on generated ones."""

import random
import re
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from model.algebra import EquationError, parse, shape, solve
from model.algebra.arithmetic import evaluate
from model.algebra.expressions import Equation, Number, Power, Product, Sum, System, Unknown, decimal_text

pytestmark = pytest.mark.slow

NAMES = ["x", "y", "e", "E", "n", "adults", "x1"]
FRAGMENTS = [
    *"xxye0129 .,;=+-*/^()[]{}%$?_:½²√\\\n",
    *("1,000", " x ", "\\frac", "\\sqrt", " of ", "and", "times", "2 1/2"),
]


def decimal_number(digits, places):
    return Number(Fraction(digits, 10**places))


def prints_as_a_sum(terms):
    """A lone positive term prints, and so parses, as the term itself."""
    first_sign, _ = terms[0]
    return len(terms) > 1 or first_sign == "-"


def product_of(first, others):
    return Product((("*", first), *others))


def compounds(children):
    """Return a strategy for the sums, products and powers of the children."""
    terms = st.lists(st.tuples(st.sampled_from("+-"), children), min_size=1, max_size=3)
    factors = st.lists(st.tuples(st.sampled_from("*/"), children), min_size=1, max_size=3)
    exponents = st.sampled_from([Number(Fraction(2)), Number(Fraction(3))])
    return st.one_of(
        terms.filter(prints_as_a_sum).map(tuple).map(Sum),
        st.builds(product_of, children, factors),
        st.builds(Power, children, exponents),
    )


numbers = st.builds(decimal_number, digits=st.integers(0, 99999), places=st.integers(0, 3))
unknowns = st.sampled_from(NAMES).map(Unknown)
expressions = st.recursive(numbers | unknowns, compounds, max_leaves=8)
systems = st.lists(st.builds(Equation, expressions, expressions), min_size=1, max_size=3).map(tuple).map(System)
typed_inputs = st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join) | st.text(max_size=8)


@given(systems)
def test_printing_then_parsing_gives_the_same_tree(system):
    assert parse(str(system)) == system


def disguised(node, new_names, rng):
    """Return the expression with other numbers and names, and with its terms and factors shuffled."""
    if isinstance(node, Number):
        return Number(Fraction(rng.randrange(100)))
    if isinstance(node, Unknown):
        return Unknown(new_names[node.name])
    if isinstance(node, Power):
        return Power(disguised(node.base, new_names, rng), node.exponent)
    parts = node.terms if isinstance(node, Sum) else node.factors
    new_parts = [(operator, disguised(part, new_names, rng)) for operator, part in parts]
    rng.shuffle(new_parts)
    return type(node)(tuple(new_parts))


@given(systems, st.integers())
def test_shape_ignores_names_numbers_and_order(system, seed):
    rng = random.Random(seed)
    new_names = dict(zip(NAMES, rng.sample("abcdfgh", len(NAMES)), strict=True))
    equations = []
    for equation in system.equations:
        sides = [disguised(equation.left, new_names, rng), disguised(equation.right, new_names, rng)]
        rng.shuffle(sides)
        equations.append(Equation(*sides))
    rng.shuffle(equations)

    assert shape(System(tuple(equations))).text == shape(system).text


def restored(system_shape):
    """Parse a shape's text with its numbers put back."""
    remaining = iter(system_shape.numbers)
    text = re.sub("#", lambda _: decimal_text(next(remaining)), system_shape.text)
    return parse(re.sub(r"(^|[-+( ])/", r"\g<1>1/", text))  # sorting can put a divisor first


def sorted_side_values(system, values):
    pairs = []
    for equation in system.equations:
        pairs.append(sorted([evaluate(equation.left, values), evaluate(equation.right, values)]))
    return sorted(pairs)


@given(systems)
def test_a_shape_with_its_numbers_restores_the_equations_so_different_ones_never_merge(system):
    system_shape = shape(system)
    restored_system = restored(system_shape)
    values_by_name = {}
    values_by_label = {}
    for index, name in enumerate(system_shape.unknowns):
        value = Fraction(7 + 4 * index, 3 + index**2)
        values_by_name[name] = value
        values_by_label[f"v{index}"] = value
    try:
        expected = sorted_side_values(system, values_by_name)
    except EquationError:
        assume(False)

    assert sorted_side_values(restored_system, values_by_label) == expected


@given(st.lists(st.fractions(-50, 50, max_denominator=9), min_size=1, max_size=4), st.randoms())
def test_linear_systems_give_back_the_values_they_were_built_from(values, rng):
    equations = []
    for row in range(len(values)):
        terms = []
        total = 0
        for column, value in enumerate(values):
            coefficient = rng.randint(-5, 5)
            if column == row:
                coefficient += 40  # a heavy diagonal is never singular
            terms.append(f"{coefficient}{'abcd'[column]}")
            total += coefficient * value
        equations.append(" + ".join(terms) + f"={total}")

    (solution,) = solve(parse("; ".join(equations)))

    assert [Fraction(value.text) for value in solution.values()] == values


def roots_by_formula(a, b, c):
    discriminant = b * b - 4 * a * c
    if discriminant < 0:
        return []
    return sorted({(-b + sign * discriminant**0.5) / (2 * a) for sign in (-1, 1)})


@given(st.integers(1, 9), st.integers(-20, 20), st.integers(-20, 20))
def test_quadratics_agree_with_the_formula(a, b, c):
    try:
        solutions = solve(parse(f"{a}x^2 + {b}x + {c} = 0"))
    except EquationError:
        solutions = []

    roots = [round(float(solution["x"].number), 9) for solution in solutions]
    assert roots == [round(root, 9) for root in roots_by_formula(a, b, c)]


@settings(max_examples=1000)
@given(typed_inputs)
def test_any_input_is_solved_or_refused_with_a_place_inside_it(typed):
    try:
        assert solve(parse(typed))
    except EquationError as error:
        if error.position is not None:
            assert 0 <= error.position <= len(typed)
