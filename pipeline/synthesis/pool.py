"""Filling the pool: a few stories from each frame, and composed stories for as many shapes as it has room for."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from model.algebra import shape
from model.stories.frames.choices import Choices
from model.stories.frames.drawing import observed_conditions
from model.stories.frames.frame import Frame
from model.stories.index import parse_pattern
from model.stories.scenes.composer import compose, in_random_order
from model.stories.scenes.telling import Scene
from model.stories.story import Story
from model.stories.task import Task
from model.systems.plus.settings import PlusSettings
from model.systems.plus.writer.codec import template_tokens

_DRAWS_PER_FRAME = 40
_MAX_TASKS_PER_SHAPE = 40


@dataclass(frozen=True)
class PoolStory:
    """A story for the pool, before it has an id and a graph."""

    story: Story
    shape: str
    number_kind: str | None  # only composed stories have one
    choices: dict[tuple[str, str], float]  # the random choices behind the story, which an edit of it starts from


def is_short_enough(story: Story, settings: PlusSettings) -> bool:
    """Return whether the story fits into `plus.max_tokens`. A slot's form takes a token of its own."""
    tokens, slots = template_tokens(story.template)
    form_count = sum(1 for _, form in slots if form)
    return len(tokens) + form_count <= settings.max_tokens


def draw_frame_stories(frame: Frame, settings: PlusSettings) -> list[PoolStory]:
    """Draw stories from a frame, and add to their conditions what the draws show of the numbers."""
    rng = random.Random(f"pool {frame.id}")
    stories = []
    story_choices = []
    for _ in range(_DRAWS_PER_FRAME):
        choices = Choices(rng)
        story = frame.tell(choices)
        if story is not None and is_short_enough(story, settings):
            stories.append(story)
            story_choices.append(choices)

    pool_stories = []
    for story, choices in zip(stories, story_choices, strict=True):
        system, _ = parse_pattern(story.pattern)
        pool_story = PoolStory(
            story=replace(story, conditions=observed_conditions(story, stories)),
            shape=shape(system).text,
            number_kind=None,
            choices=choices.made,
        )
        pool_stories.append(pool_story)
    return pool_stories


def compose_pool_stories(tasks: Sequence[Task], scenes: Sequence[Scene], settings: PlusSettings) -> list[PoolStory]:
    """Compose stories for the tasks, and return at most `plus.composed_instances` of them.

    A shape's k-th story is ranked by k over the shape's number of tasks, so common shapes get many scenarios.
    """
    tasks_by_shape: dict[str, list[Task]] = defaultdict(list)
    for task in tasks:
        tasks_by_shape[task.shape].append(task)

    ranks = []
    pool_stories = []
    for shape_tasks in tasks_by_shape.values():
        shape_stories = _compose_for_shape(shape_tasks, scenes, settings)
        for ordinal, pool_story in enumerate(shape_stories, start=1):
            ranks.append(ordinal / len(shape_tasks))
            pool_stories.append(pool_story)

    order = sorted(range(len(ranks)), key=lambda index: ranks[index])
    return [pool_stories[index] for index in order[: settings.composed_instances]]


def _compose_for_shape(tasks: Sequence[Task], scenes: Sequence[Scene], settings: PlusSettings) -> list[PoolStory]:
    """Compose at most one story for each task of one shape. No scene is used twice for the same number kind."""
    rng = random.Random(f"pool {tasks[0].shape}")
    used: set[tuple[str, str]] = set()
    pool_stories = []
    for task in tasks[:_MAX_TASKS_PER_SHAPE]:
        for scene in in_random_order(scenes, rng):
            if (scene.id, task.number_kind) in used:
                continue
            choices = Choices(rng)
            story = compose(task=task, scene=scene, choices=choices)
            if story is None or not is_short_enough(story, settings):
                continue
            used.add((scene.id, task.number_kind))
            pool_story = PoolStory(story=story, shape=task.shape, number_kind=task.number_kind, choices=choices.made)
            pool_stories.append(pool_story)
            break
    return pool_stories
