"""Faults that real corpora's equations showed in the packaged model's stories."""

import pytest

from model import PACKAGED_MODEL
from model.api import solve_equations
from model.systems.base import GenerationOptions
from model.systems.checkpoint import load_system_as
from model.systems.plus.system import DiskPlus

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def plus():
    return load_system_as(DiskPlus, PACKAGED_MODEL)


def written(plus, equations, count=8):
    return plus.write(solve_equations(equations), GenerationOptions(count=count, seed=0, fast=True))


@pytest.mark.parametrize(("first", "second"), [("residents", "nonresidents"), ("wins", "ties")])
def test_nobody_buys_people_or_results(plus, first, second):
    for problem in written(plus, f"3*{first} + 2*{second} = 31; {first} + {second} = 12"):
        assert not ("buys" in problem.text and second in problem.text)


def test_no_amount_grows_for_no_reason(plus):
    for problem in written(plus, "7*6*3*(2 + 5) - 5 = x"):
        assert "grows to" not in problem.text


def test_an_endless_decimal_is_no_amount_of_anything(plus):
    (problem,) = written(plus, "x = 2.6666666666666665 + 2.6666666666666665", count=1)
    assert problem.topic in (None, "numbers")


def test_two_separate_results_are_not_told_as_lines(plus):
    for problem in written(plus, "x = 18.99(1 - 0.2); y = 20.99(1 - 0.3)"):
        assert "line" not in problem.text


def test_a_rounded_answer_is_a_decimal(plus):
    problems = written(plus, "x^2 = 2*(28/4)^2")
    problem = next(one for one in problems if "Round to" in one.text)
    assert problem.answer.startswith("about 9.9 ")
