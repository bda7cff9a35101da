"""A system as polynomials that must vanish. Divisors are cleared, and each root becomes a further variable."""

from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from sympy import QQ
from sympy.polys.orderings import grevlex
from sympy.polys.rings import PolyElement, PolyRing

from .arithmetic import check_size, division_by_zero, evaluate, power
from .errors import EquationError
from .expressions import Expression, Number, Power, Product, Sum, System, Unknown, has_unknown
from .limits import MAX_DEGREE


class _Ratio(NamedTuple):
    """An expression as one polynomial over another. A constant denominator is always 1."""

    numerator: PolyElement
    denominator: PolyElement


class PolynomialSystem:
    """States a system of equations as conditions on polynomials with rational coefficients.

    `sqrt(x) = 6/y` gains a variable r for its root. Then r^2 - x and r*y - 6 must be `zero`, y must be `nonzero`, and
    r must be `nonnegative`. `variables` starts with the system's unknowns, in their order, and goes on with the roots.
    `spare` is one more variable, which no condition here uses.
    """

    def __init__(self, system: System) -> None:
        self.unknowns = system.unknowns
        # A ring can't gain variables later, so it gets one for each power, in case that is a root.
        power_count = sum(isinstance(node, Power) for node in system.nodes())
        self.ring = _ring(len(self.unknowns) + power_count + 1)
        self.variables: list[PolyElement] = list(self.ring.gens[: len(self.unknowns)])
        self.spare: PolyElement = self.ring.gens[-1]

        self.zero: list[PolyElement] = []
        self.nonzero: list[PolyElement] = []
        self.nonnegative: list[PolyElement] = []
        for equation in system.equations:
            difference = self._convert(Sum((("+", equation.left), ("-", equation.right))))
            self.zero.append(difference.numerator)

    def _convert(self, node: Expression) -> _Ratio:
        """Return the node as a ratio, and note the conditions that its divisors and roots need."""
        match node:
            case Number(value):
                return self._constant(value)
            case Unknown(name):
                return _Ratio(self.variables[self.unknowns.index(name)], self.ring.one)
            case Sum():
                return self._convert_sum(node)
            case Product():
                return self._convert_product(node)
            case Power():
                return self._convert_power(node)

    def _convert_sum(self, node: Sum) -> _Ratio:
        total = _Ratio(self.ring.zero, self.ring.one)
        for sign, term in node.terms:
            numerator, denominator = self._convert(term)
            if sign == "-":
                numerator = -numerator
            if denominator == total.denominator:
                total = self._checked_ratio(total.numerator + numerator, total.denominator)
            else:
                total = self._checked_ratio(
                    numerator=total.numerator * denominator + numerator * total.denominator,
                    denominator=total.denominator * denominator,
                )
        return total

    def _convert_product(self, node: Product) -> _Ratio:
        product = _Ratio(self.ring.one, self.ring.one)
        for index, (operator, factor) in enumerate(node.factors):
            ratio = self._convert(factor)
            if operator == "/":
                ratio = self._invert(ratio, node.position_of(index))
            product = self._checked_ratio(product.numerator * ratio.numerator, product.denominator * ratio.denominator)
        return product

    def _convert_power(self, node: Power) -> _Ratio:
        """Convert b^(p/q) as the q-th root of b, raised to the whole number p."""
        if has_unknown(node.exponent):
            raise EquationError("unsupported", "an unknown in an exponent is not supported", node.position)
        exponent = evaluate(node.exponent, {})
        base = self._convert(node.base)
        if exponent.denominator > 1:
            base = self._add_root(base, degree=exponent.denominator, position=node.position)
        return self._whole_power(base, exponent=exponent.numerator, position=node.position)

    def _add_root(self, radicand: _Ratio, degree: int, position: int | None) -> _Ratio:
        """Return a new variable that stands for the root."""
        _check_degree(degree, position)
        root = self.ring.gens[len(self.variables)]
        self.variables.append(root)
        self.zero.append(root**degree * radicand.denominator - radicand.numerator)
        if degree % 2 == 0:
            self.nonnegative.append(root)
        return _Ratio(root, self.ring.one)

    def _whole_power(self, base: _Ratio, exponent: int, position: int | None) -> _Ratio:
        if base.numerator.is_ground and base.denominator.is_ground:
            return self._constant(power(as_fraction(base.numerator.LC), exponent, position=position))
        if exponent < 0:
            base = self._invert(base, position)
            exponent = -exponent

        base_degree = max(_total_degree(base.numerator), _total_degree(base.denominator))
        _check_degree(base_degree * exponent, position)
        _check_coefficients(base, exponent=exponent, position=position)
        if exponent == 0:  # SymPy refuses 0**0
            return _Ratio(self.ring.one, self.ring.one)
        return self._checked_ratio(base.numerator**exponent, base.denominator**exponent)

    def _invert(self, divisor: _Ratio, position: int | None) -> _Ratio:
        """Return one over the divisor, and note that it must not be zero."""
        if not divisor.numerator:
            raise division_by_zero(position)
        if not divisor.numerator.is_ground and divisor.numerator not in self.nonzero:
            self.nonzero.append(divisor.numerator)
        return _Ratio(numerator=divisor.denominator, denominator=divisor.numerator)

    def _constant(self, value: Fraction) -> _Ratio:
        return _Ratio(self.ring.ground_new(QQ(value.numerator, value.denominator)), self.ring.one)

    def _checked_ratio(self, numerator: PolyElement, denominator: PolyElement) -> _Ratio:
        """Return the ratio with any constant denominator divided out, unless its coefficients are too large."""
        if denominator.is_ground:
            numerator = numerator.quo_ground(denominator.LC)
            denominator = self.ring.one
        ratio = _Ratio(numerator, denominator)
        _check_coefficients(ratio)
        return ratio


@lru_cache(maxsize=32)
def _ring(variable_count: int) -> PolyRing:
    """Return the polynomials in this many variables. Building a ring takes as long as solving a simple equation."""
    return PolyRing([f"v{index}" for index in range(variable_count)], domain=QQ, order=grevlex)


def as_fraction(coefficient: Any) -> Fraction:
    """Convert any of SymPy's rational types."""
    return Fraction(int(coefficient.numerator), int(coefficient.denominator))


def _total_degree(polynomial: PolyElement) -> int:
    return max((sum(exponents) for exponents in polynomial.itermonoms()), default=0)


def _check_degree(degree: int, position: int | None) -> None:
    if degree > MAX_DEGREE:
        raise EquationError("limit", f"the degree is over the limit of {MAX_DEGREE}", position)


def _check_coefficients(ratio: _Ratio, exponent: int = 1, position: int | None = None) -> None:
    for polynomial in (ratio.numerator, ratio.denominator):
        for coefficient in polynomial.values():
            check_size(as_fraction(coefficient), exponent=exponent, position=position)
