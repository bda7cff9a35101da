"""The pool of known-good stories, searched by the algebra of their equations."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice

from ..algebra import System, parse
from ..algebra.expressions import Number, Unknown
from ..algebra.unification import Binding, unify
from .conditions import Conditions
from .shape_search import ShapeSearch
from .story import Story
from .task import Task
from .templates import SLOT, Numbers

PUZZLE = "number-puzzle"  # the scenario of composed stories that are about bare numbers

_MAX_MISFIT = math.log(1.5)  # a number may lie outside its usual range by this factor
_MAX_BINDINGS = 48  # tried for one story
_FIRST_MARKER = 900_001  # far above any constant that a pattern holds

# For a story's number kind, the kinds of task that it can be edited to suit.
_SUITED_KINDS = {
    "whole": ("whole", "decimal"),
    "decimal": ("whole", "decimal"),
    "fraction": ("fraction",),
    "signed": ("signed",),
    "roots": ("roots",),
}


@dataclass(frozen=True)
class IndexedStory:
    """A story of the pool. Its Quantity Cell Graph is stored as in model.networks.instance.Instance."""

    id: str
    story: Story
    shape: str
    number_kind: str | None  # only composed stories have one; a frame's stories have None
    nodes: list[int]
    pos: list[int]
    edges: list[list[int]]

    @property
    def is_composed(self) -> bool:
        return self.number_kind is not None


@dataclass(frozen=True)
class Match:
    """A story of the pool, paired with a task. The match is exact when the two have the same shape."""

    entry: IndexedStory
    binding: Binding  # for the story's slots and unknowns, the task's numbers and unknowns
    numbers: Numbers | None  # the task's values under the story's names; None unless exact
    distance: float  # how unusual the numbers are for the story if exact, else how far apart the shapes are

    def renumbered(self) -> Story:
        """Return the story with the task's numbers. The match must be exact."""
        assert self.numbers is not None
        return replace(self.entry.story, numbers=dict(self.numbers))


class StoryIndex:
    """Finds the stories that suit a task, either as they are or as the start of an edit."""

    def __init__(self, entries: Sequence[IndexedStory]) -> None:
        self.entries = entries
        self._by_shape: dict[str, list[IndexedStory]] = defaultdict(list)
        for entry in entries:
            self._by_shape[entry.shape].append(entry)

    @cached_property
    def topics(self) -> list[str]:
        return sorted({entry.story.topic for entry in self.entries})

    def exact(self, task: Task, accepts: Callable[[Match], bool] | None = None) -> list[Match]:
        """Return the stories of the task's shape that stay right and sensible with its numbers.

        A story may take the numbers in several ways, of which `accepts` can turn some down.
        """
        matches = []
        for entry in self._by_shape.get(task.shape, ()):
            match = _exact_match(entry, task, accepts)
            if match is not None:
                matches.append(match)
        return matches

    def nearest(self, task: Task, shapes: int = 60) -> Iterator[Match]:
        """Yield composed stories of other shapes whose scenario allows the task's numbers, closest first.

        `shapes` is how many of the nearest shapes are searched.
        """
        for shape, distance in self._composed_shapes.nearest(task.shape, count=shapes):
            if shape == task.shape:
                continue
            for entry in self._by_shape[shape]:
                if not entry.number_kind or task.number_kind not in _SUITED_KINDS[entry.number_kind]:
                    continue
                match = _near_match(entry, task, distance)
                if match is not None:
                    yield match

    @cached_property
    def _composed_shapes(self) -> ShapeSearch:
        shapes = []
        for shape, entries in self._by_shape.items():
            if any(entry.is_composed for entry in entries):
                shapes.append(shape)
        return ShapeSearch(shapes)


@lru_cache(maxsize=20_000)
def parse_pattern(pattern: str) -> tuple[System, dict[Fraction, str]]:
    """Parse equations that have slots, and return the system with the name of each marker's slot.

    The parser knows no slots, so each is first replaced by a marker: a number that stands for nothing else.
    """
    markers: dict[str, int] = {}
    for name, _ in SLOT.findall(pattern):
        if name not in markers:
            markers[name] = _FIRST_MARKER + len(markers)
    system = parse(SLOT.sub(lambda slot: str(markers[slot[1]]), pattern))
    slot_names = {Fraction(marker): name for name, marker in markers.items()}
    return system, slot_names


