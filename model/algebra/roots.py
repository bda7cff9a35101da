"""The real points at which polynomials vanish, by Gröbner bases."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

import sympy
from sympy.polys.groebnertools import groebner
from sympy.polys.matrices import DomainMatrix
from sympy.polys.rings import PolyElement

from .errors import EquationError
from .expressions import fraction_text
from .polynomials import Polynomials, as_fraction
from .solving import Value
from .univariate import univariate_roots

_DIGITS = 60
_MOST_DIGITS_IN_A_FORM = 1000
_TOLERANCE = Fraction(1, 10**45)  # relative; used only where a coordinate is irrational


def real_solutions(system: Polynomials) -> list[tuple[Value, ...]]:
    conditions = [polynomial for polynomial in system.zero if polynomial]
    if system.nonzero:
        # spare * d = 1 has a solution exactly where d is not zero.
        conditions.append(system.spare * math.prod(system.nonzero) - 1)
    basis = groebner(conditions, system.ring) if conditions else []
    if any(polynomial.is_ground for polynomial in basis):
        raise EquationError("no_solution", "the equations have no solution")
    for variable in system.variables:
        index = system.ring.index(variable)
        if not any(sum(polynomial.LM) == polynomial.LM[index] for polynomial in basis):
            names = ", ".join(system.unknowns)
            raise EquationError("underdetermined", f"there are more unknowns ({names}) than the equations fix")

    choices = [
        [value for value in _real_roots(variable, basis) if value.number >= 0 or variable not in system.nonnegative]
        for variable in system.variables
    ]
    # Each variable's choices already satisfy the polynomials in that variable alone.
    linking = [p for p in (*system.zero, *basis) if p.degree(system.spare) == 0 and sum(map(bool, p.degrees())) > 1]
    points = [point for point in _consistent((), choices, linking) if _is_defined(point, system)]
    if not points:
        raise EquationError("no_real_solution", "the equations have no real solution")
    if not all(value.text for point in points for value in point[: len(system.unknowns)]):
        raise EquationError("unsupported", "a solution of these equations has no simple exact form")
    return points


def _consistent(
    start: tuple[Value, ...], choices: list[list[Value]], polynomials: list[PolyElement]
) -> Iterator[tuple[Value, ...]]:
    known = len(start)
    waiting = [polynomial for polynomial in polynomials if any(polynomial.degrees()[known:])]
    if not all(_vanishes(polynomial, start) for polynomial in polynomials if polynomial not in waiting):
        return
    if known == len(choices):
        yield start
        return
    for value in choices[known]:
        yield from _consistent((*start, value), choices, waiting)


def _is_defined(point: Sequence[Value], system: Polynomials) -> bool:
    return not any(_vanishes(divisor, point) for divisor in system.nonzero)


def _vanishes(polynomial: PolyElement, point: Sequence[Value]) -> bool:
    terms = [
        math.prod((value.number**times for value, times in zip(point, powers, strict=False)), start=as_fraction(factor))
        for powers, factor in polynomial.items()
    ]
    exact = all(value.is_rational or not times for value, times in zip(point, polynomial.degrees(), strict=False))
    return abs(sum(terms)) <= (0 if exact else _TOLERANCE * sum(map(abs, terms)))


def _real_roots(variable: PolyElement, basis: list[PolyElement]) -> list[Value]:
    """The real values that one variable takes."""
    remainder = variable.rem(basis)
    if remainder.is_ground:
        return [_rational(as_fraction(remainder.LC))]
    slope, offset, free = 1, 0, variable
    if remainder.is_linear and sum(remainder.degrees()) == 1:
        slope, offset = sympy.Rational(as_fraction(remainder.LC)), sympy.Rational(as_fraction(remainder.const()))
        free = remainder.leading_monom()
    return [_value(slope * root + offset) for root in univariate_roots(_minimal_polynomial(free, basis))]


def _value(root: sympy.Expr) -> Value:
    """A root with no closed form has an empty text."""
    if root.is_Rational:
        return _rational(as_fraction(root))
    is_huge = any(max(abs(part.p), part.q) > 10**_MOST_DIGITS_IN_A_FORM for part in root.atoms(sympy.Rational))
    text = "" if is_huge or root.has(sympy.CRootOf) else str(root).replace("**", "^")
    number = root.replace(sympy.UnevaluatedExpr, lambda inner: inner.evalf(2 * _DIGITS)).evalf(_DIGITS)
    return Value(text, as_fraction(sympy.Rational(number)), is_rational=False)


def _minimal_polynomial(variable: PolyElement, basis: list[PolyElement]) -> sympy.Poly:
    """The first linear relation among the variable's powers, reduced by the basis."""
    index = variable.ring.index(variable)
    for polynomial in basis:
        if sum(polynomial.degrees()) == polynomial.degree(variable):
            terms = {(monomial[index],): factor for monomial, factor in polynomial.items()}
            return sympy.Poly.from_dict(terms, sympy.Dummy(), domain=sympy.QQ)
    powers = [variable.ring.one]
    monomials = set(powers[0])
    while len(powers) <= len(monomials):
        powers.append((powers[-1] * variable).rem(basis))
        monomials |= set(powers[-1])
    rows = [[power.get(monomial, sympy.QQ.zero) for power in powers] for monomial in sorted(monomials)]
    relation = DomainMatrix(rows, (len(rows), len(powers)), sympy.QQ).to_sparse().nullspace().to_list()[0]
    return sympy.Poly(relation[::-1], sympy.Dummy(), domain=sympy.QQ)


def _rational(number: Fraction) -> Value:
    return Value(fraction_text(number), number)
