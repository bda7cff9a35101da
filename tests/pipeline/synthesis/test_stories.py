"""Our own stories: the frames have no faults, and composed stories say what their equations say."""

import random

import pytest

from model.algebra import parse, shape, solve
from model.stories.frames.choices import Choices
from model.stories.frames.frame import load_frames, slot_names
from model.stories.scenes.composer import compose, load_scenes
from model.stories.task import Task
from pipeline.synthesis.equations import classroom_shape, draw_task
from pipeline.tools.lint import faults

SCENES = {scene.id: scene for scene in load_scenes()}


class FirstChoices(Choices):
    """Always picks the first option that is free, so that a story's text can be written down."""

    def pick(self, kind, key, options, taken=()):
        return next(option for option in options if option not in taken)


def composed(equations, scene):
    system = parse(equations)
    task = Task.of(system, solve(system))
    return compose(task, SCENES[scene], FirstChoices(rng=None))


@pytest.fixture(scope="module")
def frames():
    return load_frames()


def test_there_are_hundreds_of_frames_in_one_to_four_unknowns(frames):
    assert len(frames) >= 400
    assert {len(frame.unknowns) for frame in frames} >= {1, 2, 3, 4}


@pytest.mark.slow
def test_no_frame_has_a_fault(frames):
    faults_by_frame = {}
    for frame in frames:
        messages = faults(frame)
        if messages:
            faults_by_frame[frame.id] = messages
    assert faults_by_frame == {}


@pytest.mark.parametrize(
    ("equations", "scene", "text", "answer"),
    [
        (
            "(x - 6)/3 + 2 = 9",
            "collection",
            "Amara has some stamps. She loses 6 stamps. She divides the stamps into 3 equal piles and keeps only "
            "one of the piles. She finds 2 stamps. Now she has 9 stamps. How many stamps did Amara start with?",
            "27 stamps",
        ),
        (
            "50 + 10w = 20 + 15w",
            "savings",
            "Amara has $20. Each week, she earns $15 by babysitting. Beatriz has $50. Each week, she receives $10"
            " from an aunt. After how many weeks will Amara and Beatriz have the same amount of money?",
            "6 weeks",
        ),
        (
            "x - x/4 = 36",
            "water-tank",
            "The red tank holds some water. It loses 1/4 of the original amount through a leak. Now it holds 36 "
            "liters. How many liters did the red tank hold at first?",
            "48 liters",
        ),
        (
            "8x + 5(20 - x) = 136",
            "ticket-sales",
            "A theater sells balcony tickets and floor tickets. There are 20 balcony tickets and floor tickets in"
            " all. Each floor ticket sells for $5 and each balcony ticket sells for $8. In all, the floor tickets"
            " and the balcony tickets sell for $136. How many balcony tickets are there?",
            "12 balcony tickets",
        ),
        (
            "3p - 2q = 5; q = p + 1",
            "cafe-prices",
            "Buying 3 sandwiches costs $5 more than 2 salads. A salad costs $1 more than a sandwich. Find the "
            "price of a sandwich and the price of a salad.",
            "$7 and $8",
        ),
        (
            "a + b + c = 70; b = 2a; c = b - 5",
            "ages-compared",
            "The ages of Amara, Beatriz and Chloe add up to 70 years. Beatriz is twice as old as Amara. Chloe is "
            "5 years younger than Beatriz. How old is Amara?",
            "15 years",
        ),
    ],
)
def test_composed_stories_read_as_their_equations(equations, scene, text, answer):
    story = composed(equations, scene)
    assert story.text == text
    assert story.answer == answer


@pytest.mark.parametrize(
    ("equations", "scene"),
    [
        ("x + y = 9; x = y + 2", "farm-animals"),
        ("x + y = 500; x = y + 2", "ages-compared"),
        ("x = (5 - 9)*2 + 20", "collection"),
        ("3x = 10", "savings"),
    ],
    ids=["half a goat", "too old", "fewer than no stamps on the way", "a third of a cent"],
)
def test_a_scene_refuses_numbers_that_make_no_sense_in_it(equations, scene):
    assert composed(equations, scene) is None


@pytest.mark.slow
def test_a_composed_story_mentions_every_number_of_the_equations_it_was_given():
    rng = random.Random(0)
    scenes_told = set()
    for _ in range(200):
        task = draw_task(classroom_shape(rng), rng)
        if task is None:
            continue
        for scene in SCENES.values():
            story = compose(task, scene, Choices(rng))
            if story is None:
                continue
            scenes_told.add(story.scenario)
            assert shape(parse(story.equations)) == shape(task.system)
            assert slot_names(story.template) == slot_names(story.pattern), story.text
            assert set(story.text).isdisjoint("{}[]|"), story.text
            assert "  " not in story.text
    assert scenes_told == set(SCENES)