def _exact_match(entry: IndexedStory, task: Task, accepts: Callable[[Match], bool] | None) -> Match | None:
    """Return the most believable way to give the story the task's numbers, or None when there is no good one."""
    conditions = entry.story.conditions
    # A student rules a root out for its sign or by a comparison, but not for being a fraction or unusually large.
    root_conditions = Conditions(derived=conditions.derived, signed=conditions.signed, require=conditions.require)
    multipliers = [name for name, form in SLOT.findall(entry.story.template) if form == "times"]
    pattern, slot_names = parse_pattern(entry.story.pattern)

    best: Match | None = None
    for binding in islice(unify(pattern, task.system, slot_names), _MAX_BINDINGS):
        numbers = _only_admitted_solution(task, binding, root_conditions)
        if numbers is None:
            continue
        if any(numbers[name] <= 1 for name in multipliers):  # nobody says "one times as many"
            continue
        misfit = conditions.misfit(numbers)
        if misfit is None or misfit > _MAX_MISFIT:
            continue
        if best is None or misfit < best.distance:
            match = Match(entry=entry, binding=binding, numbers=numbers, distance=misfit)
            if accepts is None or accepts(match):
                best = match
    return best


def _only_admitted_solution(task: Task, binding: Binding, conditions: Conditions) -> Numbers | None:
    """Return the story's numbers for the one solution that meets the conditions, or None unless just one does."""
    admitted = []
    for solution in task.solutions:
        numbers = _story_numbers(binding, solution)
        if conditions.misfit(numbers) is not None:
            admitted.append(numbers)
    return admitted[0] if len(admitted) == 1 else None


def _near_match(entry: IndexedStory, task: Task, distance: float) -> Match | None:
    """Match a story of another shape, or return None unless each number that it would take is usual for it."""
    if task.solution is None:
        return None
    binding = _align(entry.story.pattern, task.system)
    # Formulas and comparisons speak of the story's own equations, which an edit will change.
    conditions = replace(entry.story.conditions, derived={}, require=[])
    if conditions.misfit(_story_numbers(binding, task.solution)) != 0:
        return None
    return Match(entry=entry, binding=binding, numbers=None, distance=distance)


def _align(pattern: str, system: System) -> Binding:
    """Bind the pattern's slots and unknowns wherever it reads like the system. Both are in canonical order."""
    pattern_system, slot_names = parse_pattern(pattern)
    story_symbols = list(pattern_system.symbols())
    task_symbols = list(system.symbols())
    matcher = SequenceMatcher(a=_symbol_kinds(story_symbols), b=_symbol_kinds(task_symbols), autojunk=False)

    binding: Binding = {}
    for story_start, task_start, length in matcher.get_matching_blocks():
        for offset in range(length):
            story_symbol = story_symbols[story_start + offset]
            task_symbol = task_symbols[task_start + offset]
            if isinstance(story_symbol, Number) and isinstance(task_symbol, Number):
                if story_symbol.value in slot_names:
                    binding[slot_names[story_symbol.value]] = task_symbol.value
            elif isinstance(story_symbol, Unknown) and isinstance(task_symbol, Unknown):
                is_free = story_symbol.name not in binding and task_symbol.name not in binding.values()
                if is_free:
                    binding[story_symbol.name] = task_symbol.name
    return binding


def _symbol_kinds(symbols: Sequence[Hashable]) -> list[Hashable]:
    """Return the symbols with every number made equal to every other, and likewise the unknowns."""
    kinds: list[Hashable] = []
    for symbol in symbols:
        if isinstance(symbol, Number):
            kinds.append("number")
        elif isinstance(symbol, Unknown):
            kinds.append("unknown")
        else:
            kinds.append(symbol)
    return kinds


def _story_numbers(binding: Binding, solution: Numbers) -> Numbers:
    """Return the values that the story's slots and unknowns take under the binding."""
    numbers = {}
    for name, target in binding.items():
        if isinstance(target, str):
            numbers[name] = solution[target]
        else:
            numbers[name] = target
    return numbers
