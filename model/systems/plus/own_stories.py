"""A user's own frames, from `--stories DIR`. They need no training, and go out as they are written."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ...algebra import shape
from ...algebra.solved import SolvedEquations
from ...common.errors import UserError
from ...problem import Problem
from ...stories.frames.drawing import expand, observed_conditions
from ...stories.frames.frame import load_frames
from ...stories.frames.lint import faults
from ...stories.index import Match, StoryIndex, parse_pattern
from ...stories.task import Task
from ..base import GenerationOptions
from .parts import PlusParts
from .stored_stories import fitting_stories, renumbered_problem
from .story_search import scenario_of
from .writer.frame_graph import with_frame_graph

_DRAWS_PER_FRAME = 40
_MOST_RANKED = 16


def index_own_frames(folder: Path) -> StoryIndex:
    """Read and lint a folder of frames, and draw each one's wordings."""
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder of story frames")
    entries = []
    for frame in load_frames(folder):
        messages = faults(frame)
        if messages:
            raise UserError(f"{folder}: the frame {frame.id} has a fault: {'; '.join(messages)}")
        stories = expand(frame, count=_DRAWS_PER_FRAME, seed=0)
        by_template = {story.template: story for story in stories}
        for number, story in enumerate(by_template.values(), start=1):
            system, _ = parse_pattern(story.pattern)
            entry = with_frame_graph(
                replace(story, topic=story.topic.lower(), conditions=observed_conditions(story, stories)),
                story_id=f"own:{frame.id}.{number}",
                shape=shape(system).text,
                number_kind=None,
            )
            entries.append(entry)
    return StoryIndex(entries)


def own_problems(parts: PlusParts, equations: SolvedEquations, options: GenerationOptions) -> Iterator[Problem]:
    """Yield the user's stories that fit: those on the topic first, and then in the order that DISK's matcher gives."""
    task = Task.of(equations.system, equations.solutions)
    if parts.own_stories is None or task is None:
        return
    matches = fitting_stories(parts.own_stories, equations, task)
    random.Random(options.seed).shuffle(matches)
    if not options.fast and parts.codec.holds(task):
        matches[:_MOST_RANKED] = _by_matcher(parts, task, matches[:_MOST_RANKED])
    matches.sort(key=lambda match: match.entry.story.topic != options.topic)
    if options.like:
        scenario = scenario_of(options.like.instance)
        matches.sort(key=lambda match: scenario_of(match.entry.id) != scenario)
    for match in matches:
        problem = renumbered_problem(match, equations, audience=options.audience)
        if problem:
            yield problem


def _by_matcher(parts: PlusParts, task: Task, matches: Sequence[Match]) -> list[Match]:
    """Order the stories by the matcher's scores, unless they hold a fraction whole, which the networks can't read."""
    for match in matches:
        if any(not isinstance(bound, str) and bound not in task.slots for bound in match.binding.values()):
            return list(matches)
    if not matches:
        return []
    from .rewording import sketches_of  # it imports torch

    scores = sketches_of(parts, task=task, matches=matches).scores
    order = sorted(range(len(matches)), key=lambda index: -scores[index])
    return [matches[index] for index in order]
