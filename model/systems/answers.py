"""Making a `Problem` from a text: its answer always comes from the solver."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ..algebra.solved import SolvedEquations
from ..algebra.solving import solution_texts
from ..algebra.typed_numbers import typed_text
from ..problem import Problem
from ..stories.puzzles.puzzle import number_puzzle
from .amounts import solution_amounts, story_amounts


def unchecked_problem(
    text: str,
    equations: SolvedEquations,
    method: str,
    domain: int | None = None,
    instance: str | None = None,
    score: float | None = None,
    likelihood: float | None = None,
) -> Problem:
    """Make a problem whose question is not known, so that its answer gives every unknown."""
    problem = Problem(
        text=text,
        equations=str(equations.system),
        solutions=[],
        answer="",
        method=method,
        checked=False,
        domain=domain,
        instance=instance,
        notes=equations.system.notes,
        as_typed=typed_text(equations.typed),
        score=score,
        likelihood=likelihood,
    )
    return with_solutions(problem, equations)


def with_solutions(problem: Problem, equations: SolvedEquations) -> Problem:
    """Return the problem with every unknown's value as its answer."""
    if not equations.solutions:
        return problem
    return replace(
        problem,
        solutions=solution_texts(equations.solutions),
        answer=equations.description,
        amounts=solution_amounts(equations.solutions, by_name=True),
    )


def with_asked_values(
    problem: Problem, answer: str, values: Sequence[Fraction], units: Sequence[str], meanings: Sequence[str] = ()
) -> Problem:
    """Return the problem with an answer that gives just the values which its question asks for."""
    amounts = story_amounts(values, units, meanings)
    return replace(problem, answer=answer, amounts=amounts or problem.amounts)


def puzzle_problem(equations: SolvedEquations) -> Problem:
    """Tell the equations as a number puzzle, which is right by construction."""
    text, answer = number_puzzle(equations.system, equations.solutions)
    problem = unchecked_problem(text=text, equations=equations, method="literal")
    amounts = solution_amounts(equations.solutions, by_name=False)
    return replace(problem, answer=answer, amounts=amounts, checked=True)
