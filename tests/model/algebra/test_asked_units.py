"""Units after the unknown, run-together letters and exponents with a given value."""

from fractions import Fraction
from itertools import islice

import pytest

from model import load
from model.algebra import EquationError, parse
from model.api import solve_equations
from model.systems.answers import puzzle_problem
from model.systems.base import GenerationOptions
from model.systems.plus.situation_problems import situation_problems


def stories(typed):
    return list(islice(situation_problems(solve_equations(typed), GenerationOptions(seed=1)), 4))


@pytest.mark.parametrize(
    ("typed", "name", "value"),
    [
        ("V = IR, V = 120 and R = 16", "I", "7.5"),
        ("F = ma, F = 20, m = 4", "a", "5"),
        ("v = u + at, v = 20, u = 5, t = 3", "a", "5"),
        ("V = IR1, V = 12, R1 = 4", "I", "3"),
        ("A = P(1 + r)^t, P = 1000, r = 10%, t = 2 years", "A", "1210"),
        ("A = P(1 + r)^t, A = 1210, P = 1000, r = 10%", "t", "2"),
        ("2 km - 750 m = ? m", "x", "1250"),
        ("2 1/4 kg − 600 g = ___ g", "x", "1650"),
        ("1/2 ft + 3 in = ? in", "x", "9"),
        ("20 min + 1 h = ? hours", "x", "4/3"),
        ("3 3/4 ft × 12 = ? in", "inches", "45"),
        ("£3.20 + 85p = £___", "x", "4.05"),
        ("18 1/2 ft = 2L + 7 ft", "L", "5.75"),
        ("(420 mi ÷ 28 mpg) × $3.60 = cost", "cost", "54"),
        ("4 min = ? sec", "seconds", "240"),
        ("3 rows × 7 chairs = ? chairs", "x", "21"),
    ],
)
def test_a_chosen_reading_is_right_and_has_a_note(typed, name, value):
    equations = solve_equations(typed)
    assert equations.solutions[0][name].number == Fraction(value)
    assert equations.system.notes


@pytest.mark.parametrize(
    "typed",
    ["3m + 2m = 20", "age = 2a; a = 6", "AB + BC = 20, AB = 8", "£3 + 2p = £9", "3 x hours = 12", "3 x apples = 12"],
)
def test_algebra_keeps_its_reading(typed):
    assert solve_equations(typed).system == parse(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("V = IR, V = 120, r = 16", "same case"),
        ("V = IRT, V = 120, R = 16", "more unknowns"),
        ("6 cm × 4 cm = ? cm", "an answer in cm²"),
        ("2 mi + 3 km = ? km", "not converted"),
        ("7/2 ft + 3 in = ? in", "divisor or to the fraction"),
        ("3 ft × 12 + 4 in = ? in", "may or may not change"),
        ("2 hr 15 min + 40 min = ? min", "two units"),
        ("3 tens + 4 ones = ?", "more unknowns"),
        ("12 over (2 + 1) = ?", "more unknowns"),
        ("3p + 5 = ?", "more unknowns"),
        ("x = sec 30", "'sec' is not supported"),
    ],
)
def test_a_doubtful_input_is_refused_with_its_cause(typed, cause):
    with pytest.raises(EquationError, match=cause):
        solve_equations(typed)


def test_the_corpora_are_read_without_these_rules():
    assert parse("V = IR; V = 120; R = 16").unknowns == ["V", "IR", "R"]
    assert parse("450 g + 325 g = ___ g").unknowns == ["g", "x"]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("450 g + 325 g = ___ g", "775 g"),
        ("27 inches ÷ 3 = ____ inches", "9 inches"),
        ("5 × ¾ hour = ___ hours", "3 3/4 hours"),
        ("3/10 m + ? = 85/100 m", "55/100 = 11/20 m"),
        ("112 sq ft = 8 ft × L", "14 feet"),
        ("14 in × 2.54 = c", "35.56 centimeters"),
    ],
)
def test_every_story_answers_in_the_asked_unit(typed, answer):
    assert {problem.answer for problem in stories(typed)} == {answer}


def test_a_scale_is_told_in_both_its_units():
    assert "15 feet" in stories("2 in / 15 ft = x in / 60 ft")[0].text


def test_counted_things_are_preferred():
    assert stories("24 cookies ÷ 6 bags = ? cookies")[0].answer == "4 cookies"


@pytest.mark.parametrize(("typed", "answer"), [("100% − 35% − 28% = ?", "37%"), ("1 - 35% = ?", "0.65")])
def test_a_sum_of_percents_is_a_percent(typed, answer):
    assert puzzle_problem(solve_equations(typed)).answer == answer


@pytest.mark.slow
def test_no_source_of_stories_answers_in_another_unit():
    problems = load().generate("900 in ÷ 12 = ? ft", n=3, seed=1, fast=True)
    assert {problem.answer for problem in problems} <= {"75", "75 feet"}
