"""The packaged model keeps each number as it was typed, in the text and in the answer."""

import random
import re

import pytest

from model.api import solve_equations
from model.systems.answers import puzzle_problem
from model.text.readback import find_mismatch
from tests.support.typed_equations import random_equation


@pytest.mark.parametrize(
    ("equations", "in_the_text", "answer"),
    [
        ("1 1/2 x = 12", ["1 1/2", "12"], r"\$?8\b"),
        ("3 1/2 - 1 3/4 = x", ["3 1/2", "1 3/4"], r"1 3/4\b"),
        ("3/4 × 1/5 = x", ["3/4", "1/5"], r"3/20\b"),
        ("3/8 × 1/4 = x", ["3/8", "1/4"], r"3/32\b"),
        ("6 ÷ 1/3 = n", ["6", "1/3"], r"\$?18\b"),
        ("18 = 30% of n", ["18", "30%"], r"\$?60\b"),
        ("£4.50x + £2 = £20", ["£4.50", "£2", "£20"], r"4\b"),
        ("€20 - 3 × €4.25 = c", ["€20", "€4.25"], r"€7\.25$"),
        ("2.5 kg + 1.2 kg = x", ["2.5 kg", "1.2 kg"], r"3\.7 kg$"),
        ("3.5 kg - 1.25 kg = x", ["3.5 kg", "1.25 kg"], r"2\.25 kg$"),
        ("33 1/3% of 90", ["33 1/3%"], r"\$?30\b"),
    ],
)
def test_every_problem_holds_the_typed_numbers_and_the_right_answer(packaged, equations, in_the_text, answer):
    problems = packaged.generate(equations, n=6, seed=1)
    assert problems[0].method in ("model", "renumbered")
    for problem in problems:
        assert [number for number in in_the_text if number not in problem.text] == [], problem.text
        assert re.match(answer, problem.answer), problem.answer


def test_a_story_in_another_currency_has_no_dollars_or_coins(packaged):
    for problem in packaged.generate("£0.10x + £0.25y = £3; x + y = 18", n=20, seed=0):
        assert not re.search(r"\$|dollar|cent|dime|quarter", problem.text + problem.answer), problem.text


def test_a_fraction_of_a_unit_is_singular(packaged):
    for problem in packaged.generate("1/2 + 5/12 = x", n=20, seed=0):
        assert not re.search(r"[0-9]/[0-9]+ (gallon|kilometer|degree|mile)s", problem.text + problem.answer)


@pytest.mark.parametrize(
    "equations", ["3(b + c) = 36; 4(b - c) = 32", "x + y = 40; 5x + 3y = 180", "x + y = 30; x = 2y"]
)
def test_an_answer_tells_its_values_apart(packaged, equations):
    problems = packaged.generate(equations, n=20, seed=0, fast=True)
    with_two_values = [problem for problem in problems if len(problem.amounts) == 2]
    assert with_two_values
    for problem in with_two_values:
        first, second = re.sub(r"[0-9$]", "", problem.answer).replace(";", " and ").split(" and ")[:2]
        assert first.strip() != second.strip(), problem.answer


def test_a_version_keeps_the_forms(packaged):
    (problem,) = packaged.generate("€20 - 3 × €4.25 = c", seed=0)
    versions = packaged.variants(problem, 2, seed=0)
    assert [version.answer[0] for version in versions] == ["€", "€"]


@pytest.mark.parametrize(
    ("equations", "text", "answer"),
    [
        ("1 1/2 x = 12", "1 1/2 times a number is 12. What is the number?", "8"),
        ("A = 5 m × 4 m", "What is the product of 5 m and 4 m?", "20 m²"),
        ("x = 8 + 1/2", "What is the sum of 8 and 1/2?", "8 1/2"),
        ("80 - 25%", "What is the difference of 80 and 0.25?", "79.75"),
    ],
)
def test_a_puzzle_keeps_the_forms_and_has_one_reading(equations, text, answer):
    problem = puzzle_problem(solve_equations(equations))
    assert problem.text == text
    assert problem.answer == answer


def test_every_puzzle_passes_the_last_guard():
    rng = random.Random(0)
    for _ in range(200):
        equations = solve_equations(random_equation(rng))
        text = puzzle_problem(equations).text
        assert find_mismatch(text, equations.typed) is None, text
