"""Only a text that the frame itself can write, with each number in its role, is vouched for."""

import random
from dataclasses import replace

import pytest

from model.stories.frames.choices import WORDING, Choices
from model.stories.frames.frame import load_frames
from model.stories.frames.recognising import recognise

FRAMES = {frame.id: frame for frame in load_frames()}
TICKETS = (
    "For a concert, adult tickets were $5 each and senior tickets were $3 each. In all, 40 tickets were sold for $180. "
    "How many adult tickets and how many senior tickets were sold?"
)


@pytest.fixture(scope="module")
def source():
    story = FRAMES["show-adult-and-reduced-counts"].tell(Choices(random.Random(0)))
    return replace(story, numbers={"a": 5, "b": 3, "n": 40, "t": 180, "x": 30, "y": 10})


def test_the_units_come_from_the_words_that_the_text_chose(source):
    assert recognise(TICKETS, source).units == {"x": "adult tickets", "y": "senior tickets"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("$5 each and senior tickets were $3", "$3 each and senior tickets were $5"),
        ("how many senior", "how many student"),
        ("How many adult tickets and how many senior", "How many senior tickets and how many adult"),
        (" and how many senior tickets", ""),
        ("In all,", "In all, more than"),
    ],
)
def test_a_change_of_meaning_is_not_recognised(source, old, new):
    assert recognise(TICKETS.replace(old, new), source) is None


def test_other_wordings_of_a_frame_are_recognised():
    rng = random.Random(0)
    recognised = 0
    for frame in rng.sample(list(FRAMES.values()), 60):
        choices = Choices(rng)
        story = frame.tell(choices)
        reworded = frame.tell(choices.edited(rng, **{WORDING: 1.0}))
        recognised += recognise(replace(reworded, numbers=story.numbers).text, story) is not None
    assert recognised >= 50  # a plural that was mended after "1" is not


def test_a_composed_story_has_no_frame_to_vouch_for_it(source):
    assert recognise(TICKETS, replace(source, scenario="collection")) is None
