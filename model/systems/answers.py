"""Making a `Problem` from a text: its answer always comes from the solver."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ..algebra.expressions import Number, Sum, Unknown
from ..algebra.solved import SolvedEquations
from ..algebra.typed_numbers import numbers_with_forms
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
    problem = replace(problem, answer=answer, amounts=amounts, checked=True)
    if _only_adds_percents(equations):
        (value,) = equations.solutions[0].values()
        return with_asked_values(problem, equations, values=[100 * value.number], units=["%"])
    return problem


def _only_adds_percents(equations: SolvedEquations) -> bool:
    """Tell whether the equation is like `100% - 35% - 28% = x`, whose answer is a percent too."""
    if equations.bound or len(equations.typed.unknowns) != 1:
        return False
    for node in equations.typed.nodes():
        if not isinstance(node, Number | Sum | Unknown):
            return False
    numbers = [node for node in equations.typed.nodes() if isinstance(node, Number)]
    typed_percents = {number.value for number in numbers_with_forms(equations.system) if number.form.is_percent}
    return bool(numbers) and all(number.form.is_percent or number.value in typed_percents for number in numbers)
