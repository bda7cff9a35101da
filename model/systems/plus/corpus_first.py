"""With `plus.precedents`, a corpus's own problems are offered before our stories."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from ...algebra.solved import SolvedEquations
from ...problem import Problem
from ...stories.task import Task
from ...text.readback import find_mismatch
from ..answers import unchecked_problem, with_asked_values
from ..base import GenerationOptions
from .corpus_problems import CorpusNeighbours
from .parts import PlusParts


def corpus_problems_first(
    parts: PlusParts,
    stories: Iterator[Problem],
    equations: SolvedEquations,
    options: GenerationOptions,
    puzzle: Problem | None,
) -> Iterator[Problem]:
    """Yield the corpus's own problems with the new numbers, and then our stories."""
    assert parts.corpus_index is not None
    neighbours = CorpusNeighbours(parts.corpus_index, equations.system)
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
    leaders.sort(key=lambda leader: -neighbours.typicality.of(leader.text))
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
