"""Verifying a worked solution from its printed lines alone, with the parser and the solver, and none of its rules."""

import operator
from collections.abc import Iterable
from fractions import Fraction

from ..algebra import EquationError, Solution, System
from ..algebra.arithmetic import evaluate
from ..algebra.expressions import Equation, Expression, Power, Sum, Unknown, has_pi
from ..algebra.extended import read_and_solve, solve_extended
from ..algebra.parser import parse_extended
from ..algebra.solved import SolvedEquations
from ..problem import Step

_COMPARISONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}
_DIGITS = 40  # of the 60 that the solver gives for an irrational value
_Point = frozenset[tuple[str, Fraction]]


def are_verified(steps: Iterable[Step], equations: SolvedEquations) -> bool:
    return all(is_verified(step.math, equations) for step in steps if step.math)


def is_verified(line: str, equations: SolvedEquations) -> bool:
    """Tell whether the line is true arithmetic, or gives its unknowns just the values that the equations do.

    `;` parts statements that hold together, and ` or ` parts cases.
    """
    try:
        names = _names_in(line)
        if not names:
            return all(_is_true(statement) for statement in line.split("; "))
        if not names <= set(equations.system.unknowns):
            return False
        return _has_the_same_solutions(line, equations, names)
    except EquationError:
        return False


def _names_in(line: str) -> set[str]:
    names = set()
    for case in line.split(" or "):
        for statement in case.split("; "):
            names.update(parse_extended(statement)[0].unknowns)
    return names


def _has_the_same_solutions(line: str, equations: SolvedEquations, names: set[str]) -> bool:
    solutions = []
    for case in line.split(" or "):
        try:
            solved = read_and_solve(case)
        except EquationError as error:
            if error.cause == "underdetermined" and len(names) > 1 and case == line:
                return _follows_from(line, equations, names)
            raise
        if solved.bound != equations.bound or set(solved.system.unknowns) != names:
            return False
        solutions += solved.solutions
    return _points(solutions, names) == _points(equations.solutions, names)


def _follows_from(line: str, equations: SolvedEquations, names: set[str]) -> bool:
    """Tell whether a line such as `y = 17 - x`, which can't fix its unknowns alone, holds at every solution."""
    together = System(equations.system.equations + parse_extended(line)[0].equations)
    return _points(solve_extended(together), names) == _points(equations.solutions, names)


def _points(solutions: list[Solution], names: set[str]) -> set[_Point]:
    points = set()
    for solution in solutions:
        point = set()
        for name in names:
            value = solution[name]
            point.add((name, value.number if value.is_rational else round(value.number, _DIGITS)))
        points.add(frozenset(point))
    return points


def _is_true(statement: str) -> bool:
    system, relation = parse_extended(statement)
    (equation,) = system.equations
    gap: Expression = Sum((("+", equation.left), ("-", equation.right)))
    if has_pi(system) or any(isinstance(node, Power) for node in system.nodes()):
        (solution,) = solve_extended(System((Equation(Unknown("gap"), gap),)))
        return _COMPARISONS[relation](solution["gap"].number, 0)
    return _COMPARISONS[relation](evaluate(gap, {}), 0)
