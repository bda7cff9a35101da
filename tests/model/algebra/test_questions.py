"""Conversions and expressions to evaluate, which are typed as questions rather than as equations."""

from fractions import Fraction

import pytest

from model.algebra import EquationError
from model.api import solve_equations


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("3 ft = ? in", "36"),
        ("? cups = 3 qt", "12"),
        ("2 1/2 ft = x in", "30"),
        ("3/4 hour = ___ minutes", "45"),
        ("1 1/2 ft = ? yd", "1/2"),
        ("3500 g = n kg", "7/2"),
        ("2 mi = ? ft", "10560"),
        ("2 hr 15 min = ? min", "135"),
        ("2x + 5 when x = 4", "13"),
        ("4n - 3 for n = 7", "25"),
        ("x^2 - 2x, x = -3", "15"),
        ("12/x if x = 3/4", "16"),
        ("3a + 2b; a = 4; b = 1 1/2", "15"),
    ],
)
def test_a_question_is_read_as_its_calculation_with_a_note(typed, value):
    equations = solve_equations(typed)
    (solution,) = equations.solutions
    assert [found.number for found in solution.values()] == [Fraction(value)]
    assert equations.system.notes


@pytest.mark.parametrize(
    "typed",
    ["3 mi = ? km", "3 kg = ? cm", "2 hr 15 min = ? hr", "3a + 2b, a = 4", "3a, a = 4, a = 5", "3 x 4, x = 2"],
)
def test_a_doubtful_question_is_refused(typed):
    with pytest.raises(EquationError):
        solve_equations(typed)
