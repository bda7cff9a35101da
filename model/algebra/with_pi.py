"""Exact solutions of equations that hold π.

π is the root of no polynomial with rational coefficients, so it is solved for as a symbol, and gets its value last.
"""

import math

import sympy
from sympy.polys.polyerrors import UnsolvableFactorError
from sympy.polys.rings import PolyElement

from .canonical import Leaf, replace_leaves
from .errors import EquationError
from .expressions import Number, System, Unknown
from .polynomials import PolynomialSystem
from .roots import value_of
from .values import Solution, Value, in_increasing_order

_NAME = "π"
_MAX_SOLUTIONS = 6  # complex ones too
_MAX_CHARACTERS_IN_A_VALUE = 80
_DIGITS = 50
_NEGLIGIBLE = sympy.Rational(1, 10**40)


def solve_with_pi(system: System) -> list[Solution]:
    """Return every real solution, in increasing order, with values such as 25*pi."""
    polynomials = PolynomialSystem(replace_leaves(system, _pi_as_unknown))
    pi_index = polynomials.unknowns.index(_NAME)
    pi = polynomials.ring.symbols[pi_index]
    variables = [variable.as_expr() for variable in polynomials.variables if variable.as_expr() != pi]

    degrees = [_degree_without(polynomial, pi_index) for polynomial in polynomials.zero]
    if math.prod(max(degree, 1) for degree in degrees) > _MAX_SOLUTIONS:
        raise _no_simple_form()

    solutions = []
    for point in _complex_points(polynomials, variables=variables, names=system.unknowns):
        coordinates = [sympy.expand(coordinate.subs(pi, sympy.pi)) for coordinate in point]
        if _is_real_solution(polynomials, {pi: sympy.pi, **dict(zip(variables, coordinates, strict=True))}):
            # After the unknowns, a point has a coordinate for each root in the equations.
            solution = {name: _value(exact) for name, exact in zip(system.unknowns, coordinates, strict=False)}
            if solution not in solutions:
                solutions.append(solution)
    if not solutions:
        raise EquationError("no_real_solution", "the equations have no real solution")
    return in_increasing_order(solutions)


def _pi_as_unknown(leaf: Leaf) -> Leaf:
    return Unknown(_NAME) if isinstance(leaf, Number) and leaf.form.is_pi else leaf


def _degree_without(polynomial: PolyElement, index: int) -> int:
    return max((sum(exponents) - exponents[index] for exponents in polynomial.itermonoms()), default=0)


def _complex_points(
    polynomials: PolynomialSystem, variables: list[sympy.Symbol], names: list[str]
) -> list[tuple[sympy.Expr, ...]]:
    conditions = [polynomial.as_expr() for polynomial in polynomials.zero if polynomial]
    if not conditions:
        message = f"it is true for every {' and '.join(names)}, so there is nothing to solve"
        raise EquationError("underdetermined", message)
    basis = sympy.groebner(conditions, *variables, field=True)
    if basis.exprs == [1]:
        raise EquationError("no_solution", "the equations have no solution")
    if not basis.is_zero_dimensional:
        message = f"there are more unknowns ({', '.join(names)}) than the equations fix"
        raise EquationError("underdetermined", message)
    try:
        points: list[tuple[sympy.Expr, ...]] = sympy.solve_poly_system(basis.exprs, *variables, strict=True) or []
    except (NotImplementedError, UnsolvableFactorError):
        raise _no_simple_form() from None
    return points


def _is_real_solution(polynomials: PolynomialSystem, point: dict[sympy.Symbol, sympy.Expr]) -> bool:
    approximate = {}
    for symbol, coordinate in point.items():
        real, imaginary = coordinate.evalf(_DIGITS).as_real_imag()
        if abs(imaginary) > _NEGLIGIBLE * abs(real):
            return False
        approximate[symbol] = real
    if any(approximate[root.as_expr()] < 0 for root in polynomials.nonnegative):
        return False
    return all(abs(divisor.as_expr().subs(approximate)) > _NEGLIGIBLE for divisor in polynomials.nonzero)


def _value(exact: sympy.Expr) -> Value:
    if exact.has(sympy.I):
        raise _no_simple_form()
    value = value_of(exact)
    if not value.is_rational and not 0 < len(value.text) <= _MAX_CHARACTERS_IN_A_VALUE:
        raise _no_simple_form()
    return value


def _no_simple_form() -> EquationError:
    return EquationError("unsupported", "a solution of these equations has no simple exact form; write 3.14 for π")
