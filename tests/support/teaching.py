"""Problems for the tests of worked solutions and choices, made without a model."""

from dataclasses import replace
from fractions import Fraction

from model.api import ProblemGenerator, solve_equations
from model.systems.answers import puzzle_problem, with_asked_values

GENERATOR = ProblemGenerator(model=None)  # solutions and choices need no writer


def puzzle(equations):
    return puzzle_problem(solve_equations(equations))


def story(equations, text, values, units, labels=(), prefix=""):
    """Return a problem with this text, whose answer gives these values."""
    numbers = [Fraction(value) for value in values]
    problem = with_asked_values(puzzle(equations), solve_equations(equations), numbers, units, labels)
    return replace(problem, text=text, answer=prefix + problem.answer)
