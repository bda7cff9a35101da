"""Reading and solving all that a user may type: what `parse` and `solve` take, and three kinds that the corpora lack.

Those are a linear inequality, π, and an unknown in an exponent.
"""

from collections.abc import Callable

from .deadline import call_within
from .errors import EquationError
from .exponentials import solve_exponential, varying_powers
from .expressions import Number, Power, System, has_pi, walk
from .inequalities import bound_of, refuse_unless_linear, why_unbounded
from .limits import MAX_SECONDS
from .parser import parse_extended
from .sizes import is_small
from .solved import SolvedEquations
from .solving import solve
from .values import Solution


def read_and_solve(text: str) -> SolvedEquations:
    system, relation = parse_extended(text)
    if relation == "=":
        return SolvedEquations(system, solve_extended(system), says_of="of" in text.lower().split())

    refuse_unless_linear(system)
    if not is_small(system):  # finding its side is not under the time limit
        raise EquationError("limit", "the numbers are too large for an inequality")
    try:
        solutions = solve_extended(system)
    except EquationError as error:
        if error.cause in ("no_solution", "underdetermined"):
            raise why_unbounded(system, relation) from None
        raise
    return SolvedEquations(system, solutions, bound=bound_of(system, relation), relation=relation)


def solve_extended(system: System) -> list[Solution]:
    """Return what `solve` does, also for equations with π or with an unknown in an exponent."""
    powers = varying_powers(system)
    if system.unknowns and has_pi(system):
        from .with_pi import solve_with_pi

        _refuse_pi_in_exponents(system)
        if powers:
            message = "an unknown in an exponent is not supported beside π"
            raise EquationError("unsupported", message, powers[0].position)
        return _solve_if_small(system, solver=solve_with_pi)
    if powers:
        return _solve_if_small(system, solver=solve_exponential)
    return solve(system)


def _solve_if_small(system: System, solver: Callable[[System], list[Solution]]) -> list[Solution]:
    if not is_small(system):
        raise EquationError("limit", "the equations are too large to solve with π, or with an unknown in an exponent")
    return call_within(MAX_SECONDS, lambda: solver(system))


def _refuse_pi_in_exponents(system: System) -> None:
    for node in system.nodes():
        if not isinstance(node, Power):
            continue
        if any(isinstance(part, Number) and part.form.is_pi for part in walk(node.exponent)):
            raise EquationError("unsupported", "π in an exponent is not supported", node.position)
