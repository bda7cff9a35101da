"""The real points at which polynomials vanish, by Gröbner bases.

The basis gives the values that each variable can take on its own. The solutions are the combinations of those values
that satisfy the polynomials in several variables.

In SymPy's words, a polynomial `is_ground` when it is a constant, `LM` holds the exponents of its leading monomial, and
`LC` is its leading coefficient.
"""

import math
from collections.abc import Iterator
from fractions import Fraction

import sympy
from sympy.polys.groebnertools import groebner
from sympy.polys.matrices import DomainMatrix
from sympy.polys.rings import PolyElement

from .errors import EquationError
from .expressions import System, fraction_text
from .polynomials import PolynomialSystem, as_fraction
from .univariate import univariate_roots
from .values import Solution, Value, in_increasing_order

_DIGITS = 60  # of an irrational value's approximation
_MAX_INTEGER_IN_A_FORM = 10**1000  # an exact form with a larger one is not worth printing
_TOLERANCE = Fraction(1, 10**45)  # relative; used only where a coordinate is irrational

_Point = tuple[Value, ...]  # values for the first variables of a system, or for all


def solutions_of(system: System) -> list[Solution]:
    """Return the system's real solutions in increasing order, however long that takes."""
    polynomials = PolynomialSystem(system)
    points = _real_points(polynomials)
    # After the unknowns' values, a point has one for each root in the equations.
    solutions = [dict(zip(polynomials.unknowns, point, strict=False)) for point in points]
    return in_increasing_order(solutions)


def _real_points(system: PolynomialSystem) -> list[_Point]:
    """Return the values of `system.variables` at each real solution."""
    basis = _groebner_basis(system)
    if any(polynomial.is_ground for polynomial in basis):
        raise EquationError("no_solution", "the equations have no solution")
    for variable in system.variables:
        if not _has_finitely_many_values(variable, basis):
            raise EquationError("underdetermined", _why_underdetermined(system))

    choices = []
    for variable in system.variables:
        values = _real_values(variable, basis)
        if variable in system.nonnegative:
            values = [value for value in values if value.number >= 0]
        choices.append(values)

    points = []
    for point in _combinations(start=(), choices=choices, conditions=_linking_polynomials(system, basis)):
        divides_by_zero = any(_vanishes(divisor, point) for divisor in system.nonzero)
        if not divides_by_zero:
            points.append(point)
    if not points:
        raise EquationError("no_real_solution", "the equations have no real solution")

    for point in points:
        values_of_unknowns = point[: len(system.unknowns)]
        if not all(value.text for value in values_of_unknowns):
            raise EquationError("unsupported", "a solution of these equations has no simple exact form")
    return points


def _groebner_basis(system: PolynomialSystem) -> list[PolyElement]:
    conditions = [polynomial for polynomial in system.zero if polynomial]
    if system.nonzero:
        # spare * d = 1 has a solution exactly where d is not zero.
        conditions.append(system.spare * math.prod(system.nonzero) - 1)
    if not conditions:
        return []
    return groebner(conditions, system.ring)


def _has_finitely_many_values(variable: PolyElement, basis: list[PolyElement]) -> bool:
    """Tell whether some leading monomial is a power of this variable alone."""
    index = variable.ring.index(variable)
    return any(sum(polynomial.LM) == polynomial.LM[index] for polynomial in basis)


def _why_underdetermined(system: PolynomialSystem) -> str:
    """Say why the unknowns are not fixed: an identity, a repeated equation, or too few equations."""
    names = ", ".join(system.unknowns)
    root_count = len(system.variables) - len(system.unknowns)
    equation_count = len(system.zero) - root_count  # each root adds a condition of its own
    if not any(system.zero):
        subject = "the equation is" if equation_count == 1 else "the equations are"
        proviso = " for which no divisor is zero" if system.nonzero else ""
        return f"{subject} true for every {' and '.join(system.unknowns)}{proviso}, so there is nothing to solve"
    if equation_count < len(system.unknowns):
        return f"there are more unknowns ({names}) than the equations fix"
    if root_count > 0:
        return f"the roots may leave infinitely many values for {names}"

    first_number_of: dict[PolyElement, int] = {}
    for number, polynomial in enumerate(system.zero, start=1):
        if not polynomial:
            return f"equation {number} is true for every value, and the others do not fix {names}"
        first_number = first_number_of.setdefault(polynomial.monic(), number)
        if first_number != number:
            return f"equations {first_number} and {number} say the same, so infinitely many values of {names} fit"
    return f"the equations overlap in what they say, so infinitely many values of {names} fit"


