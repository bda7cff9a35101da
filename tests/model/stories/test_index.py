import random

import pytest

from model.algebra import parse, shape, solve
from model.stories.conditions import Conditions
from model.stories.index import IndexedStory, StoryIndex, parse_pattern
from model.stories.story import Story
from model.stories.task import Task
from pipeline.synthesis.equations import classroom_shape, draw_task


def task_of(equations):
    system = parse(equations)
    return Task.of(system, solve(system))


def indexed_story(pattern, template="", conditions=None, number_kind=None):
    story = Story(
        scenario="scenario",
        topic="topic",
        template=template,
        pattern=pattern,
        numbers={},
        asks=["x"],
        units={"x": "children"},
        meanings={"x": "children"},
        conditions=conditions or Conditions(),
    )
    system, _ = parse_pattern(pattern)
    return IndexedStory(
        id=pattern, story=story, shape=shape(system).text, number_kind=number_kind, nodes=[], pos=[], edges=[]
    )


TICKETS = indexed_story(
    pattern="x + y = {n}; {b}*x + {a}*y = {t}",
    template="{n} people paid {t:money}: children {b:money} and adults {a:money}. How many were children?",
    conditions=Conditions(whole=["x", "y", "n"], require=["a > b"], usual={"a": [2, 30]}),
)


@pytest.mark.parametrize("equations", ["x + y = 40; 5x + 3y = 180", "180 = q*3 + 5p; 40 = q + p"])
def test_slots_are_aligned_whatever_the_order_and_so_that_the_conditions_hold(equations):
    matches = StoryIndex([TICKETS]).exact(task_of(equations))
    assert len(matches) == 1

    story = matches[0].renumbered()
    assert story.text == "40 people paid $180: children $3 and adults $5. How many were children?"
    assert story.answer == "10 children"


@pytest.mark.parametrize(
    "equations",
    [
        pytest.param("x + y = 40; 5x + 3y = 181", id="half a child"),
        pytest.param("x + y = 40; 5x + 3y = 300", id="fewer than none"),
        pytest.param("x + y = 40; 500x + 300y = 18000", id="an absurd price"),
        pytest.param("x - y = 4; 5x + 3y = 180", id="another shape"),
    ],
)
def test_a_story_is_refused_numbers_that_do_not_suit_it(equations):
    assert StoryIndex([TICKETS]).exact(task_of(equations)) == []


def test_a_constant_that_the_story_implies_must_be_there():
    square = indexed_story(pattern="4*x = {p}", template="A square has the perimeter {p}.")
    story_index = StoryIndex([square])

    assert len(story_index.exact(task_of("4x = 20"))) == 1
    assert story_index.exact(task_of("5x = 20")) == []


def test_a_story_with_two_admissible_roots_is_refused():
    two_positive_roots = indexed_story("x^2 + {c} = {b}*x", conditions=Conditions(whole=["x"]))
    one_positive_root = indexed_story("x^2 + {b}*x = {c}")
    story_index = StoryIndex([two_positive_roots, one_positive_root])

    assert story_index.exact(task_of("x^2 + 1.5 = 3.5x")) == []
    assert len(story_index.exact(task_of("x^2 + 5x = 84"))) == 1


def test_the_nearest_shape_comes_first_with_its_shared_slots_aligned():
    patterns = ["{a} = v0/{b}", "{a} = {b} + {c}*v0", "{a} = v0 + v1; {b} = v0 - v1"]
    story_index = StoryIndex([indexed_story(pattern, number_kind="whole") for pattern in patterns])

    nearest = next(story_index.nearest(task_of("5 + 3x - 2 = 24")))

    assert nearest.entry.story.pattern == "{a} = {b} + {c}*v0"
    assert nearest.binding == {"a": 24, "b": 5, "c": 3, "v0": "v0"}


def test_the_canonical_system_keeps_the_shape_and_the_solution():
    rng = random.Random(0)
    tasks = []
    for _ in range(60):
        task = draw_task(classroom_shape(rng), rng)
        if task is not None:
            tasks.append(task)
    assert len(tasks) > 40

    for task in tasks:
        solutions = []
        for solution in solve(task.system):
            solutions.append({name: value.number for name, value in solution.items()})
        assert shape(task.system).text == task.shape
        assert solutions == task.solutions
