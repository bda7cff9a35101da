"""Finding the stored stories that suit some equations, and making problems of them in order of preference."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import cached_property
from itertools import islice

import numpy as np

from ...algebra.solved import SolvedEquations
from ...algebra.typed_numbers import numbers_with_forms
from ...problem import Problem
from ...stories.index import PUZZLE, IndexedStory, Match
from ...stories.task import Task
from ..base import GenerationOptions
from .parts import PlusParts
from .stored_stories import fitting_stories, renumbered_problem

_STORIES_PER_BATCH = 8  # the writer rewords this many at once
_MOST_NEAR_STORIES = 60
_MOST_NEAR_BATCHES = 4
_RANK_NOISE = 0.4


class Origin(Enum):
    """What a stored story was made from."""

    FRAME = 0
    SCENE = 1
    PUZZLE = 2

    @classmethod
    def of(cls, entry: IndexedStory) -> "Origin":
        if entry.story.scenario == PUZZLE:
            return cls.PUZZLE
        return cls.SCENE if entry.is_composed else cls.FRAME


def scenario_of(instance: str | None) -> str | None:
    """Return the scenario in a story's id: the frame or scene of `tickets.3`, or all of `fee-and-rate.1@soccer`."""
    if instance is None or "@" in instance:
        return instance
    return instance.rpartition(".")[0]


class StorySearch:
    """One search, for one system of equations."""

    def __init__(self, parts: PlusParts, equations: SolvedEquations, task: Task, rng: np.random.Generator) -> None:
        self.parts = parts
        self.equations = equations
        self.task = task
        self.rng = rng
        self.settings = parts.config.plus

    @cached_property
    def same_shape(self) -> list[Match]:
        """The stories of the equations' own shape that take their numbers, the best first."""
        if not self.settings.retrieval:
            return []
        return sorted(fitting_stories(self.parts.story_index, self.equations, self.task), key=self._rank)

    @cached_property
    def near_shape(self) -> list[Match]:
        """Composed stories of the nearest other shapes, which the writer must adapt. They are slow to find."""
        if self.settings.retrieval:
            return list(islice(self.parts.story_index.nearest(self.task), _MOST_NEAR_STORIES))
        entries = self.parts.story_index.entries
        matches = []
        for index in self.rng.permutation(len(entries))[:_MOST_NEAR_STORIES]:
            matches.append(Match(entry=entries[index], binding={}, numbers=None, distance=1.0))
        return matches

    def _rank(self, match: Match) -> float:
        """Lower is better. There is some noise, for variety."""
        return match.distance + _RANK_NOISE * self.rng.random()

    def problems(self, origin: Origin, options: GenerationOptions) -> Iterator[Problem]:
        """Yield the stories of one origin, those on the topic or like the given problem first.

        Rewordings go before the stories as they are.
        """
        scenario = scenario_of(options.like.instance) if options.like else None
        requested: list[Match] = []
        others: list[Match] = []
        for match in self.same_shape:
            story = match.entry.story
            if Origin.of(match.entry) is origin:
                is_requested = story.topic == options.topic or story.scenario == scenario
                (requested if is_requested else others).append(match)

        if options.like:
            instance = options.like.instance
            requested.sort(key=lambda match: match.entry.id != instance)

        rewords = self._may_reword(origin, options)
        for matches in (requested, others):
            if rewords:
                yield from self._reworded(varied_batch(matches))
            if options.fast or self.settings.fallbacks:
                for match in matches:
                    problem = renumbered_problem(match, self.equations, audience=options.audience)
                    if problem:
                        yield problem
        if rewords and origin is Origin.SCENE:
            yield from self._reworded_in_batches(self.near_shape)

    def _may_reword(self, origin: Origin, options: GenerationOptions) -> bool:
        """The networks know only plain decimals, dollars and our own names. Only a frame can vouch for a rewording."""
        if options.fast or numbers_with_forms(self.equations.typed):
            return False
        if options.audience.names or options.audience.currency or options.audience.units:
            return False
        return origin is Origin.FRAME or not self.settings.checker

    def _reworded_in_batches(self, matches: list[Match]) -> Iterator[Problem]:
        for _ in range(_MOST_NEAR_BATCHES):
            batch = varied_batch(matches)
            yield from self._reworded(batch)
            tried = {id(match) for match in batch}
            matches = [match for match in matches if id(match) not in tried]

    def _reworded(self, matches: Sequence[Match]) -> Iterator[Problem]:
        """Yield the writer's texts that differ from their stories and, unless the checker is off, pass it."""
        if not matches:
            return
        from .rewording import reword  # it imports torch

        reworded = reword(
            self.parts, equations=self.equations, task=self.task, matches=matches, rng=self.rng, with_copies=False
        )
        for problem in reworded:
            if not self.settings.checker:
                yield replace(problem, checked=False)
            elif problem.checked:
                yield problem


def varied_batch(matches: Iterable[Match]) -> list[Match]:
    """Return one batch of stories: each scenario's best before any scenario's second."""
    seen: Counter[str] = Counter()
    with_turns = []
    for match in matches:
        scenario = match.entry.story.scenario
        with_turns.append((seen[scenario], match))
        seen[scenario] += 1
    with_turns.sort(key=lambda pair: pair[0])
    return [match for _, match in with_turns[:_STORIES_PER_BATCH]]
