"""`--stories DIR`."""

import json

import pytest

import model
from model.cli import main
from model.common.errors import UserError
from model.systems.plus.own_stories import index_own_frames
from model.systems.plus.writer.codec import template_pieces

FRAME = """
- id: dragon-eggs
  text: "{who.name} guards {a:words} nests, each with as many {egg}. With {b} more, that is {t}. How many per nest?"
  equations: "{a}*x + {b} = {t}"
  words: {who: people, egg: eggs}
  numbers: {a: 2..9, x: 2..20, b: 2..20, t: a*x + b}
  whole: [x]
  unknowns: {x: eggs in a nest}
  asks: [x]
  units: {x: "{egg}"}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stories")
    (folder / "dragons.yaml").write_text(FRAME)
    (folder / "words.yaml").write_text("eggs: [dragon eggs]")
    return folder


@pytest.fixture(scope="module")
def generator(folder):
    return model.load(stories=folder)


@pytest.mark.parametrize("fast", [False, True])
def test_a_users_frame_goes_first(generator, fast):
    (problem,) = generator.generate("26 = 5 + 3n", seed=0, fast=fast, names=["Zoë"])
    assert problem.text == (
        "Zoë guards three nests, each with as many dragon eggs. With 5 more, that is 26. How many per nest?"
    )
    assert problem.answer == "7 dragon eggs"


def test_a_frame_is_not_used_with_numbers_that_break_its_conditions(generator):
    assert "dragon" not in generator.generate("2x + 5 = 26", seed=0)[0].text


def test_the_files_name_is_a_topic(generator):
    assert "dragons" in generator.topics


def test_the_graph_joins_each_slot_to_the_words_of_its_clause(generator):
    entry = generator._writer.parts.own_stories.entries[0]
    pieces = template_pieces(entry.story.template)
    edges = {(pieces[entry.nodes[first]], pieces[entry.nodes[second]]) for first, second in entry.edges}
    assert {("{a}", "nests"), ("{a}", "guards"), ("{b}", "more"), ("{a}", "{t}")} <= edges
    assert ("{t}", "nests") not in edges


def test_the_command_takes_the_folder(folder, capsys):
    assert main(["generate", "3x + 5 = 26", "--stories", str(folder), "--format", "jsonl", "--fast"]) == 0
    assert json.loads(capsys.readouterr().out)["topic"] == "dragons"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("t: a*x + b", "t: a*x - b", "do not satisfy the equations"),
        ("With {b} more", "With some more", "the same slots"),
        ("asks: [x]", "asks: [x", "not valid YAML"),
        ("who: people", "who: peeple", "peeple"),
    ],
)
def test_a_faulty_frame_is_refused(tmp_path, old, new, message):
    (tmp_path / "dragons.yaml").write_text(FRAME.replace(old, new).replace("egg: eggs", "egg: [eggs]"))
    with pytest.raises(UserError, match=message):
        index_own_frames(tmp_path)


def test_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(UserError, match="not a folder"):
        index_own_frames(tmp_path / "absent")
