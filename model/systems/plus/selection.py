"""Choosing what disk-plus hands out. Problems are made lazily, the most wanted first, until there are enough."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

import numpy as np

from ...algebra.expressions import Number
from ...algebra.solved import SolvedEquations
from ...algebra.typed_numbers import numbers_with_forms
from ...problem import Problem
from ...stories.index import PUZZLE
from ...stories.situations.asked_units import is_in_the_asked_unit
from ...stories.task import Task
from ...text.readback import find_mismatch
from ..answers import puzzle_problem
from ..base import GenerationOptions
from .corpus_first import corpus_problems_first
from .own_stories import own_problems
from .parts import PlusParts
from .scene_problems import scene_problems, without_aimless_growth
from .situation_problems import chosen_story_problems, formula_problems, is_situation, situation_problems
from .story_search import Origin, StorySearch, scenario_of

_MOST_PASSED_OVER = 40  # repeats, in search of a scenario that is not on the sheet yet
_MOST_DECIMAL_PLACES = 6


def select_problems(parts: PlusParts, equations: SolvedEquations, options: GenerationOptions) -> list[Problem]:
    """Return up to `options.count` different problems, from as many scenarios as there are."""
    if options.stories:
        return list(islice(_of_chosen_stories(parts, equations, options), options.count))
    puzzle = puzzle_problem(equations) if parts.config.plus.fallbacks else None
    if options.like:
        return _same_story(parts, equations=equations, options=options, like=options.like, puzzle=puzzle)
    candidates = _candidates(parts, equations=equations, options=options, puzzle=puzzle)
    suits_a_corpus = not equations.extension and not equations.system.asked_unit
    if parts.corpus_index and options.topic is None and suits_a_corpus:
        candidates = corpus_problems_first(parts, candidates, equations=equations, options=options, puzzle=puzzle)

    chosen: dict[str, Problem] = {}  # by text
    used_scenarios = {scenario_of(instance) for instance in options.used}
    reserve: list[Problem] = []
    for problem in candidates:
        scenario = scenario_of(problem.instance) if _is_ours(problem) else problem.instance
        is_puzzle = scenario in (None, PUZZLE)
        # A second telling of a story is better than a puzzle.
        if scenario in used_scenarios or (is_puzzle and reserve):
            reserve.append(problem)
        elif problem.text not in chosen:
            chosen[problem.text] = problem
            used_scenarios.add(scenario)
        if len(chosen) == options.count or len(reserve) > _MOST_PASSED_OVER + options.count:
            break

    # Among repeats, the one that the sheet has least often goes first.
    reserve.sort(
        key=lambda problem: (scenario_of(problem.instance) in (None, PUZZLE), options.used.count(problem.instance))
    )
    if puzzle:
        reserve.append(puzzle)
    for problem in reserve:
        chosen.setdefault(problem.text, problem)
    return list(chosen.values())[: options.count]


def _same_story(
    parts: PlusParts, equations: SolvedEquations, options: GenerationOptions, like: Problem, puzzle: Problem | None
) -> list[Problem]:
    """Return the story of `like` with these numbers, or nothing if it can't take them."""
    if like.instance is None or scenario_of(like.instance) == PUZZLE:
        return [puzzle] if puzzle else []
    story = _story_of(like.instance)
    if is_situation(like):
        candidates = situation_problems(equations, options)
    else:
        candidates = _candidates(parts, equations=equations, options=options, puzzle=puzzle)
    for problem in islice(candidates, 1):
        if _story_of(problem.instance) == story:
            return [problem]
    return []


def _story_of(instance: str | None) -> str:
    """Return a story's scenario without its theme."""
    return (scenario_of(instance) or "").partition("@")[0]


def _of_chosen_stories(parts: PlusParts, equations: SolvedEquations, options: GenerationOptions) -> Iterator[Problem]:
    """Yield the user's own stories that the sheet lacks, and then those that `options.stories` names."""
    if parts.own_stories and not equations.extension:
        used_scenarios = {scenario_of(instance) for instance in options.used}
        for problem in own_problems(parts, equations, options):
            if scenario_of(problem.instance) not in used_scenarios and options.topic in (None, problem.topic):
                yield problem
    yield from chosen_story_problems(equations, options)


def _is_ours(problem: Problem) -> bool:
    """Tell a story of ours, which has a topic, from a corpus's problem, which is a scenario of its own."""
    return problem.topic is not None


def _candidates(
    parts: PlusParts, equations: SolvedEquations, options: GenerationOptions, puzzle: Problem | None
) -> Iterator[Problem]:
    """Yield the problems of every source, from the one that reads best to the one that reads worst."""
    # Frames and scenes would tell an inequality's boundary equation, or π's decimals.
    task = None if equations.extension else Task.of(equations.system, equations.solutions)
    may_compose = parts.config.plus.fallbacks or options.fast

    sources = []
    if task:
        sources.append(own_problems(parts, equations, options))
    if may_compose and not options.like:
        sources.append(situation_problems(equations, options))
    if task:
        rng = np.random.default_rng(options.seed)
        stored = StorySearch(parts, equations=equations, task=task, rng=rng)
    if task and not _has_an_endless_decimal(equations):
        sources.append(stored.problems(Origin.FRAME, options))
        sources.append(without_aimless_growth(stored.problems(Origin.SCENE, options)))
        if may_compose:
            sources.append(without_aimless_growth(scene_problems(equations, options)))
    if may_compose and not options.like:
        sources.append(formula_problems(equations, options))
    if task:
        sources.append(_better_puzzles(stored.problems(Origin.PUZZLE, options), equations=equations, puzzle=puzzle))

    def is_requested(problem: Problem) -> bool:
        if options.like:
            return scenario_of(problem.instance) == scenario_of(options.like.instance)
        return options.topic is None or problem.topic == options.topic

    for problem in _requested_first(sources, is_requested):
        is_puzzle = scenario_of(problem.instance) in (None, PUZZLE)
        if not is_puzzle and not is_in_the_asked_unit([amount.unit for amount in problem.amounts], equations.system):
            continue
        if find_mismatch(problem.text, equations.typed) is None:
            yield problem


def _has_an_endless_decimal(equations: SolvedEquations) -> bool:
    """Nobody buys 2.6666666666666665 pounds of anything, though a stored story would allow it."""
    for node in equations.typed.nodes():
        if isinstance(node, Number) and node.form.is_plain and 10**_MOST_DECIMAL_PLACES % node.value.denominator:
            return True
    return False


def _requested_first(
    sources: Sequence[Iterator[Problem]], is_requested: Callable[[Problem], bool]
) -> Iterator[Problem]:
    """Yield the requested problems of all sources, and then the others. Each source has its requested ones first."""
    others = []
    for source in sources:
        for problem in source:
            if not is_requested(problem):
                others.append(chain([problem], source))
                break
            yield problem
    yield from chain.from_iterable(others)


def _better_puzzles(stored: Iterator[Problem], equations: SolvedEquations, puzzle: Problem | None) -> Iterator[Problem]:
    """Rules write a better puzzle than a stored one that goes step by step, or was made for plain numbers."""
    for problem in stored:
        if puzzle and (", then " in problem.text or numbers_with_forms(equations.typed)):
            yield puzzle
        else:
            yield problem
