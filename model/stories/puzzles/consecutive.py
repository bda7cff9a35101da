"""Recognising an equation about consecutive integers, such as (2k + 1) + (2k + 3) = 24."""

from dataclasses import dataclass
from fractions import Fraction

from ...algebra import Solution, System
from ...algebra.expressions import Equation, Expression, Number, Power, Product, Sum, Unknown, walk

_BASE = Unknown("")  # the unknown, or twice it: each integer is this plus a number
_TIMES_TWO = ("*", Number(Fraction(2)))
_MAX_LENGTH = 6
_MAX_UNMENTIONED = 2  # integers of the run that the equation skips


@dataclass(frozen=True)
class Run:
    """Consecutive integers: `scale` times the unknown, plus each offset.

    In `equation`, each integer is an unknown that is named after its offset.
    """

    equation: Equation
    scale: int
    offsets: range
    parity: str  # "odd", "even" or ""

    @property
    def members(self) -> list[Unknown]:
        return [Unknown(str(offset)) for offset in self.offsets]


def find_run(system: System, solutions: list[Solution]) -> Run | None:
    """Return the consecutive integers that an equation in one unknown is about, or None.

    Every solution must be whole and give such integers, so that the puzzle rules none out.
    """
    if not solutions or len(system.equations) > 1 or len(system.unknowns) > 1:
        return None
    values = []
    for solution in solutions:
        for value in solution.values():
            if not value.is_rational or value.number.denominator != 1:
                return None
            values.append(value.number)

    equation = system.equations[0]
    for scale in (2, 1):
        apart = _read_run(equation, values, scale=scale, joins_offsets=False)
        joined = _read_run(equation, values, scale=scale, joins_offsets=True)
        # Joining reads better than "the smaller, the smaller and 2", unless it takes a constant for one more integer.
        if joined is not None and (apart is None or joined.offsets == apart.offsets):
            return joined
        if apart is not None:
            return apart
    return None


def _read_run(equation: Equation, values: list[Fraction], scale: int, joins_offsets: bool) -> Run | None:
    """Return the run that the equation has when read in this way. `values` are the unknown's solutions."""
    left = _with_base(equation.left, scale)
    right = _with_base(equation.right, scale)
    if _unknown_names(left, right) != {_BASE.name}:
        return None
    left = _with_members(left, joins_offsets)
    right = _with_members(right, joins_offsets)

    mentioned = sorted(int(name) for name in _unknown_names(left, right))
    lowest = mentioned[0]
    has_one_parity = all((offset - lowest) % 2 == 0 for offset in mentioned)
    step = 2 if has_one_parity else 1
    offsets = range(lowest, mentioned[-1] + 1, step)
    length = (mentioned[-1] - lowest) // step + 1  # len() would overflow on a huge range
    if not 1 < length <= min(_MAX_LENGTH, len(mentioned) + _MAX_UNMENTIONED):
        return None

    parity = ""
    if has_one_parity:
        remainders = {(scale * value + lowest) % 2 for value in values}
        if len(remainders) != 1:
            return None
        parity = "odd" if remainders == {1} else "even"
    return Run(equation=Equation(left, right), scale=scale, offsets=offsets, parity=parity)


def _unknown_names(*sides: Expression) -> set[str]:
    names = set()
    for side in sides:
        for node in walk(side):
            if isinstance(node, Unknown):
                names.add(node.name)
    return names


def _with_base(node: Expression, scale: int) -> Expression:
    """Put _BASE in place of the unknown or, at scale 2, in place of 2 times it where they stand together."""
    if isinstance(node, Unknown) and scale == 1:
        return _BASE
    if isinstance(node, Power):
        return Power(_with_base(node.base, scale), node.exponent)

    parts: list[tuple[str, Expression]] = []
    if isinstance(node, Sum):
        for sign, term in node.terms:
            parts.append((sign, _with_base(term, scale)))
        return Sum(tuple(parts))
    if isinstance(node, Product):
        for operator, factor in node.factors:
            follows_two = len(parts) > 0 and parts[-1] == _TIMES_TWO
            if scale == 2 and follows_two and operator == "*" and isinstance(factor, Unknown):
                parts[-1] = ("*", _BASE)
            else:
                parts.append((operator, _with_base(factor, scale)))
        if len(parts) == 1:
            _, only_factor = parts[0]
            return only_factor
        return Product(tuple(parts))
    return node


def _with_members(node: Expression, joins_offsets: bool) -> Expression:
    """Put a member of the run in place of each _BASE and its offset."""
    if isinstance(node, Unknown):
        return Unknown("0")
    if isinstance(node, Power):
        return Power(_with_members(node.base, joins_offsets), node.exponent)
    if isinstance(node, Sum):
        return _sum_with_members(node, joins_offsets)
    if isinstance(node, Product):
        factors = []
        for operator, factor in node.factors:
            factors.append((operator, _with_members(factor, joins_offsets)))
        return Product(tuple(factors))
    return node


def _sum_with_members(node: Sum, joins_offsets: bool) -> Expression:
    """Take a whole number after _BASE for its offset: in a sum of just those two, or with `joins_offsets` in any."""
    takes_offsets = joins_offsets or len(node.terms) == 2
    terms: list[tuple[str, Expression]] = []
    follows_base = False
    for sign, term in node.terms:
        if takes_offsets and follows_base and isinstance(term, Number) and term.value.denominator == 1:
            offset = int(term.value) if sign == "+" else -int(term.value)
            terms[-1] = ("+", Unknown(str(offset)))
        else:
            terms.append((sign, _with_members(term, joins_offsets)))
        follows_base = sign == "+" and term == _BASE

    first_sign, first_term = terms[0]
    if len(terms) == 1 and first_sign == "+":
        return first_term
    return Sum(tuple(terms))
