"""Linear inequalities in one unknown. The boundary equation gives the value, and the slope tells which side holds."""

import math
from fractions import Fraction

from .arithmetic import evaluate
from .errors import EquationError
from .expressions import Expression, Number, Power, Product, Sum, System, Unknown, has_unknown
from .relations import BOUND_OF_SIGN, MIRRORED


def refuse_unless_linear(boundary: System) -> None:
    unknowns = boundary.unknowns
    if len(unknowns) > 1 or len(boundary.equations) > 1:
        message = f"an inequality may have one unknown, and this has {', '.join(unknowns)}"
        raise EquationError("inequality", message)
    equation = boundary.equations[0]
    if not (is_linear(equation.left) and is_linear(equation.right)):
        message = f"only linear inequalities are supported: {unknowns[0]} must not be in a power, a root or a divisor"
        raise EquationError("inequality", message + ", or be multiplied by itself")


def nearest_integer(boundary: Fraction, bound: str) -> Fraction:
    """Return the greatest or the least integer that the bound allows."""
    integers = {
        "at most": math.floor(boundary),
        "less than": math.ceil(boundary) - 1,
        "at least": math.ceil(boundary),
        "more than": math.floor(boundary) + 1,
    }
    return Fraction(integers[bound])


def bound_of(boundary: System, relation: str) -> str:
    """Return how the inequality bounds its unknown, such as "at most"."""
    slope = _gap(boundary, Fraction(1)) - _gap(boundary, Fraction(0))
    return BOUND_OF_SIGN[relation if slope > 0 else MIRRORED[relation]]


def why_unbounded(boundary: System, relation: str) -> EquationError:
    """Return the error for an inequality whose unknown cancels."""
    (name,) = boundary.unknowns
    gap = _gap(boundary, Fraction(0))
    holds = {"≤": gap <= 0, "≥": gap >= 0, "<": gap < 0, ">": gap > 0}
    if holds[relation]:
        message = f"the inequality is true for every {name}, so there is nothing to solve"
        return EquationError("underdetermined", message)
    return EquationError("no_solution", f"the inequality is true for no {name}")


def _gap(boundary: System, value: Fraction) -> Fraction:
    """Return the left side less the right, at this value of the unknown."""
    (equation,) = boundary.equations
    values = dict.fromkeys(boundary.unknowns, value)
    return evaluate(equation.left, values) - evaluate(equation.right, values)


def is_linear(node: Expression) -> bool:
    match node:
        case Number() | Unknown():
            return True
        case Sum(terms):
            return all(is_linear(term) for _, term in terms)
        case Product(factors):
            varying = [(operator, factor) for operator, factor in factors if has_unknown(factor)]
            return len(varying) <= 1 and all(operator == "*" and is_linear(factor) for operator, factor in varying)
        case Power():
            return not has_unknown(node)
