"""Problems for an inequality, π or an unknown in an exponent never tell some other equation."""

import re

import pytest

from model.api import ProblemGenerator, solve_equations
from model.common.errors import UserError
from model.systems.answers import puzzle_problem
from model.systems.plus.situation_problems import is_situation
from model.systems.retrieval import RetrievalWriter

EXTENSIONS = ["15 + 4x ≤ 55", "A = π × 5^2", "100 * 2^t = 3200"]

# For each input, a part of its puzzle, and its key.
PUZZLES = {
    "15 + 4x ≤ 55": ("is at most 55. What is the greatest that", "10 (solution set: x ≤ 10)"),
    "55 > 15 + 4x": ("is less than 55. What is the greatest integer", "9 (solution set: x < 10)"),
    "3 - 2x < 9": ("is less than 9. What is the least integer", "-2 (solution set: x > -3)"),
    "2x ≥ 9": ("is at least 9. What is the least that", "9/2 (solution set: x ≥ 9/2)"),
    "A = π × 5^2": ("π times the square of 5", "25π (about 78.54)"),
    "πr^2 = 49π": ("π times the square of a number", "-7 or 7"),
    "100 * 2^t = 3200": ("raise 2 to the power of a number, then multiply by 100", "5"),
}


@pytest.mark.parametrize("typed", PUZZLES)
def test_a_puzzle_says_what_was_typed(typed):
    words, key = PUZZLES[typed]
    problem = puzzle_problem(solve_equations(typed))
    assert words in problem.text
    assert problem.answer == key


@pytest.mark.parametrize("typed", EXTENSIONS)
def test_only_situations_and_puzzles_are_handed_out(packaged, typed):
    problems = packaged.generate(typed, n=8, seed=1)
    assert problems
    for problem in problems:
        assert is_situation(problem) or problem.method == "literal"


@pytest.mark.parametrize(
    ("typed", "form"),
    [("3 - 2x < 9", r"\d+ - \d+\*x < \d+"), ("A = π × 5^2", r"A = π\*\d+\^2"), ("3 * 2^t = 96", r"\d+\*\d+\^t = \d+")],
)
def test_variants_are_of_the_same_kind(packaged, typed, form):
    variants = packaged.variants(packaged.generate(typed, seed=1)[0], n=2, seed=1)
    assert len(variants) == 2
    for variant in variants:
        assert re.fullmatch(form, variant.equations)
        assert variant.solution_set == solve_equations(variant.equations).solution_set


def test_check_does_not_take_the_boundary_for_the_inequality(packaged):
    text = "Ana has 14 shells. She finds 9 more. How many shells does she have now?"
    verdict = packaged.check("x < 14 + 9", text)
    assert not verdict.agrees
    assert "inequality" in verdict.reason


def test_an_edit_never_makes_the_boundary_the_key(packaged):
    (problem,) = packaged.generate("3 - 2x < 9", seed=1)
    confirmed, _ = packaged.edit(problem, problem.text + " Explain.", asks=["x"])
    assert confirmed.answer == problem.answer
    own, _ = packaged.edit(problem, problem.text, answer="7")
    with pytest.raises(UserError, match="inequality"):
        packaged.edit(own, own.text, asks=["x"])


@pytest.mark.parametrize("typed", EXTENSIONS)
def test_another_system_refuses(typed):
    generator = ProblemGenerator(RetrievalWriter(corpus_index=None))
    with pytest.raises(UserError, match="only a disk-plus model"):
        generator.generate(typed)
