"""What the algebra stories need of the engine: missing coefficients, growth factors, powers of ten and typed names."""

import random
from itertools import islice

import pytest

from model.api import solve_equations
from model.stories.audience import Audience
from model.stories.situations.search import SituationSearch
from model.stories.situations.situation import all_stories
from model.systems.plus.situation_problems import told_problem
from model.text.readback import find_mismatch


def told(typed, prefix, currency=None):
    equations = solve_equations(typed)
    search = SituationSearch(equations, audience=Audience(currency=currency), used=(), rng=random.Random(0))
    stories = [story for story in all_stories() if story.id.startswith(prefix)]
    return [told_problem(telling, equations) for telling in islice(search.tellings(stories=stories), 5)]


def test_a_missing_coefficient_is_told_as_one():
    (problem,) = told("2x + y = 8; x + 3y = 9", "two-purchases.2")
    assert problem.text.count(" 1 ") == 2


def test_a_growth_factor_is_told_as_a_percent():
    assert "4%" in told("y = 500(1.04)^3", "percent-growth.")[0].text


def test_a_wrong_percent_for_a_growth_factor_is_caught():
    assert find_mismatch("$500 grows by 5% for 3 years", solve_equations("y = 500(1.04)^3").typed) is not None


def test_each_coefficient_keeps_its_power_of_ten():
    problems = told("(2 × 10^-3)(4 × 10^6)", "scientific-notation.")
    assert {"2 × 10⁻³" in problem.text for problem in problems} == {True}


@pytest.mark.parametrize(
    ("typed", "prefix", "in_the_answer"),
    [
        ("(3 × 10^8)(5 × 10^2)", "scientific-notation.", "(1.5 × 10¹¹)"),
        ("V = 4/3 × 3.14 × 5^3", "round-solids", "about 523.3 cubic"),
    ],
)
def test_the_form_of_the_answer(typed, prefix, in_the_answer):
    assert in_the_answer in told(typed, prefix)[0].answer


def test_the_same_values_in_another_order_are_not_set_aside():
    assert "also solves" not in told("xy = 40; 2x + 2y = 26", "perimeter-with")[0].answer


@pytest.mark.parametrize(("currency", "is_told"), [("$", True), ("€", False)])
def test_nickels_and_dimes_need_dollars(currency, is_told):
    assert bool(told("x + y = 20; 0.05x + 0.10y = 1.40", "coins.", currency=currency)) == is_told


@pytest.mark.parametrize(("first", "second", "has_legs"), [("ducks", "pigs", True), ("pens", "rulers", False)])
def test_only_named_animals_have_legs(first, second, has_legs):
    problems = told(f"{first} + {second} = 20; 2*{first} + 4*{second} = 56", "named-things.")
    assert ("legs" in problems[0].text) == has_legs