def _linking_polynomials(system: PolynomialSystem, basis: list[PolyElement]) -> list[PolyElement]:
    """Return the polynomials in several variables. Each variable's values already satisfy those in it alone."""
    linking = []
    for polynomial in [*system.zero, *basis]:
        variable_count = sum(degree != 0 for degree in polynomial.degrees())
        if variable_count > 1 and polynomial.degree(system.spare) == 0:
            linking.append(polynomial)
    return linking


def _combinations(start: _Point, choices: list[list[Value]], conditions: list[PolyElement]) -> Iterator[_Point]:
    """Yield each way of completing `start` from the variables' choices that makes all the conditions vanish.

    A condition is tested as soon as all its variables have values.
    """
    known = len(start)
    waiting = []
    for polynomial in conditions:
        if any(polynomial.degrees()[known:]):
            waiting.append(polynomial)
        elif not _vanishes(polynomial, start):
            return
    if known == len(choices):
        yield start
        return
    for value in choices[known]:
        yield from _combinations(start=(*start, value), choices=choices, conditions=waiting)


def _vanishes(polynomial: PolyElement, point: _Point) -> bool:
    """Tell whether the polynomial is zero at the point: exactly, unless it uses an irrational coordinate."""
    terms = []
    for exponents, coefficient in polynomial.items():
        term = as_fraction(coefficient)
        for value, exponent in zip(point, exponents, strict=False):
            term *= value.number**exponent
        terms.append(term)

    for value, degree in zip(point, polynomial.degrees(), strict=False):
        if degree != 0 and not value.is_rational:
            magnitude = sum((abs(term) for term in terms), start=Fraction(0))
            return abs(sum(terms, start=Fraction(0))) <= _TOLERANCE * magnitude
    return sum(terms) == 0


def _real_values(variable: PolyElement, basis: list[PolyElement]) -> list[Value]:
    """Return the real values that one variable takes."""
    remainder = variable.rem(basis)
    if remainder.is_ground:
        return [_rational_value(as_fraction(remainder.LC))]

    # Where the basis says that variable = slope * other + offset, it is enough to solve for the other.
    other = variable
    slope = 1
    offset = 0
    if remainder.is_linear and sum(remainder.degrees()) == 1:
        other = remainder.leading_monom()
        slope = sympy.Rational(as_fraction(remainder.LC))
        offset = sympy.Rational(as_fraction(remainder.const()))
    roots = univariate_roots(_minimal_polynomial(other, basis))
    return [value_of(slope * root + offset) for root in roots]


def _minimal_polynomial(variable: PolyElement, basis: list[PolyElement]) -> sympy.Poly:
    """Return a polynomial in this variable alone, whose roots are the values that it takes."""
    index = variable.ring.index(variable)
    for polynomial in basis:
        has_no_other_variable = sum(polynomial.degrees()) == polynomial.degree(variable)
        if has_no_other_variable:
            terms = {(exponents[index],): coefficient for exponents, coefficient in polynomial.items()}
            return sympy.Poly.from_dict(terms, sympy.Dummy(), domain=sympy.QQ)
    return _relation_among_powers(variable, basis)


def _relation_among_powers(variable: PolyElement, basis: list[PolyElement]) -> sympy.Poly:
    """Return the first linear relation among 1, v, v^2, ..., each reduced by the basis."""
    # Once there are more powers than monomials in them, they can't be independent.
    powers = [variable.ring.one]
    monomials = set(variable.ring.one)
    while len(powers) <= len(monomials):
        next_power = (powers[-1] * variable).rem(basis)
        powers.append(next_power)
        monomials.update(next_power)

    rows = []
    for monomial in sorted(monomials):
        rows.append([power.get(monomial, sympy.QQ.zero) for power in powers])
    matrix = DomainMatrix(rows, shape=(len(rows), len(powers)), domain=sympy.QQ)
    coefficients = matrix.to_sparse().nullspace().to_list()[0]
    highest_first = coefficients[::-1]
    return sympy.Poly(highest_first, sympy.Dummy(), domain=sympy.QQ)


def value_of(root: sympy.Expr) -> Value:
    if root.is_Rational:
        return _rational_value(as_fraction(root))
    text = _exact_text(root)
    evaluable = root.replace(sympy.UnevaluatedExpr, lambda inner: inner.evalf(2 * _DIGITS))
    approximation = sympy.Rational(evaluable.evalf(_DIGITS))
    return Value(text, as_fraction(approximation), is_rational=False)


def _exact_text(root: sympy.Expr) -> str:
    """Return the root as it would be typed, or an empty text if it has no simple closed form."""
    if root.has(sympy.CRootOf):
        return ""
    for rational in root.atoms(sympy.Rational):
        if max(abs(rational.p), rational.q) > _MAX_INTEGER_IN_A_FORM:
            return ""
    return str(root).replace("**", "^")


def _rational_value(number: Fraction) -> Value:
    return Value(fraction_text(number), number)
