from fractions import Fraction

import pytest

from model import Problem
from model.algebra import parse, solve
from model.systems.amounts import story_amounts
from model.systems.editing import answer_gives, with_new_text

TICKETS = "Of 40 seats, adults pay $5 and seniors $3, $180 in all. Find the number of adults and of seniors."
SIDE = "A rug's area is 24 and its sides add up to 10 feet. How long is the longer?"


def story(equations, text, **amounts):
    asked = story_amounts([*map(Fraction, amounts.values())], [*amounts])
    return Problem(text, equations, [], "as written", "model", True, None, None, None, asked), solve(parse(equations))


@pytest.mark.parametrize(
    ("known", "text", "asks", "answer"),
    [
        (
            story("x + y = 40; 5x + 3y = 180", TICKETS, adults=30, seniors=10),
            TICKETS.replace("Find the number of", "Count"),
            None,
            "as written",
        ),
        (
            story("x + y = 40; 5x + 3y = 180", TICKETS, adults=30, seniors=10),
            TICKETS.replace("adults pay $5 and seniors", "seniors pay $5 and adults"),
            None,
            "x = 30, y = 10",
        ),
        (story("x + y = 40; 5x + 3y = 160", TICKETS, adults=20), TICKETS, ["x", "y"], "x = 20, y = 20"),
        (story("x*y = 24; x + y = 10", SIDE, feet=6), SIDE.replace("feet", "meters"), None, "y = 6"),
        (story("x*y = 24; x + y = 10", SIDE, feet=6), SIDE.replace("longer", "shorter"), ["x"], "x = 4"),
        (
            story("2x = 18", "Two cost $18. What does one cost?", **{"$": 9}),
            "Two cost 18 dollars. And one?",
            None,
            "as written",
        ),
    ],
)
def test_the_answer_keeps_its_wording_only_while_that_stays_true(known, text, asks, answer):
    problem, solutions = known
    assert with_new_text(problem, text, solutions, asks).answer == answer


def test_an_answer_among_several_solutions_belongs_to_one_unknown():
    problem, solutions = story("x*y = 54; x - y = 3", SIDE, feet=9)
    assert answer_gives(problem, solutions, ["x"])
    assert not answer_gives(problem, solutions, ["y"])
