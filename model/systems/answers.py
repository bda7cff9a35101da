"""Making a `Problem` from a text: its answer always comes from the solver."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ..algebra.solved import SolvedEquations
from ..problem import Problem
from ..stories.keys import key_text, units_tell_apart
from ..stories.puzzles.inequality import inequality_puzzle
from ..stories.puzzles.puzzle import number_puzzle
from .amounts import amounts_by_size, solution_amounts, story_amounts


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
        equations=equations.text,
        solutions=[],
        answer="",
        method=method,
        checked=False,
        domain=domain,
        instance=instance,
        notes=equations.system.notes,
        as_typed=equations.as_typed,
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
        solutions=equations.listed_solutions,
        solution_set=equations.solution_set,
        answer=equations.description,
        amounts=solution_amounts(equations.solutions, by_name=True),
    )


def with_asked_values(
    problem: Problem,
    equations: SolvedEquations,
    values: Sequence[Fraction],
    units: Sequence[str],
    meanings: Sequence[str] = (),
) -> Problem:
    """Return the problem with an answer that gives just the values which its question asks for, in that order.

    Where the units don't tell the values apart, each is labelled by its meaning, or failing that by its size.
    """
    amounts = story_amounts(values, units, meanings)
    labels = [] if units_tell_apart(units) else [amount.label for amount in amounts]
    answer = key_text(
        values=[Fraction(amount.value) for amount in amounts],
        units=[amount.unit for amount in amounts],
        labels=labels,
        typed=equations.typed,
    )
    return replace(problem, answer=answer, amounts=amounts)


def puzzle_problem(equations: SolvedEquations) -> Problem:
    """Tell the equations as a number puzzle, which is right by construction."""
    if equations.bound:
        text, answer, asked = inequality_puzzle(equations)
        amounts = amounts_by_size([asked])
    else:
        text, answer = number_puzzle(equations.typed, equations.solutions)
        amounts = solution_amounts(equations.solutions, by_name=False)
    problem = unchecked_problem(text=text, equations=equations, method="literal")
    return replace(problem, answer=answer, amounts=amounts, checked=True)
