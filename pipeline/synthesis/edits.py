"""Edits of the pool's stories: new stories that differ from an old one in a few words, or in their equations."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from model.algebra import parse, shape, solve
from model.algebra.canonical import canonical
from model.algebra.unification import Binding
from model.stories.frames.choices import Choices
from model.stories.frames.frame import Frame
from model.stories.index import PUZZLE, IndexedStory, Match, StoryIndex
from model.stories.scenes.composer import compose
from model.stories.scenes.telling import Scene
from model.stories.story import Story
from model.stories.task import Task
from model.stories.templates import SLOT
from model.systems.plus.settings import PlusSettings
from pipeline.synthesis.pool import PoolStory, is_short_enough

# The chances that an edit makes one of the old story's choices anew.
_NEW_WORD_RATE = 0.15
_NEW_WORDING_RATE = 0.6

# How the old story is found for a task.
_SAME_SHAPE_RATE = 0.2
_SAME_SHAPE_FALLBACK_RATE = 0.3  # once the stories of other shapes have all failed
_NEAR_SHAPES = 24
_NEAR_SHORTLIST = 6
_NEAR_ATTEMPTS = 4


@dataclass(frozen=True)
class Edit:
    """A new story for a task, and the story of the pool that it was made from."""

    task: Task
    original: Match
    story: Story
    binding: Binding  # of the new story to the task
    fits: bool  # whether the old story has the task's shape
    trains_writer: bool  # every edit trains the reader


class StoryEditor:
    """Tells a story of the pool again, with most of the random choices behind it kept."""

    def __init__(
        self,
        pool: Sequence[PoolStory],
        story_index: StoryIndex,
        frames: Sequence[Frame],
        scenes: Sequence[Scene],
        settings: PlusSettings,
        rng: random.Random,
    ) -> None:
        self._story_index = story_index
        self._frames = {frame.id: frame for frame in frames}
        self._scenes = {scene.id: scene for scene in scenes}
        self._settings = settings
        self._rng = rng
        self._pool_by_id: dict[str, PoolStory] = {}
        for entry, pool_story in zip(story_index.entries, pool, strict=True):
            self._pool_by_id[entry.id] = pool_story
        self._solution_counts: dict[str, int] = {}  # by pattern

    def retell(self, entry: IndexedStory) -> Edit | None:
        """Tell a frame's story again with some words changed. Return None when that fails or changes its pattern."""
        frame = self._frames[entry.story.scenario]
        story = frame.tell(self._edited_choices(entry))
        if story is None or story.pattern != entry.story.pattern:
            return None

        task, binding = self._task_and_binding(story)
        slot_values = [target for target in binding.values() if not isinstance(target, str)]
        can_point_to_slots = all(value in task.slots for value in slot_values)
        original = Match(entry=entry, binding=binding, numbers=None, distance=0.0)
        return Edit(task, original=original, story=story, binding=binding, fits=True, trains_writer=can_point_to_slots)

    def recompose(self, task: Task) -> Edit | None:
        """Compose a story for the task, in the scene and the words of a story that retrieval could find for it."""
        for original in self._retrieve(task):
            scene = self._scenes[original.entry.story.scenario]
            story = compose(task=task, scene=scene, choices=self._edited_choices(original.entry))
            if story is None or not is_short_enough(story, self._settings):
                continue

            binding: Binding = {}
            for name, value in story.numbers.items():
                binding[name] = name if name in task.unknowns else value
            is_exact = original.numbers is not None
            trains_writer = is_exact or scene.id != PUZZLE
            return Edit(task, original, story=story, binding=binding, fits=is_exact, trains_writer=trains_writer)
        return None

    def _edited_choices(self, entry: IndexedStory) -> Choices:
        old_choices = Choices(self._rng, self._pool_by_id[entry.id].choices)
        return old_choices.edited(self._rng, word=_NEW_WORD_RATE, wording=_NEW_WORDING_RATE)

    def _task_and_binding(self, story: Story) -> tuple[Task, Binding]:
        """Return the task of a frame's story, and the story's binding to it."""
        system = parse(story.equations)
        system_shape = shape(system)

        binding: Binding = {}
        for name, _ in SLOT.findall(story.pattern):
            binding[name] = story.numbers[name]
        solution = {}
        for index, name in enumerate(system_shape.unknowns):
            binding[name] = f"v{index}"
            solution[f"v{index}"] = story.numbers[name]

        # Solving is slow, and the writer needs only the number of solutions. So each pattern is solved once,
        # and negative placeholders stand for the solutions that the story is not about.
        if story.pattern not in self._solution_counts:
            self._solution_counts[story.pattern] = len(solve(system))
        placeholder = dict.fromkeys(solution, Fraction(-1))
        solutions = [solution] + [placeholder] * (self._solution_counts[story.pattern] - 1)

        task = Task(system=canonical(system_shape), shape=system_shape.text, solutions=solutions)
        return task, binding

    def _retrieve(self, task: Task) -> Iterator[Match]:
        """Yield composed stories to try as the start of an edit. Most often they are of other shapes than the task."""
        wants_same_shape = self._rng.random() < _SAME_SHAPE_RATE
        if not wants_same_shape:
            yield from self._shuffled(self._near_shortlist(task))[:_NEAR_ATTEMPTS]
        if wants_same_shape or self._rng.random() < _SAME_SHAPE_FALLBACK_RATE:
            composed = [match for match in self._story_index.exact(task) if match.entry.number_kind]
            yield from self._shuffled(composed)

    def _near_shortlist(self, task: Task) -> list[Match]:
        """Return the nearest few stories of other shapes, leaving out number puzzles."""
        shortlist = []
        for match in self._story_index.nearest(task, shapes=_NEAR_SHAPES):
            if match.entry.story.scenario != PUZZLE:
                shortlist.append(match)
            if len(shortlist) == _NEAR_SHORTLIST:
                break
        return shortlist

    def _shuffled(self, matches: list[Match]) -> list[Match]:
        return self._rng.sample(matches, k=len(matches))
