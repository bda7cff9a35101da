"""The pool of known-good stories, searched by the algebra of their equations."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from ..algebra import System, parse
from ..algebra.expressions import Number, Unknown
from ..algebra.unification import Binding, unify
from .conditions import Conditions
from .story import Story
from .task import Task
from .templates import SLOT, Numbers

PUZZLE = "number-puzzle"  # the setting of composed stories that are about bare numbers
MOST_MISFIT = math.log(1.5)
_MOST_ALIGNMENTS = 48
_FIRST_MARKER = 900_001


@dataclass(frozen=True)
class IndexedStory:
    """A story with its Quantity Cell Graph, as in model.pool.Instance. Only composed stories have a mood."""

    id: str
    story: Story
    shape: str
    number_kind: str | None
    nodes: list[int]
    pos: list[int]
    edges: list[list[int]]


@dataclass(frozen=True)
class Match:
    """`numbers` are the story's own names with the task's values; None when the two differ in shape."""

    entry: IndexedStory
    binding: Binding
    numbers: Numbers | None
    distance: float  # how unusual the numbers are for the story, or how far apart the shapes are

    def renumbered(self) -> Story:
        assert self.numbers is not None
        return replace(self.entry.story, numbers=dict(self.numbers))


@lru_cache(maxsize=20_000)
def parse_pattern(pattern: str) -> tuple[System, dict[Fraction, str]]:
    """The equations with a marker number for each slot, and the slot of each marker."""
    markers = {name: _FIRST_MARKER + at for at, name in enumerate(dict.fromkeys(n for n, _ in SLOT.findall(pattern)))}
    system = parse(SLOT.sub(lambda slot: str(markers[slot[1]]), pattern))
    return system, {Fraction(marker): name for name, marker in markers.items()}


class StoryIndex:
    def __init__(self, entries: Sequence[IndexedStory]) -> None:
        self.entries = entries
        self._by_shape: dict[str, list[IndexedStory]] = defaultdict(list)
        for entry in entries:
            self._by_shape[entry.shape].append(entry)
        self._composed = [shape for shape, found in self._by_shape.items() if any(it.number_kind for it in found)]

    @cached_property
    def topics(self) -> list[str]:
        return sorted({entry.story.topic for entry in self.entries})

    @cached_property
    def settings(self) -> dict[str, str]:
        """By the entries' ids."""
        return {entry.id: entry.story.scenario for entry in self.entries}

    def exact(self, task: Task) -> list[Match]:
        """The stories of this shape that stay right and sensible with the task's numbers."""
        return [match for entry in self._by_shape.get(task.shape, ()) if (match := fitted(entry, task))]

    def nearest(self, task: Task, shapes: int = 60) -> Iterator[Match]:
        """Composed stories of other shapes, closest first, whose setting allows the task's solution."""
        index, sizes = self._index
        features, shared = _features(task.shape), np.zeros(len(sizes))
        for feature in features & index.keys():
            shared[index[feature]] += 1
        distances = 1 - shared / (sizes + len(features) - shared)
        for at in np.argsort(distances, kind="stable")[:shapes]:
            for entry in self._by_shape[self._composed[at]]:
                is_candidate = (
                    entry.shape != task.shape and entry.number_kind and task.number_kind in _SERVES[entry.number_kind]
                )
                if is_candidate and (match := aligned(entry, task, float(distances[at]))):
                    yield match

    @cached_property
    def _index(self) -> tuple[dict[str, NDArray[np.int64]], NDArray[np.int64]]:
        holders, features = defaultdict(list), [*map(_features, self._composed)]
        for at, held in enumerate(features):
            for feature in held:
                holders[feature].append(at)
        return {name: np.array(found) for name, found in holders.items()}, np.array([*map(len, features)])


_SERVES = {
    "whole": ("whole", "decimal"),
    "decimal": ("whole", "decimal"),
    "fraction": ("fraction",),
    "signed": ("signed",),
    "roots": ("roots",),
}


def fitted(entry: IndexedStory, task: Task) -> Match | None:
    """The most believable way to give the story the task's numbers, with exactly one solution that it admits."""
    conditions, best = entry.story.conditions, None
    admits = Conditions(conditions.derived, signed=conditions.signed, require=conditions.require)
    multiples = [name for name, form in SLOT.findall(entry.story.template) if form == "times"]
    pattern, slots = parse_pattern(entry.story.pattern)
    for binding in islice(unify(pattern, task.system, slots), _MOST_ALIGNMENTS):
        admitted = [found for it in task.solutions if admits.misfit(found := _values(binding, it)) is not None]
        if len(admitted) != 1 or any(admitted[0][name] <= 1 for name in multiples):
            continue
        misfit = conditions.misfit(admitted[0])
        if misfit is not None and misfit <= MOST_MISFIT and (best is None or misfit < best.distance):
            best = Match(entry, binding, admitted[0], misfit)
    return best


def aligned(entry: IndexedStory, task: Task, distance: float) -> Match | None:
    """Slots and unknowns are paired where the two systems, both in canonical order, read alike."""
    pattern, slots = parse_pattern(entry.story.pattern)
    conditions, own, given = entry.story.conditions, list(pattern.symbols()), list(task.system.symbols())
    if task.solution is None:
        return None
    first, second = (
        [type(it) if isinstance(it, Number | Unknown) else it for it in symbols] for symbols in (own, given)
    )
    binding: Binding = {}
    for start, other, size in SequenceMatcher(None, first, second, autojunk=False).get_matching_blocks():
        for mine, theirs in zip(own[start : start + size], given[other : other + size], strict=True):
            if isinstance(mine, Number) and isinstance(theirs, Number) and mine.value in slots:
                binding[slots[mine.value]] = theirs.value
            elif isinstance(mine, Unknown) and isinstance(theirs, Unknown) and theirs.name not in binding.values():
                binding.setdefault(mine.name, theirs.name)
    misfit = replace(conditions, derived={}, require=[]).misfit(_values(binding, task.solution))
    return Match(entry, binding, None, distance) if misfit == 0 else None


def _values(binding: Binding, solution: Numbers) -> dict[str, Fraction]:
    return {name: solution[bound] if isinstance(bound, str) else bound for name, bound in binding.items()}


def _features(shape: str) -> set[str]:
    """Runs of up to four symbols, with and without the unknowns' identities. A repeat counts as a further feature."""
    symbols = f"<{shape.replace(' ', '').replace('v', '')}>"
    texts = {1: re.sub("[0-9]", "v", symbols), 3: symbols}
    runs = Counter(
        text[at : at + size]
        for shortest, text in texts.items()
        for size in range(shortest, 5)
        for at in range(len(text) - size + 1)
    )
    return {f"{run} {repeat}" for run, count in runs.items() for repeat in range(count)}
