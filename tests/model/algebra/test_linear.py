"""Elimination gives what the general solver gives, and leaves it everything that is not one plain solution."""

import random

import pytest

from model.algebra import EquationError, parse
from model.algebra.linear import linear_solution
from model.algebra.roots import solutions_of


def random_side(rng, names):
    forms = ["{a}*{x}", "{a}*({x} - {b})", "({x} + {a})/{b}", "{a}", "{a}^2*{x}/({b} - 1)", "0.{a}*({x} + {y})"]
    terms = []
    for _ in range(rng.randint(1, 3)):
        values = {"a": rng.randint(0, 4), "b": rng.randint(1, 4), "x": rng.choice(names), "y": rng.choice(names)}
        terms.append(rng.choice(forms).format(**values))
    return rng.choice([" + ", " - "]).join(terms)


def general_solutions(system):
    try:
        return solutions_of(system)
    except EquationError:
        return [None]


def test_random_linear_systems_get_the_general_solvers_answer():
    rng = random.Random(0)
    solved = 0
    for _ in range(300):
        names = "xyz"[: rng.randint(1, 3)]
        equations = [f"x + {random_side(rng, names)} = {random_side(rng, names)}" for _ in range(rng.randint(1, 3))]
        system = parse("; ".join(equations))
        solution = linear_solution(system)
        assert [solution] == general_solutions(system), equations
        solved += solution is not None
    assert solved > 50


@pytest.mark.parametrize(
    "equations", ["x*x = 1", "x^2 = x", "6/(x + 1) = 3", "x*y = 1; x = y", "x = 2^0.5", "x*(x - 1) + x = 1", "x = 1/0"]
)
def test_other_systems_are_left_alone(equations):
    assert linear_solution(parse(equations)) is None


def test_a_further_equation_may_repeat_the_others():
    assert linear_solution(parse("x + y = 5; x - y = 1; 2x = 6"))["y"].text == "2"
