"""Solving linear equations by elimination. Most school equations are linear, and need not wait for SymPy's import."""

from fractions import Fraction

from .arithmetic import evaluate
from .errors import EquationError
from .expressions import Equation, Expression, Number, Power, Product, Sum, System, Unknown, fraction_text, has_unknown
from .values import Solution, Value

_Row = list[Fraction]  # an equation's coefficient for each unknown, and then the constant that their sum equals


def linear_solution(system: System) -> Solution | None:
    """Return the one solution of a linear system. For any other system return None, and leave it to roots.py."""
    for equation in system.equations:
        if not _is_linear(equation.left) or not _is_linear(equation.right):
            return None
    try:
        rows = [_row_of(equation, unknowns=system.unknowns) for equation in system.equations]
    except EquationError:  # such as a root of a number, or a division by zero
        return None
    numbers = _eliminate(rows)
    if numbers is None:
        return None
    return {name: Value(fraction_text(number), number) for name, number in zip(system.unknowns, numbers, strict=True)}


def _is_linear(node: Expression) -> bool:
    match node:
        case Number() | Unknown():
            return True
        case Sum():
            return all(_is_linear(term) for _, term in node.terms)
        case Product():
            varying = [(operator, factor) for operator, factor in node.factors if has_unknown(factor)]
            return len(varying) <= 1 and all(operator == "*" and _is_linear(factor) for operator, factor in varying)
        case Power():
            return not has_unknown(node)


def _row_of(equation: Equation, unknowns: list[str]) -> _Row:
    """A coefficient is how much the two sides' difference grows when that unknown goes from 0 to 1."""
    difference = Sum((("+", equation.left), ("-", equation.right)))
    zeros = dict.fromkeys(unknowns, Fraction(0))
    at_zero = evaluate(difference, zeros)
    coefficients = [evaluate(difference, zeros | {name: Fraction(1)}) - at_zero for name in unknowns]
    return [*coefficients, -at_zero]


def _eliminate(rows: list[_Row]) -> list[Fraction] | None:
    """Return the unknowns' values by Gauss-Jordan elimination, or None unless there is exactly one solution."""
    unknown_count = len(rows[0]) - 1
    for column in range(unknown_count):
        usable = [index for index in range(column, len(rows)) if rows[index][column] != 0]
        if not usable:
            return None
        pivot = rows.pop(usable[0])
        pivot = [entry / pivot[column] for entry in pivot]
        for index, row in enumerate(rows):
            rows[index] = [entry - row[column] * step for entry, step in zip(row, pivot, strict=True)]
        rows.insert(column, pivot)

    if any(row[-1] != 0 for row in rows[unknown_count:]):  # a further equation contradicts the others
        return None
    return [row[-1] for row in rows[:unknown_count]]
