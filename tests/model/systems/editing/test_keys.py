"""The teacher's word, and the key that an edited problem gets."""

import pytest

from model import UserError
from model.api import solve_equations
from model.systems.answers import puzzle_problem, unchecked_problem
from model.systems.editing.own_answer import typed_amounts
from tests.support.edits import AGE, ALMONDS, GARDEN, MIX, PENS, PUZZLE, TABLES, TICKETS, changed, edit, story

TRIP = story("x*y = 120; y = 30x", "A car goes 120 miles at 30 times its hours. How many hours is that?", (2, "hours"))
TIED = story("x + y = 40; 5x + 3y = 160", TICKETS.text.replace("180", "160"), (20, "adult tickets"))


@pytest.mark.parametrize("in_two_steps", [False, True])
@pytest.mark.parametrize(
    ("problem", "changes", "asks", "answer"),
    [
        (ALMONDS, "of the almonds>of the raisins", ["y"], "10 pounds"),
        (TICKETS, "many adult>many student", ["y"], "10 tickets"),
        (TIED, "many adult>many student", ["y"], "20 tickets"),
        (
            TICKETS,
            "many adult>many of each kind of",
            ["x", "y"],
            "smaller answer: 10 tickets; larger answer: 30 tickets",
        ),
        (PENS, "the number of pens and the>the", ["x"], "30 notebooks"),
        (PENS, "Find>Find out", ["x", "y"], "10 pens and 30 notebooks"),
        (PENS, "$3>$5|$5>$3", ["x", "y"], "smaller answer: 10; larger answer: 30"),
        (PUZZLE, "larger>smaller", ["x"], "4"),
        (TRIP, "How many hours is that>What is its speed", ["y"], "60"),
    ],
)
def test_ticked_unknowns_stand(problem, changes, asks, answer, in_two_steps):
    text = changed(problem, changes)
    if in_two_steps:
        problem, _ = edit(problem, text)
    edited, verdict = edit(problem, text, asks)
    assert edited.answer == answer
    assert edited.vouched_by == "teacher"
    assert verdict.agrees


@pytest.mark.parametrize(
    ("problem", "changes", "answer"),
    [
        (PENS, "pens>pencils|Elena paid>On Monday, Elena paid", "10 pencils and 30 notebooks"),
        (PENS, "of pens>of notebooks|of notebooks>of pens", "30 notebooks and 10 pens"),
        (PENS, "for pens>for notebooks|for notebooks>for pens", "smaller answer: 10; larger answer: 30"),
        (TABLES, "of round>of long|of long>of round", "long tables: 30 tables; round tables: 10 tables"),
        (TABLES, "round>little", "smaller answer: 10 tables; larger answer: 30 tables"),
        (GARDEN, "feet>meters", "7"),
        (ALMONDS, "Find>Work out", "30 pounds"),
    ],
)
def test_the_key_to_confirm_keeps_only_the_words_that_suit_the_text(problem, changes, answer):
    edited, _ = edit(problem, changed(problem, changes))
    assert edited.answer == answer


def test_a_key_shows_no_letter_that_the_text_lacks():
    problem = unchecked_problem(PENS.text, solve_equations(MIX), method="model")
    edited, _ = edit(problem, problem.text, confirm=True)
    assert edited.answer == "smaller answer: 10; larger answer: 30"


def test_a_puzzle_keeps_all_its_solutions():
    problem = puzzle_problem(solve_equations("x^2 + x = 12"))
    edited, _ = edit(problem, f"Think hard. {problem.text}", asks=["x"])
    assert edited.answer == "-4 or 3"


def test_a_confirmation_outlasts_a_renaming_but_no_other_edit():
    confirmed, _ = edit(AGE, changed(AGE, "If you>When you"), confirm=True)
    renamed, _ = edit(confirmed, changed(confirmed, "Kwame>Tom"))
    reworded, _ = edit(renamed, changed(renamed, "add>subtract"))
    assert (renamed.checked, renamed.vouched_by) == (True, "teacher")
    assert (reworded.checked, reworded.vouched_by) == (False, None)


def test_her_own_answer_stands_until_she_ticks_an_unknown():
    own, verdict = edit(AGE, changed(AGE, "multiply>divide"), answer="63 years")
    assert verdict.agrees
    assert own.answer == "63 years"
    assert [amount.value for amount in own.amounts] == ["63"]
    ticked, _ = edit(own, own.text, asks=["x"])
    assert ticked.answer == "7"
    assert not ticked.own_answer


@pytest.mark.parametrize("options", [{"asks": []}, {"asks": ["q"]}, {"answer": " "}, {"asks": ["x"], "answer": "7"}])
def test_a_bad_option_is_refused(options):
    with pytest.raises(UserError):
        edit(AGE, AGE.text, **options)


@pytest.mark.parametrize(
    ("answer", "amounts"),
    [
        ("12", [("answer", "12", "")]),
        ("x = −2.5.", [("answer", "-5/2", "")]),
        ("£1,204.50", [("answer", "2409/2", "£")]),
        ("1¾ cups", [("answer", "7/4", "cups")]),
        ("-1 1/2", [("answer", "-3/2", "")]),
        ("30%", [("answer", "30", "%")]),
        ("12 cm²", [("answer", "12", "cm²")]),
        ("30 pads and 10 pens", [("pads", "30", "pads"), ("pens", "10", "pens")]),
        ("large: 30; small: 10", [("large", "30", ""), ("small", "10", "")]),
        ("3 or -4", [("smaller answer", "-4", ""), ("larger answer", "3", "")]),
    ],
)
def test_her_own_answer_gives_amounts(answer, amounts):
    assert [(amount.label, amount.value, amount.unit) for amount in typed_amounts(answer)] == amounts


@pytest.mark.parametrize(
    "answer",
    ["Tom", "twelve", "3:45", "2√3", "5²", "2π", "1,5", "1/0", "5 million", "2 thirds", "2 and 1/2", "7 R2", "over 12"],
)
def test_an_answer_that_is_not_plain_numbers_gives_no_amounts(answer):
    assert typed_amounts(answer) == ()
