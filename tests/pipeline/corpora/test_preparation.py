"""The starter corpus, and the logic of the filter and split stages."""

import random
from itertools import combinations, pairwise

import pytest

from model.algebra import parse
from model.common.errors import UserError
from model.text.tokens import tokenize
from pipeline.corpora.cleaning import clean
from pipeline.corpora.quality import gives_answer
from pipeline.corpora.records import Record
from pipeline.corpora.settings import FilterSettings, SplitSettings
from pipeline.corpora.similarity import similar_pairs
from pipeline.corpora.splitting import assign_splits
from pipeline.corpora.starter import read_starter
from tests.support.imports import ROOT

STARTER = ROOT / "data/starter"
STORY = "A farm stand sold 14 melons on Monday and 9 on Tuesday, with 3 helpers. How many melons did it sell?"


def test_the_starter_depends_on_its_seed_alone():
    first, again, other = ([record.text for record in read_starter(150, seed, STARTER)] for seed in (0, 0, 1))
    assert first == again != other and len(set(first)) == 150


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("require: [x > 9]", "no numbers met"),
        ("units: {x: '{who.name}'}", "'who' is not defined"),
        ("wohle: [x]", "not a list of story frames"),
    ],
)
def test_a_faulty_frame_is_named(tmp_path, change, message):
    frame = "id: a, text: 'Is it {n}?', equations: 'x = {n}', numbers: {x: 1..5, n: x}, unknowns: {x: it}, asks: [x]"
    (tmp_path / "a.yaml").write_text(f"- {{{frame}, {change}}}")
    with pytest.raises(UserError, match=message):
        list(read_starter(5, 0, tmp_path))


def test_every_record_is_kept_or_rejected_with_its_reason():
    records = [
        Record("third party", "a", "x = 14 + 9", STORY.lower().replace("9", "nine"), training_only=True),
        Record("kept", "b", "x = 14 + 9*1", STORY, answer="23"),
        Record("no equations", "a", " ", STORY),
        Record("equations: inequality", "a", "x > 1", STORY),
        Record("equations: too large for the model", "a", "x = " + "+".join(map(str, range(17))), STORY),
        Record("no text", "a", "x = 1"),
        Record("text too short", "a", "x = 1", "Find it."),
        Record("text too long", "a", "x = 1", STORY * 3),
    ]
    (pair,), rejected = clean(map(vars, records), FilterSettings())
    assert [row["reason"] for row in rejected] == [*(record.id for record in records[2:]), "duplicate"]
    quality = [pair[name] for name in ("id", "gives_answer", "unmentioned_numbers", "unused_numbers", "n_unknowns")]
    assert quality == ["kept", True, ["1"], ["3"], 1]


@pytest.mark.parametrize(
    ("equations", "answer", "expected"),
    [
        ("x + y = 15; x - y = 3", "6; 9", True),
        ("x + y = 15; x - y = 3", "{6; 10}", False),
        ("x + y = 15; x - y = 3", "x = 9 and y = 7", False),
        ("2x = 5", "2½", True),
        ("3x = 1", "0.33", True),
        ("3x = 1", "0.4", False),
        ("x^2 = 4", "5 or -2", True),
        ("2x = 2500", "1,250 dollars", True),
        ("unkn: 2*k, 2*k+2\nequ: 4k + 2 = 14", "6; 8", True),
        ("2^x = 8", "3", None),
        ("x = 1", None, None),
    ],
)
def test_whether_equations_give_the_stated_answer(equations, answer, expected):
    assert gives_answer(parse(equations), equations, answer) is expected


def test_the_index_finds_exactly_the_pairs_that_comparing_all_finds():
    rng = random.Random(0)
    stories = [tuple(rng.choices("abcd", k=rng.randint(3, 14))) for _ in range(150)]
    sets = [set(pairwise(("", *story, ""))) for story in stories]
    expected = {
        (a, b) for a, b in combinations(range(150), 2) if len(sets[a] & sets[b]) / len(sets[a] | sets[b]) >= 0.6
    }
    assert expected and {(a, b) for a, b, _ in similar_pairs(stories, 0.6)} == expected


def pair(name, text, story=None, training_only=False):
    return {"id": name, "tokens": tokenize(text).words, "story": story, "training_only": training_only}


def test_no_story_straddles_splits():
    rng, pairs = random.Random(0), []
    for index in range(400):
        body = " ".join("".join(rng.choices("bcdfg", k=4)) for _ in range(16))
        pairs += [
            pair(f"{index}", f"then Ana took 5 {body} for her", story=f"frame {index}"),
            pair(f"{index} renamed", f"then Bob took twelve {body} for him", training_only=index < 50),
            pair(f"{index} reworded", f"then Ana bought 5 {body} for her"),
            pair(f"{index} same frame", " ".join(reversed(body.split())), story=f"frame {index}"),
        ]
    rows = assign_splits(pairs, SplitSettings())
    splits = [{row["split"] for row in rows[start : start + 4]} for start in range(0, len(rows), 4)]
    assert all(len(found) == 1 for found in splits) and splits[:50] == [{"train"}] * 50
    assert 20 < splits.count({"test"}) < 50 and 20 < splits.count({"validation"}) < 50
    assert assign_splits(pairs[::-1], SplitSettings())[::-1] == rows


def test_a_close_training_neighbour_is_reported():
    words = [f"w{letter}" for letter in "abcdefghijklmnopqrst"]
    pairs = [pair("held out", " ".join(words)), pair("near", " ".join([*words[:16], "x", "y"]), training_only=True)]
    held_out, _ = assign_splits(pairs, SplitSettings(validation=0, test=0.999))
    assert (held_out["split"], held_out["close_neighbour"]) == ("test", "near")
