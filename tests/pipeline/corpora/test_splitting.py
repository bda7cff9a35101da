import random
from itertools import combinations, pairwise

import pytest

from model.text.tokens import tokenize
from pipeline.corpora.settings import SplitSettings
from pipeline.corpora.similarity import similar_pairs
from pipeline.corpora.splitting import assign_splits


def pair(name, text, story=None, training_only=False):
    return {"id": name, "tokens": tokenize(text).words, "story": story, "training_only": training_only}


def four_tellings(index, rng, training_only):
    """Return a random story, and the three kinds of pair that must share its split."""
    words = ["".join(rng.choices("bcdfg", k=4)) for _ in range(16)]
    body = " ".join(words)
    return [
        pair(f"{index}", f"then Ana took 5 {body} for her", story=f"frame {index}"),
        pair(f"{index} renamed", f"then Bob took twelve {body} for him", training_only=training_only),
        pair(f"{index} reworded", f"then Ana bought 5 {body} for her"),
        pair(f"{index} same frame", " ".join(reversed(words)), story=f"frame {index}"),
    ]


def test_the_index_finds_exactly_the_pairs_that_comparing_all_finds():
    rng = random.Random(0)
    stories = []
    bigram_sets = []
    for _ in range(150):
        story = tuple(rng.choices("abcd", k=rng.randint(3, 14)))
        stories.append(story)
        bigram_sets.append(set(pairwise(("", *story, ""))))

    expected = set()
    for first, second in combinations(range(len(stories)), 2):
        shared = bigram_sets[first] & bigram_sets[second]
        either = bigram_sets[first] | bigram_sets[second]
        if len(shared) / len(either) >= 0.6:
            expected.add((first, second))

    assert expected
    assert {(similar.first, similar.second) for similar in similar_pairs(stories, threshold=0.6)} == expected


@pytest.mark.slow
def test_no_story_straddles_splits():
    rng = random.Random(0)
    pairs = []
    for index in range(400):
        pairs.extend(four_tellings(index, rng, training_only=index < 50))
    rows = assign_splits(pairs, SplitSettings())

    story_splits = []
    for start in range(0, len(rows), 4):
        splits = {row["split"] for row in rows[start : start + 4]}
        assert len(splits) == 1, rows[start]["id"]
        story_splits.append(splits.pop())
    assert story_splits[:50] == ["train"] * 50
    assert 20 < story_splits.count("test") < 50
    assert 20 < story_splits.count("validation") < 50
    assert assign_splits(pairs[::-1], SplitSettings())[::-1] == rows


def test_a_close_training_neighbour_is_reported():
    words = [f"w{letter}" for letter in "abcdefghijklmnopqrst"]
    pairs = [pair("held out", " ".join(words)), pair("near", " ".join([*words[:16], "x", "y"]), training_only=True)]
    held_out, _ = assign_splits(pairs, SplitSettings(validation=0, test=0.999))
    assert held_out["split"] == "test"
    assert held_out["close_neighbour"] == "near"
