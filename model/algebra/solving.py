"""Exact real solutions of a system."""

from fractions import Fraction

from .deadline import time_limit
from .errors import EquationError
from .expressions import System
from .limits import MAX_SECONDS
from .values import Value

Solution = dict[str, Value]


def solve(system: System, seconds: float = MAX_SECONDS) -> list[Solution]:
    """Return every real solution, in increasing order. Raise `EquationError` for none, or for infinitely many."""
    unknowns = system.unknowns
    if not unknowns:
        raise EquationError("no_unknown", "there is no unknown to solve for")
    # Importing SymPy takes a third of a second, which `--help` and syntax errors need not wait for.
    from .polynomials import PolynomialSystem
    from .roots import real_solutions

    with time_limit(seconds):
        points = real_solutions(PolynomialSystem(system))
    # After the unknowns' values, a point has one for each root in the equations.
    solutions = [dict(zip(unknowns, point, strict=False)) for point in points]
    return sorted(solutions, key=_numbers)


def _numbers(solution: Solution) -> list[Fraction]:
    return [value.number for value in solution.values()]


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
