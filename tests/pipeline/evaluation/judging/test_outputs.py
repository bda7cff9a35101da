from dataclasses import replace
from fractions import Fraction

import pytest
import torch

from model import PACKAGED_MODEL
from model.api import solve_equations
from model.systems.answers import puzzle_problem, unchecked_problem, with_asked_values
from model.systems.base import GenerationOptions
from model.systems.checkpoint import load_system_as
from model.systems.plus.system import DiskPlus
from pipeline.evaluation.judging.outputs import item_outputs
from pipeline.evaluation.judging.records import answer_key
from pipeline.evaluation.judging.subjects import FRAMES_OF_BARE_NUMBERS
from pipeline.synthesis.equations import is_held_out

pytestmark = pytest.mark.slow

TICKETS = "x + y = 40; 5x + 3y = 180"


@pytest.fixture(scope="module")
def plus():
    return load_system_as(DiskPlus, PACKAGED_MODEL, torch.device("cpu"))


def problem_from(instance, topic=None):
    problem = unchecked_problem(text="", equations=solve_equations(TICKETS), method="renumbered", instance=instance)
    return replace(problem, topic=topic)


def test_a_storys_key_is_in_the_order_of_its_question_and_not_by_size(plus):
    values = [Fraction(12500), Fraction(-9, 2), Fraction(10, 3)]
    units = ["$", "$", ""]
    story = problem_from(plus.parts.story_index.entries[0].id, topic="money")
    problem = with_asked_values(story, equations=solve_equations(TICKETS), values=values, units=units)
    assert answer_key(problem) == values


def test_a_story_that_asks_for_nothing_has_no_key(plus):
    story = problem_from(plus.parts.story_index.entries[0].id, topic="money")
    assert answer_key(with_asked_values(story, equations=solve_equations(TICKETS), values=[], units=[])) == []


def test_a_literal_puzzle_has_no_key(plus):
    assert answer_key(puzzle_problem(solve_equations(TICKETS))) == []


def test_a_corpus_problem_has_a_key_only_once_it_is_checked(plus):
    problem = problem_from("corpus.1")
    assert answer_key(problem) == []
    assert answer_key(replace(problem, checked=True)) == [30, 10]


def test_disk_plus_and_its_parts_each_write_for_common_equations(plus):
    records = item_outputs({"id": "1", "equations": TICKETS}, plus=plus, plain=None)
    assert list(records) == ["disk-plus", "renumbering", "writer"]
    for system, record in records.items():
        assert record["solutions"] == [[30, 10]], system
        assert record["setting"], system
        assert record["key"] in ([30], [10], [30, 10], [10, 30]), system


def test_no_system_writes_for_equations_without_a_solution(plus):
    records = item_outputs({"id": "1", "equations": "x = x + 1"}, plus=plus, plain=None)
    assert list(records.values()) == [{"id": "1", "method": None}] * 3


def test_the_pool_holds_a_held_out_shape_only_where_a_frame_has_it(plus):
    # Frames take these three shapes with other words than those of their tellings in the pool.
    frame_shapes = {"#*v0-# = #*v0-#", "# = #*v0^2-#*v0", "# = (#+v0)*(#+v0)"}
    held_out_shapes = set()
    for entry in plus.parts.story_index.entries:
        if entry.number_kind is None:
            frame_shapes.add(entry.shape)
        if is_held_out(entry.shape):
            held_out_shapes.add(entry.shape)
    assert held_out_shapes <= frame_shapes


def test_the_parts_can_be_left_out(plus):
    records = item_outputs({"id": "1", "equations": TICKETS}, plus=plus, plain=None, with_parts=False)
    assert list(records) == ["disk-plus"]


@pytest.mark.parametrize(
    ("equations", "story", "key"),
    [("29 ÷ 4", "remainder", [7, 1]), ("x^2 = 98", "formula", [9.9])],
)
def test_a_key_holds_what_the_text_asks_for_and_not_the_exact_solution(plus, equations, story, key):
    problems = plus.write(solve_equations(equations), GenerationOptions(count=60, seed=0, fast=True))
    problem = next(one for one in problems if " R " in one.answer or one.instance.startswith(story))
    assert [float(value) for value in answer_key(problem)] == key


def test_every_frame_that_is_counted_as_bare_numbers_exists(plus):
    assert {entry.story.scenario for entry in plus.parts.story_index.entries} >= FRAMES_OF_BARE_NUMBERS
