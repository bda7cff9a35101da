import random
import re
from contextlib import suppress
from fractions import Fraction

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from model.algebra import EquationError, parse, shape, solve
from model.algebra.arithmetic import evaluate
from model.algebra.expressions import Equation, Number, Power, Product, Sum, System, Unknown, decimal_text

NAMES = ["x", "y", "e", "E", "n", "adults", "x1"]
numbers = st.builds(lambda n, places: Number(Fraction(n, 10**places)), st.integers(0, 99999), st.integers(0, 3))


def compounds(inner):
    def parts(operators):
        return st.lists(st.tuples(st.sampled_from(operators), inner), min_size=1, max_size=3)

    return st.one_of(
        parts("+-").filter(lambda terms: len(terms) > 1 or terms[0][0] == "-").map(lambda terms: Sum(tuple(terms))),
        st.builds(lambda first, rest: Product((("*", first), *rest)), inner, parts("*/")),
        st.builds(Power, inner, st.sampled_from([Number(Fraction(2)), Number(Fraction(3))])),
    )


expressions = st.recursive(numbers | st.sampled_from(NAMES).map(Unknown), compounds, max_leaves=8)
systems = st.lists(st.builds(Equation, expressions, expressions), min_size=1, max_size=3).map(tuple).map(System)


@given(systems)
def test_printing_then_parsing_gives_the_same_tree(system):
    assert parse(str(system)) == system


def disguised(node, names, rng):
    if isinstance(node, Number):
        return Number(Fraction(rng.randrange(100)))
    if isinstance(node, Unknown):
        return Unknown(names[node.name])
    if isinstance(node, Power):
        return Power(disguised(node.base, names, rng), node.exponent)
    parts = [(sign, disguised(part, names, rng)) for sign, part in getattr(node, "terms", None) or node.factors]
    rng.shuffle(parts)
    return type(node)(tuple(parts))


@given(systems, st.integers())
def test_shape_ignores_names_numbers_and_order(system, seed):
    rng = random.Random(seed)
    names = dict(zip(NAMES, rng.sample("abcdfgh", len(NAMES)), strict=True))
    equations = [
        Equation(*rng.sample([disguised(equation.left, names, rng), disguised(equation.right, names, rng)], 2))
        for equation in rng.sample(system.equations, len(system.equations))
    ]
    assert shape(System(tuple(equations))).text == shape(system).text


@given(systems)
def test_a_shape_with_its_numbers_restores_the_equations_so_different_ones_never_merge(system):
    found = shape(system)
    remaining = iter(found.numbers)
    text = re.sub("#", lambda _: decimal_text(next(remaining)), found.text)
    restored = parse(re.sub(r"(^|[-+( ])/", r"\g<1>1/", text))
    values = {name: Fraction(7 + 4 * index, 3 + index**2) for index, name in enumerate(found.unknowns)}
    renamed = {f"v{index}": values[name] for index, name in enumerate(found.unknowns)}

    def sides(equations, point):
        return sorted(sorted(evaluate(side, point) for side in (e.left, e.right)) for e in equations.equations)

    try:
        expected = sides(system, values)
    except EquationError:
        assume(False)
    assert sides(restored, renamed) == expected


def test_shapes_tell_near_neighbours_apart():
    typed = [
        "x = 2 - 3",
        "x = 2 + 3",
        "x = 2/3",
        "x^2 = 3",
        "x^3 = 3",
        "2/x = 3",
        "x/2 = 3",
        "2(x + 3) = 4",
        "2x + 3 = 4",
    ]
    typed += ["x + y = 1; x - y = 2", "x + y = 1; x - x = 2", "x = 1 - (2 - 3)", "x = 1 - 2 - 3"]
    assert len({shape(parse(text)).text for text in typed}) == len(typed)


@given(st.lists(st.fractions(-50, 50, max_denominator=9), min_size=1, max_size=4), st.randoms())
def test_linear_systems_give_back_the_values_they_were_built_from(values, rng):
    equations = []
    for row in range(len(values)):
        factors = [rng.randint(-5, 5) + 40 * (row == column) for column in range(len(values))]  # so never singular
        total = sum(factor * value for factor, value in zip(factors, values, strict=True))
        equations.append(
            " + ".join(f"{factor}{name}" for factor, name in zip(factors, "abcd", strict=False)) + f"={total}"
        )
    (solution,) = solve(parse("; ".join(equations)))
    assert [Fraction(value.text) for value in solution.values()] == values


@given(st.integers(1, 9), st.integers(-20, 20), st.integers(-20, 20))
def test_quadratics_agree_with_the_formula(a, b, c):
    discriminant = b * b - 4 * a * c
    expected = sorted({(-b + sign * discriminant**0.5) / (2 * a) for sign in (-1, 1)}) if discriminant >= 0 else []
    found = []
    with suppress(EquationError):
        found = [float(solution["x"].number) for solution in solve(parse(f"{a}x^2 + {b}x + {c} = 0"))]
    assert [round(root, 9) for root in found] == [round(root, 9) for root in expected]


PIECES = [*"xxye0129 .,;=+-*/^()[]{}%$?_:½²√\\\n", "1,000", " x ", "\\frac", "\\sqrt", " of ", "and", "times", "2 1/2"]


@settings(max_examples=1000)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=8))
def test_any_input_is_solved_or_refused_with_a_place_inside_it(typed):
    try:
        assert solve(parse(typed))
    except EquationError as error:
        assert error.position is None or 0 <= error.position <= len(typed)
