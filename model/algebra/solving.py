"""Exact real solutions of a system."""

from dataclasses import dataclass
from fractions import Fraction

from .deadline import time_limit
from .errors import EquationError
from .expressions import System
from .limits import MAX_SECONDS


@dataclass(frozen=True)
class Value:
    """`text` is exact, such as 9/2 or 1 + sqrt(5). `number` is too when rational; otherwise it has 60 digits."""

    text: str
    number: Fraction
    is_rational: bool = True


Solution = dict[str, Value]


def solve(system: System, seconds: float = MAX_SECONDS) -> list[Solution]:
    """Every real solution, in increasing order; raises when there are none or infinitely many."""
    unknowns = system.unknowns
    if not unknowns:
        raise EquationError("no_unknown", "there is no unknown to solve for")
    # Importing SymPy takes a third of a second, which `--help` and syntax errors need not wait for.
    from .polynomials import Polynomials
    from .roots import real_solutions

    with time_limit(seconds):
        points = real_solutions(Polynomials(system))
    solutions = [dict(zip(unknowns, point, strict=False)) for point in points]
    return sorted(solutions, key=lambda solution: [value.number for value in solution.values()])


def solution_texts(solutions: list[Solution]) -> list[dict[str, str]]:
    return [{name: value.text for name, value in solution.items()} for solution in solutions]


def describe(solutions: list[Solution]) -> str:
    """For people: `x = 30, y = 10`, or `x = -9 or x = 6`."""
    return " or ".join(", ".join(f"{name} = {value.text}" for name, value in found.items()) for found in solutions)
