import pytest

from model.api import solve_equations
from model.teaching.verification import is_verified


@pytest.mark.parametrize(
    ("equations", "line", "is_right"),
    [
        ("3x + 7 = 34", "3x = 27", True),
        ("3x + 7 = 34", "3x = 41", False),
        ("3x + 7 = 34", "x² = 81", False),
        ("3x + 7 = 34", "x + x = 2x", False),
        ("3x + 7 = 34", "y = 9", False),
        ("3x + 7 = 34", "3x = = 27", False),
        ("3x + 7 = 34", "3 × 9 + 7 = 34", True),
        ("3x + 7 = 34", "3 × 9 = 27; 27 + 7 = 35", False),
        ("3x + 7 = 34", "1/3 = 0.3333333333333333", False),
        ("5 - x > 2", "x < 3", True),
        ("5 - x > 2", "x > 3", False),
        ("5 - x > 2", "x ≤ 3", False),
        ("5 - x > 2", "x = 3", False),
        ("x^2 = 50", "x = -5√2 or x = 5√2", True),
        ("x^2 = 50", "x = 5√2", False),
        ("x^2 = 50", "(5√2)² = 50", True),
        ("A = 25π", "A = 25 × 3.14", False),
        ("x + y = 30; x - y = 6", "y = 30 - x", True),
        ("x + y = 30; x - y = 6", "y = 30 + x", False),
        ("x + y = 30; x - y = 6", "2x = 36", True),
        ("x + y = 30; x - y = 6", "x = 12; y = 18", False),
    ],
)
def test_only_a_line_that_keeps_the_solutions_or_is_true_passes(equations, line, is_right):
    assert is_verified(line, solve_equations(equations)) is is_right
