import pytest

from pipeline.evaluation.metrics.confirmed import confirmed

PUZZLE = "The sum of two numbers is 40. Their difference is 6. Find the numbers."


@pytest.mark.slow
def test_only_a_text_that_says_its_solvable_equations_is_confirmed():
    equations = ["x + y = 40; x - y = 6", "x + y = 40; x = 6*y", "x + 40 = x + 6", "x = 40 + 6"]
    assert confirmed(equations, texts=[PUZZLE, PUZZLE, PUZZLE, ""]) == [True, False, False, False]
