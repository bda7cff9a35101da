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
from ...stories.index import PUZZLE, Match
from ...stories.story import Story
from ...stories.task import Task
from .parts import PlusParts
from .rewording import reword
from .stored_stories import fitting_stories, renumbered_problem

_STORIES_PER_BATCH = 8  # the writer rewords this many at once
_MOST_NEAR_STORIES = 60
_MOST_NEAR_BATCHES = 4
_COMPOSED_PENALTY = 0.3
_RANK_NOISE = 0.4


class _Tier(Enum):
    """In order of preference."""

    REQUESTED = 0  # on the topic, or in the scenario, that the caller asked for
    OTHER = 1
    BARE_NUMBERS = 2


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
        """Lower is better. Written frames go before composed stories, with some noise for variety."""
        penalty = _COMPOSED_PENALTY if match.entry.is_composed else 0.0
        return match.distance + penalty + _RANK_NOISE * self.rng.random()

    def problems(self, topic: str | None, scenario: str | None, fast: bool) -> Iterator[Problem]:
        """Yield, for each tier: rewordings of same-shape stories, those stories as they are, then near shapes."""

        def in_tier(matches: Iterable[Match], tier: _Tier) -> list[Match]:
            return [match for match in matches if _tier_of(match.entry.story, topic, scenario) is tier]

        # The networks know only decimals and dollars, and would tear a fraction apart.
        rewords = not fast and not numbers_with_forms(self.equations.typed)
        for tier in _Tier:
            same_shape = in_tier(self.same_shape, tier)
            if rewords:
                yield from self._reworded(varied_batch(same_shape))
            if fast or self.settings.fallbacks:
                for match in same_shape:
                    problem = renumbered_problem(match, self.equations)
                    if problem:
                        yield problem

            # An edit across shapes is the riskiest kind, and a puzzle so made adds nothing to the one by rule.
            tries_near_shapes = tier is _Tier.OTHER or (tier is _Tier.REQUESTED and topic)
            if tries_near_shapes and rewords:
                yield from self._reworded_in_batches(in_tier(self.near_shape, tier))

    def _reworded_in_batches(self, matches: list[Match]) -> Iterator[Problem]:
        for _ in range(_MOST_NEAR_BATCHES):
            batch = varied_batch(matches)
            yield from self._reworded(batch)
            tried = {id(match) for match in batch}
            matches = [match for match in matches if id(match) not in tried]

    def _reworded(self, matches: Sequence[Match]) -> Iterator[Problem]:
        """Yield the writer's texts that differ from their stories and, unless the checker is off, pass it."""
        for problem in reword(self.parts, equations=self.equations, task=self.task, matches=matches, rng=self.rng):
            if problem.method != "model":
                continue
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


def _tier_of(story: Story, topic: str | None, scenario: str | None) -> _Tier:
    if story.topic == topic or story.scenario == scenario:
        return _Tier.REQUESTED
    if story.scenario == PUZZLE:
        return _Tier.BARE_NUMBERS
    return _Tier.OTHER
