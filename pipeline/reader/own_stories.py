"""Our own stories as problems for the English reader: frames, composed stories, situations and number puzzles."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

import torch

from model import PACKAGED_MODEL, load
from model.algebra import EquationError, parse, solve
from model.api import solve_equations
from model.common.errors import UserError
from model.stories.audience import Audience
from model.stories.frames.choices import Choices
from model.stories.frames.frame import load_frames
from model.stories.puzzles.puzzle import number_puzzle
from model.stories.situations.search import SituationSearch
from model.stories.situations.situation import SituationStory, all_stories
from model.stories.story import Story
from model.systems.checkpoint import load_system_as
from model.systems.plus.system import DiskPlus
from pipeline.reader.word_problem import WordProblem

_DRAWS_PER_FRAME = 20
_TELLINGS_PER_SITUATION = 12
_STORIES_PER_EQUATION = 3


def frame_problems() -> Iterator[WordProblem]:
    for frame in load_frames():
        rng = random.Random(f"reader {frame.id}")
        for _ in range(_DRAWS_PER_FRAME):
            story = frame.tell(Choices(rng))
            if story is not None:
                yield _as_problem(story, source="frames")


def composed_problems() -> Iterator[WordProblem]:
    """Yield the composed stories that the packaged model stores."""
    parts = load_system_as(DiskPlus, PACKAGED_MODEL, torch.device("cpu")).parts
    for entry in parts.story_index.entries:
        if entry.number_kind is not None:
            yield _as_problem(entry.story, source="composed")


def _as_problem(story: Story, source: str) -> WordProblem:
    return WordProblem(f"{source}.{story.scenario}", text=story.text, equations=story.equations, asks=tuple(story.asks))


def situation_problems() -> Iterator[WordProblem]:
    """Yield each story for its own example, in several themes. A story that asks for more than unknowns is left out."""
    for story in all_stories():
        asked = {slot.partition(":")[0] for slot in story.asks}
        if asked <= set(story.unknowns) and not (story.bound or story.rounding or story.remainder):
            yield from _tellings(story)


def _tellings(story: SituationStory) -> Iterator[WordProblem]:
    equations = solve_equations(story.example)
    if equations.extension:  # `check` does not take these
        return
    search = SituationSearch(equations, audience=Audience(), used=(), rng=random.Random(f"reader {story.id}"))
    for telling in islice(search.tellings(stories=[story]), _TELLINGS_PER_SITUATION):
        values = {asked.value for asked in telling.answer.asked}
        asks = equations.system.unknowns
        if len(asks) > 1:
            asks = [name for name in asks if any(solution[name].number in values for solution in equations.solutions)]
        if len(asks) == len(telling.answer.asked):
            yield WordProblem(f"situations.{story.id}", telling.text, equations=str(equations.system), asks=tuple(asks))


def told_problems(problems: Sequence[WordProblem]) -> Iterator[WordProblem]:
    """Yield the stories that `generate --fast` tells for each problem's equations, where they ask for one unknown."""
    generator = load()
    for seed, problem in enumerate(problems):
        try:
            stories = generator.generate(problem.equations, n=_STORIES_PER_EQUATION, seed=seed, fast=True)
        except UserError:
            continue
        for story in stories:
            values = [amount.value for amount in story.amounts]
            asks = [name for name, value in story.solutions[0].items() if value in values]
            if story.method != "literal" and len(asks) == len(values) == 1:
                yield WordProblem(f"told.{problem.id}", story.text, equations=story.equations, asks=tuple(asks))


def puzzle_problems(problems: Sequence[WordProblem]) -> Iterator[WordProblem]:
    """Yield the literal puzzle for each problem's equations."""
    for problem in problems:
        system = parse(problem.equations)
        try:
            text, _ = number_puzzle(system, solve(system))
        except EquationError:
            continue
        if "consecutive" not in text:  # those ask for integers that are not unknowns
            yield WordProblem(f"puzzles.{problem.id}", text, equations=problem.equations, asks=tuple(system.unknowns))
