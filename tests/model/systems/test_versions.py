"""Versions keep the situation, the question and the teacher's wording."""

import re
from fractions import Fraction

import pytest

from model.algebra import parse, solve

TICKETS = "x + y = 40; 5x + 3y = 180"
PIES = "We sold 40 pies and tarts, a $5 pie or a $3 tart each, for $180. How many pies did we sell?"


@pytest.mark.parametrize(
    "equations",
    [TICKETS, "1/3 + 1/6 = 1/t", "3x + 25 + x + 15 = 180", "A = 3.14 × 5^2", "15 + 4x ≤ 57", "3 1/2 - 1 3/4", "4 × 6"],
)
@pytest.mark.slow
def test_versions_tell_the_same_story_and_ask_for_as_many_values(packaged, equations):
    (problem,) = packaged.generate(equations, seed=0)
    versions = packaged.variants(problem, n=2, seed=0)
    assert len({version.equations for version in [problem, *versions]}) == 3
    assert {version.instance.partition("@")[0] for version in versions} == {problem.instance.partition("@")[0]}
    assert {len(version.amounts) for version in versions} == {len(problem.amounts)}


@pytest.mark.slow
def test_a_puzzles_versions_are_puzzles(packaged):
    (problem,) = packaged.generate("x^3 - 6x^2 + 11x = 6", seed=0)
    assert {version.method for version in packaged.variants(problem, n=2, seed=0)} <= {"literal"}


def test_a_times_table_fact_stays_one(packaged):
    (problem,) = packaged.generate("4 × 6", seed=0)
    for version in packaged.variants(problem, n=4, seed=0):
        assert re.fullmatch(r"x = [2-9]\*[2-9]", version.equations)


def test_fractions_stay_in_lowest_terms(packaged):
    (problem,) = packaged.generate("3/4 × 2/5", seed=0)
    for version in packaged.variants(problem, n=5, seed=0):
        for fraction in re.findall("[0-9]+/[0-9]+", version.text):
            assert str(Fraction(fraction)) == fraction


@pytest.mark.parametrize("unknown", ["x", "y"])
def test_a_pasted_text_keeps_its_wording_and_its_question(packaged, unknown):
    (problem,) = packaged.generate(TICKETS, seed=0)
    edited, _ = packaged.edit(problem, PIES, asks=[unknown])
    versions = packaged.variants(edited, n=3, seed=0)
    assert len(versions) == 3
    for version in versions:
        count, pie, tart, takings = re.findall("[0-9]+", version.text)
        (solution,) = solve(parse(f"x + y = {count}; {pie}x + {tart}y = {takings}"))
        assert re.sub(r"\ban\b", "a", re.sub("[0-9]+", "#", version.text)) == re.sub("[0-9]+", "#", PIES)
        assert [amount.value for amount in version.amounts] == [solution[unknown].text]


def test_versions_of_an_unconfirmed_edit_are_not_checked(packaged):
    (problem,) = packaged.generate(TICKETS, seed=0)
    edited, _ = packaged.edit(problem, "Hurry! " + problem.text)
    assert [version.checked for version in packaged.variants(edited, n=2, seed=0)] == [False, False]


@pytest.mark.parametrize(
    ("text", "options", "reason"),
    [
        ("In room 12, " + PIES, {"asks": ["x"]}, "it says 12"),
        (PIES, {"answer": "lots"}, "its answer is your own"),
        ("Forty sold at five and three dollars, for one hundred eighty. How many?", {"asks": ["x"]}, "in digits"),
    ],
)
def test_a_version_says_why_it_lost_the_wording(packaged, text, options, reason):
    (problem,) = packaged.generate(TICKETS, seed=0)
    edited, _ = packaged.edit(problem, text, **options)
    (version,) = packaged.variants(edited, n=1, seed=0)
    assert reason in version.notes[-1]


@pytest.mark.slow
def test_a_key_that_shows_its_fraction_before_reducing_has_versions(packaged):
    (problem,) = packaged.generate("x = 1/2 + 1/6", seed=1, fast=True, grade=5)
    assert problem.answer.startswith("4/6 = 2/3")
    assert len(packaged.variants(problem, 2, seed=1, fast=True, grade=5)) == 2
