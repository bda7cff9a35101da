"""The library passes its lint, and tells what school teaches as a textbook would."""

import re

import pytest

from model.stories.situations.situation import all_stories, practice_stories, stories_by_id
from pipeline.tools.situations import faults_of


@pytest.mark.slow
def test_no_story_has_a_fault():
    faults = []
    for story in stories_by_id().values():
        faults += [f"{story.id}: {fault}" for fault in faults_of(story)]
    assert faults == []


def test_no_id_is_used_twice():
    assert len(stories_by_id()) == len(all_stories()) + len(practice_stories())


@pytest.mark.parametrize(
    ("equations", "in_the_text", "in_the_answer"),
    [
        ("x + 5 = 3(y + 5); x - 5 = 7(y - 5)", "as old|age", "40|10"),
        ("4(p + w) = 2400; 4(p - w) = 2000", "wind", "550|50"),
        ("3x + 25 + x + 15 = 180", "angle", "35"),
        ("t + u = 9; 10u + t = 10t + u + 27", "digit", "3|6"),
        ("x(x + 3) = 40", "area", r"^5 .*-8"),
        ("x^2 + 3x = 40", "area", r"^5 .*-8"),
        ("A = 3.14 × 5^2", "circ|round", r"^78\.5 square"),
        ("A = π × 5^2", "circ|round", r"^25π square"),
        ("y = 20000(1 - 0.15)^4", "value|worth", r"10,?440\.13"),
        ("100 * 2^t = 3200", "doubl", "^5 "),
        ("15 + 4x ≤ 55", "at most|no more than", r"^(at most )?\$?10\b.*x ≤ 10"),
        ("-5 + 12 = x", "-\\$?5|below|owes", r"^\$?7\b"),
        ("adults + children = 40; 5 adults + 3 children = 180", "adults?.*child|child.*adult", "30|10"),
        ("A = 1/2 × 10 × 6", "triang", "^30 square"),
    ],
)
def test_the_textbooks_situation_goes_first(packaged, equations, in_the_text, in_the_answer):
    for seed in range(3):
        (problem,) = packaged.generate(equations, seed=seed)
        assert re.search(in_the_text, problem.text), problem.text
        assert re.search(in_the_answer, problem.answer), problem.answer


def test_an_uneven_division_is_told_both_ways(packaged):
    values = set()
    for problem in packaged.generate("29 ÷ 4", n=5, seed=0):
        values.add(tuple(amount.decimal for amount in problem.amounts))
    assert {("7.25",), ("7", "1")} <= values


def test_what_each_friend_gets_is_sized_by_the_theme():
    unsized = []
    for story in stories_by_id().values():
        is_shared = "item" in story.cast.values() and re.search("[Ee]ach friend g[eo]t", story.text)
        if is_shared and "item.share" not in [spec.sizes for spec in story.quantities.values()]:
            unsized.append(story.id)
    assert unsized == []


def test_nobody_deposits_a_fortune(packaged):
    for problem in packaged.generate("y = 236000(1 + 0.03)^5", n=3, seed=0):
        assert "account" not in problem.text
