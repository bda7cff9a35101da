"""Recognising an equation about consecutive integers, such as (2k + 1) + (2k + 3) = 24."""

from dataclasses import dataclass
from fractions import Fraction

from ...algebra import Solution, System
from ...algebra.expressions import Equation, Expression, Number, Power, Product, Sum, Unknown, walk

_BASE = Unknown("")  # the unknown, or twice it: each integer is this plus a number
_MOST_UNMENTIONED = 2
_LONGEST = 6


@dataclass(frozen=True)
class Run:
    """The integers are `scale` times the unknown, plus each offset. In `equation`, their offsets are their names."""

    equation: Equation
    scale: int
    offsets: range
    parity: str  # "odd", "even" or ""

    @property
    def members(self) -> list[Unknown]:
        return [Unknown(str(offset)) for offset in self.offsets]


def run_in(system: System, solutions: list[Solution]) -> Run | None:
    """Only where every solution is whole and gives such integers, so that the story rules none out."""
    values = [value for solution in solutions for value in solution.values()]
    is_whole = all(it.is_rational and it.number.denominator == 1 for it in values)
    if len(system.equations) > 1 or len(system.unknowns) > 1 or not is_whole:
        return None
    numbers = [it.number for it in values]
    for scale in (2, 1):
        apart, joined = (_run(system.equations[0], numbers, scale, joins) for joins in (False, True))
        # Joining reads better than "the smaller, the smaller and 2", unless it takes a constant for one more integer.
        if found := joined if joined and (not apart or joined.offsets == apart.offsets) else apart:
            return found
    return None


def _run(equation: Equation, values: list[Fraction], scale: int, joins: bool) -> Run | None:
    sides = [_based(side, scale) for side in (equation.left, equation.right)]
    if any(isinstance(it, Unknown) and it != _BASE for side in sides for it in walk(side)):
        return None
    sides = [_named(side, joins) for side in sides]
    named = sorted({int(it.name) for side in sides for it in walk(side) if isinstance(it, Unknown)})
    step = 1 if any((offset - named[0]) % 2 for offset in named) else 2
    count, parities = (named[-1] - named[0]) // step + 1, {(scale * it + named[0]) % step for it in values}
    if not 1 < count <= min(_LONGEST, len(named) + _MOST_UNMENTIONED) or len(parities) != 1:
        return None
    parity = "" if step == 1 else "odd" if parities == {1} else "even"
    return Run(Equation(*sides), scale, range(named[0], named[-1] + 1, step), parity)


def _based(node: Expression, scale: int) -> Expression:
    """With _BASE for the unknown, or for 2 times it where they stand together."""
    match node:
        case Unknown() if scale == 1:
            return _BASE
        case Sum(terms):
            return Sum(tuple((sign, _based(term, scale)) for sign, term in terms))
        case Power(base, exponent):
            return Power(_based(base, scale), exponent)
        case Product(factors):
            parts: list[tuple[str, Expression]] = []
            for operator, factor in factors:
                follows_two = parts[-1:] == [("*", Number(Fraction(2)))]
                if scale == 2 and follows_two and operator == "*" and isinstance(factor, Unknown):
                    parts[-1] = ("*", _BASE)
                else:
                    parts.append((operator, _based(factor, scale)))
            return parts[0][1] if len(parts) == 1 else Product(tuple(parts))
    return node


def _named(node: Expression, joins: bool) -> Expression:
    """A number after _BASE is its offset: where the two make a whole sum, or with `joins`, also in a longer one."""
    match node:
        case Unknown():
            return Unknown("0")
        case Power(base, exponent):
            return Power(_named(base, joins), exponent)
        case Product(factors):
            return Product(tuple((operator, _named(factor, joins)) for operator, factor in factors))
        case Sum(terms):
            parts: list[tuple[str, Expression]] = []
            for at, (sign, term) in enumerate(terms):
                is_offset = at and terms[at - 1] == ("+", _BASE) and (joins or len(terms) == 2)
                if is_offset and isinstance(term, Number) and term.value.denominator == 1:
                    parts[-1] = ("+", Unknown(str(int(term.value) * (1 if sign == "+" else -1))))
                else:
                    parts.append((sign, _named(term, joins)))
            return parts[0][1] if len(parts) == 1 and parts[0][0] == "+" else Sum(tuple(parts))
    return node
