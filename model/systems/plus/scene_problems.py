"""Stories that the composer builds in a scene, for equations that no stored story has."""

import random
import re
from collections.abc import Iterator

from ...algebra.solved import SolvedEquations
from ...problem import Problem
from ...stories.forms import equivalent_systems
from ...stories.frames.choices import Choices
from ...stories.index import PUZZLE, StoryIndex
from ...stories.scenes.composer import compose, in_random_order, load_scenes
from ...stories.task import Task
from ...text.slots import MAX_SLOTS
from ..base import GenerationOptions
from .stored_stories import fitting_stories, renumbered_problem
from .story_search import scenario_of
from .writer.frame_graph import with_frame_graph

_AIMLESS_GROWTH = re.compile(r"(?:supply|stock|and it) grows to|until it holds .* that much")


def without_aimless_growth(problems: Iterator[Problem]) -> Iterator[Problem]:
    """Pass over a scene's story in which an amount is multiplied for no reason. The networks still learn from those."""
    for problem in problems:
        if not _AIMLESS_GROWTH.search(problem.text):
            yield problem


def scene_problems(equations: SolvedEquations, options: GenerationOptions) -> Iterator[Problem]:
    tasks = []
    for system in equivalent_systems(equations):
        task = Task.of(system, equations.solutions)
        if task and task.solution is not None and len(task.slots) <= MAX_SLOTS:
            tasks.append(task)

    rng = random.Random(options.seed)
    scenes = in_random_order([scene for scene in load_scenes() if scene.id != PUZZLE], rng)
    if options.like:
        scenes = [scene for scene in scenes if scene.id == scenario_of(options.like.instance)]
    for scene in sorted(scenes, key=lambda scene: scene.topic != options.topic):
        for task in tasks:
            story = compose(task=task, scene=scene, choices=Choices(rng))
            if story is None:
                continue
            entry = with_frame_graph(story, story_id=f"{scene.id}.new", shape=task.shape, number_kind=task.number_kind)
            for match in fitting_stories(StoryIndex([entry]), equations, task):
                problem = renumbered_problem(match, equations, audience=options.audience)
                if problem:
                    yield problem
