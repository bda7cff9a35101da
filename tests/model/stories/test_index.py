import random
from fractions import Fraction

import pytest

from model.algebra import parse, shape, solve
from model.stories.conditions import Conditions
from model.stories.index import IndexedStory, StoryIndex, parse_pattern
from model.stories.story import Story, answer_text
from model.stories.task import Task
from pipeline.synthesis.stories.equations import classroom_shape, draw_task


def task(equations):
    system = parse(equations)
    return Task.of(system, solve(system))


def entry(template, pattern, conditions, number_kind=None):
    story = Story("setting", "topic", template, pattern, {}, ["x"], {"x": "children"}, {"x": "children"}, conditions)
    return IndexedStory(pattern, story, shape(parse_pattern(pattern)[0]).text, number_kind, [], [], [])


TICKETS = entry(
    "{n} people paid {t:money}: children {b:money} and adults {a:money}. How many were children?",
    "x + y = {n}; {b}*x + {a}*y = {t}",
    Conditions(whole=["x", "y", "n"], require=["a > b"], usual={"a": [2, 30]}),
)


@pytest.mark.parametrize("equations", ["x + y = 40; 5x + 3y = 180", "180 = q*3 + 5p; 40 = q + p"])
def test_slots_are_aligned_whatever_the_order_and_so_that_the_conditions_hold(equations):
    (match,) = StoryIndex([TICKETS]).exact(task(equations))
    assert match.renumbered().text == "40 people paid $180: children $3 and adults $5. How many were children?"
    assert match.renumbered().answer == "10 children"


@pytest.mark.parametrize(
    "equations",
    [
        "x + y = 40; 5x + 3y = 181",
        "x + y = 40; 5x + 3y = 300",
        "x + y = 40; 500x + 300y = 18000",
        "x - y = 4; 5x + 3y = 180",
    ],
    ids=["half a child", "fewer than none", "an absurd price", "another shape"],
)
def test_a_story_is_refused_numbers_that_do_not_suit_it(equations):
    assert StoryIndex([TICKETS]).exact(task(equations)) == []


def test_a_constant_that_the_story_implies_must_be_there():
    story_index = StoryIndex([entry("A square has the perimeter {p}.", "4*x = {p}", Conditions())])
    assert [len(story_index.exact(task(equations))) for equations in ("4x = 20", "5x = 20")] == [1, 0]


def test_a_story_with_two_admissible_roots_is_refused():
    story_index = StoryIndex(
        [entry("", "x^2 + {c} = {b}*x", Conditions(whole=["x"])), entry("", "x^2 + {b}*x = {c}", Conditions())]
    )
    assert [len(story_index.exact(task(equations))) for equations in ("x^2 + 1.5 = 3.5x", "x^2 + 5x = 84")] == [0, 1]


def test_the_nearest_shape_comes_first_with_its_shared_slots_aligned():
    patterns = ["{a} = v0/{b}", "{a} = {b} + {c}*v0", "{a} = v0 + v1; {b} = v0 - v1"]
    nearest = next(
        StoryIndex([entry("", it, Conditions(), "whole") for it in patterns]).nearest(task("5 + 3x - 2 = 24"))
    )
    assert (nearest.entry.id, nearest.binding) == (patterns[1], {"a": 24, "b": 5, "c": 3, "v0": "v0"})


def test_the_canonical_system_keeps_the_shape_and_the_solution():
    rng = random.Random(0)
    tasks = [found for _ in range(60) if (found := draw_task(classroom_shape(rng), rng))]
    assert len(tasks) > 40
    for found in tasks:
        assert shape(found.system).text == found.shape
        assert [
            {name: it.number for name, it in solution.items()} for solution in solve(found.system)
        ] == found.solutions


def test_an_answer_agrees_with_its_units():
    amounts = [(Fraction(1), "boxes"), (Fraction(9, 2), "$"), (Fraction(-3), "degrees"), (Fraction(35), "%")]
    assert answer_text(amounts) == "1 box, $4.50, -3 degrees and 35%"
