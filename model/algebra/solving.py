"""Exact real solutions of a system, within a limit on processor time."""

from .deadline import call_within
from .errors import EquationError
from .expressions import System
from .limits import MAX_SECONDS
from .linear import linear_solution
from .sizes import is_small
from .values import Solution as Solution


def solve(system: System, seconds: float = MAX_SECONDS) -> list[Solution]:
    """Return every real solution, in increasing order. Raise `EquationError` for none, or for infinitely many.

    A small system is solved in this process. Any other goes to a worker, which is killed if its time runs out.
    """
    if not system.unknowns:
        raise EquationError("no_unknown", "there is no unknown to solve for")
    if is_small(system):
        solution = call_within(seconds, lambda: linear_solution(system))
        if solution is not None:
            return [solution]
        # Importing SymPy takes a third of a second, which linear equations and syntax errors need not wait for.
        from .roots import solutions_of

        return call_within(seconds, lambda: solutions_of(system))

    from .worker_process import solve_in_worker

    return solve_in_worker(system, seconds)


def solution_texts(solutions: list[Solution]) -> list[dict[str, str]]:
    """Return the solutions as plain data, such as `[{"x": "9/2"}]`."""
    texts = []
    for solution in solutions:
        texts.append({name: value.text for name, value in solution.items()})
    return texts


def describe(solutions: list[Solution]) -> str:
    """Return the solutions for people to read: `x = 30, y = 10`, or `x = -9 or x = 6`."""
    descriptions = []
    for solution in solutions:
        assignments = [f"{name} = {value.text}" for name, value in solution.items()]
        descriptions.append(", ".join(assignments))
    return " or ".join(descriptions)
