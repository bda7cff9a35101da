"""Choosing what disk-plus hands out. Problems are made lazily, the most wanted first, until there are enough."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

import numpy as np

from ...algebra.solved import SolvedEquations
from ...algebra.typed_numbers import numbers_with_forms
from ...problem import Problem
from ...stories.corpus_index import CorpusIndex
from ...stories.index import PUZZLE
from ...stories.task import Task
from ...text.readback import find_mismatch
from ..answers import puzzle_problem, unchecked_problem, with_asked_values
from ..base import GenerationOptions
from .corpus_problems import CorpusNeighbours
from .parts import PlusParts
from .situation_problems import situation_problems
from .story_search import StorySearch


def select_problems(parts: PlusParts, equations: SolvedEquations, options: GenerationOptions) -> list[Problem]:
    """Return up to `options.count` different problems, from as many scenarios as there are."""
    puzzle = puzzle_problem(equations) if parts.config.plus.fallbacks else None
    candidates = _story_problems(parts, equations=equations, options=options, puzzle=puzzle)
    candidates = chain(situation_problems(equations, options), candidates)
    if parts.corpus_index and options.topic is None:
        candidates = _after_corpus_problems(
            parts, parts.corpus_index, stories=candidates, equations=equations, options=options, puzzle=puzzle
        )

    chosen: dict[str, Problem] = {}  # by text
    used_scenarios = set()
    reserve = []
    for problem in candidates:
        # A corpus problem is a scenario of its own.
        scenario = scenario_of(parts, problem) or problem.instance
        if scenario in used_scenarios:
            reserve.append(problem)
        elif problem.text not in chosen:
            chosen[problem.text] = problem
            used_scenarios.add(scenario)
        if len(chosen) == options.count:
            break

    if puzzle:
        reserve.append(puzzle)
    for problem in reserve:
        chosen.setdefault(problem.text, problem)
    return list(chosen.values())[: options.count]


def scenario_of(parts: PlusParts, problem: Problem) -> str | None:
    """Return the scenario of the stored story that the problem came from, if it came from one."""
    return parts.story_index.scenarios.get(problem.instance or "")


def _story_problems(
    parts: PlusParts, equations: SolvedEquations, options: GenerationOptions, puzzle: Problem | None
) -> Iterator[Problem]:
    task = Task.of(equations.system, equations.solutions)
    if task is None:
        return
    search = StorySearch(parts, equations=equations, task=task, rng=np.random.default_rng(options.seed))
    scenario = scenario_of(parts, options.like) if options.like else None
    for problem in search.problems(topic=options.topic, scenario=scenario, fast=options.fast):
        # Rules write a better puzzle than a stored one that goes step by step, or was made for bare numbers.
        is_stored_puzzle = scenario_of(parts, problem) == PUZZLE
        goes_step_by_step = is_stored_puzzle and ", then " in problem.text
        if puzzle and (goes_step_by_step or (is_stored_puzzle and numbers_with_forms(equations.typed))):
            yield puzzle
        elif find_mismatch(problem.text, equations.typed) is None:
            yield problem


def _after_corpus_problems(
    parts: PlusParts,
    corpus_index: CorpusIndex,
    stories: Iterator[Problem],
    equations: SolvedEquations,
    options: GenerationOptions,
    puzzle: Problem | None,
) -> Iterator[Problem]:
    """Yield the corpus's own problems with the new numbers, and then our stories."""
    neighbours = CorpusNeighbours(corpus_index, equations.system)
    for text, problem_id in neighbours.renumbered(equations.solutions):
        problem = unchecked_problem(text=text, equations=equations, method="renumbered", instance=problem_id)
        if options.fast or find_mismatch(text, equations.typed):
            yield problem
        else:
            yield _checked_if_the_reader_agrees(parts, problem=problem, equations=equations)

    # The puzzle goes ahead of our best story where it is more like the corpus's problems.
    leaders = list(islice(stories, 1))
    if puzzle:
        leaders.append(puzzle)
    leaders.sort(key=lambda leader: -neighbours.typicality(leader.text))
    yield from chain(leaders, stories)


def _checked_if_the_reader_agrees(parts: PlusParts, problem: Problem, equations: SolvedEquations) -> Problem:
    task = Task.of(equations.system, equations.solutions)
    if task is None or task.solution is None:
        return problem
    threshold = parts.config.plus.write_threshold
    (verdict,) = parts.checker.check(equations.system, texts=[problem.text], threshold=threshold)
    if not verdict.agrees:
        return problem

    solution = equations.solutions[task.solutions.index(dict(task.solution))]
    asked = {unknown: solution[unknown] for unknown in verdict.asks}
    return with_asked_values(
        replace(problem, checked=True),
        equations=equations,
        values=[value.number for value in asked.values()],
        units=[""] * len(asked),
    )
