import random

import pytest

from model.algebra import parse
from model.common.errors import UserError
from pipeline.corpora.unseen_families import families_unlike
from pipeline.synthesis.edit_stories import changed_equations, family_stories, puzzle_stories
from pipeline.synthesis.families import FAMILIES, all_families, read_families
from tests.support.imports import ROOT

SHELLS = """\
Mr. Li has 14 shells. He finds 9 more. How many has Mr. Li now? => 14 + 9
  finds 9 more -> loses 9 => 14 - 9
  ? How many did he find? => 9
  14 -> some && now -> today => none

Two numbers add up to 40. One is 3 times the other. Find both. => x + y = 40; x = 3*y ? x y
"""


def families_in(tmp_path, text):
    path = tmp_path / "shells.txt"
    path.write_text(text)
    return read_families(path)


def test_each_change_applies_to_the_first_problem(tmp_path):
    shells, _ = families_in(tmp_path, SHELLS)
    assert [(member.text, member.equations) for member in shells] == [
        ("Mr. Li has 14 shells. He finds 9 more. How many has Mr. Li now?", "x = 14 + 9"),
        ("Mr. Li has 14 shells. He loses 9. How many has Mr. Li now?", "x = 14 - 9"),
        ("Mr. Li has 14 shells. He finds 9 more. How many did he find?", "x = 9"),
        ("Mr. Li has some shells. He finds 9 more. How many has Mr. Li today?", ""),
    ]


def test_a_problem_can_ask_for_several_unknowns(tmp_path):
    _, (numbers,) = families_in(tmp_path, SHELLS)
    assert numbers.asks == ("x", "y")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("  Li -> Wu => 14 + 9", "has once"),
        ("  4 -> 5 => 15 + 9", "has once"),
        ("  finds -> loses", "lacks ' => '"),
        ("  finds -> loses => 14 -", "shells.txt:2"),
        ("  finds -> loses => y = 14 - 9", "asks for an unknown"),
    ],
)
def test_a_faulty_line_is_refused_with_its_place(tmp_path, line, complaint):
    with pytest.raises(UserError, match=complaint) as refusal:
        families_in(tmp_path, SHELLS.splitlines()[0] + "\n" + line)
    assert str(refusal.value).startswith("shells.txt:2: ")


def test_a_twin_of_a_held_out_text_is_left_out(tmp_path):
    shells, numbers = families_in(tmp_path, SHELLS)
    held_out = ["Mr. Wu has 30 shells. He finds 2 more. How many has Mr. Wu now?"]
    assert families_unlike([shells, numbers], held_out=held_out) == [numbers]


def test_an_edit_with_an_idle_number_or_no_answer_is_not_written(tmp_path):
    stories = family_stories(families_in(tmp_path, SHELLS))
    assert [(story["id"], story["original"]) for story in stories] == [
        ("shells.txt:1", None),
        ("shells.txt:2", "shells.txt:1"),
        ("shells.txt:6", None),
    ]


@pytest.mark.parametrize("equations", ["x1 + 2.5 = x2/4; x1 - x2 = 3", "x^2 - 10*x = 24", "x = (3 + 4)/(-2)"])
def test_changed_equations_keep_their_unknowns(equations):
    for seed in range(30):
        assert parse(changed_equations(equations, random.Random(seed))).unknowns == parse(equations).unknowns


def test_a_puzzle_needs_only_a_problems_equations():
    first, *_ = puzzle_stories([{"id": "a", "equations": "x = 14 + 9"}])
    assert first["text"] == "What is the sum of 14 and 9?"


@pytest.mark.slow
def test_every_committed_family_can_be_read():
    assert len(all_families(ROOT / FAMILIES)) > 5000
