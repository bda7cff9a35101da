"""A cheap estimate, from the syntax tree alone, of how large the polynomials and numbers of solving will be.

It mirrors polynomials.py with upper bounds. In a small system no single step is long, so deadline.py can stop it.
"""

import math
from fractions import Fraction
from typing import NamedTuple

from .arithmetic import evaluate
from .errors import EquationError
from .expressions import Expression, Number, Power, Product, Sum, System, Unknown

_MAX_SOLUTIONS = 32  # complex ones too
_MAX_TERMS = 2000  # of one polynomial
_MAX_LINEAR_BITS = 40_000  # these numbers are only multiplied and reduced
_MAX_NONLINEAR_BITS = 2000  # these are also tested for being prime, in one step of cubic time
_MAX_EXPONENT_BITS = 100


class _Size(NamedTuple):
    """Bounds on an expression that is written as one polynomial over another."""

    numerator_degree: int
    denominator_degree: int
    bits: int  # of a coefficient


class _TooLarge(Exception):
    """Ends the estimate early, where going on would itself be costly."""


def is_small(system: System) -> bool:
    """Tell whether the system is of the size of school equations."""
    estimate = _Estimate()
    try:
        for equation in system.equations:
            estimate.add_polynomial(estimate.size_of(Sum((("+", equation.left), ("-", equation.right)))))
    except _TooLarge:
        return False

    if estimate.solutions > _MAX_SOLUTIONS or estimate.degree > _MAX_SOLUTIONS:
        return False
    variable_count = len(estimate.unknowns) + estimate.roots
    if math.comb(variable_count + estimate.degree, estimate.degree) > _MAX_TERMS:
        return False
    if estimate.solutions == 1:
        return estimate.bits <= _MAX_LINEAR_BITS
    # Eliminating the other variables can multiply a coefficient's length by the number of solutions.
    return estimate.bits * estimate.solutions <= _MAX_NONLINEAR_BITS


class _Estimate:
    """Totals over the polynomials that a system becomes: one for each equation, and one for each root."""

    def __init__(self) -> None:
        self.unknowns: set[str] = set()
        self.roots = 0
        self.solutions = 1  # Bézout's bound: the product of the degrees
        self.degree = 1  # the highest of any part, divisors included
        self.bits = 0

    def add_polynomial(self, size: _Size) -> None:
        self.solutions *= max(size.numerator_degree, 1)
        self.degree = max(self.degree, size.numerator_degree, size.denominator_degree)
        self.bits += size.bits

    def size_of(self, node: Expression) -> _Size:
        match node:
            case Number(value):
                return _Size(0, 0, bits=max(value.numerator, value.denominator).bit_length())
            case Unknown(name):
                self.unknowns.add(name)
                return _Size(1, 0, bits=0)
            case Sum():
                return self._size_of_sum(node)
            case Product():
                return self._size_of_product(node)
            case Power():
                return self._size_of_power(node)

    def _size_of_sum(self, node: Sum) -> _Size:
        top = bottom = bits = 0
        for _, term in node.terms:
            size = self.size_of(term)
            top = max(top + size.denominator_degree, size.numerator_degree + bottom)
            bottom += size.denominator_degree
            bits += size.bits
        return _Size(top, bottom, bits=bits + len(node.terms) - 1)  # each addition may carry

    def _size_of_product(self, node: Product) -> _Size:
        top = bottom = bits = 0
        for operator, factor in node.factors:
            size = self.size_of(factor)
            if operator == "/":
                size = _inverted(size)
            top += size.numerator_degree
            bottom += size.denominator_degree
            bits += size.bits
        return _Size(top, bottom, bits=bits)

    def _size_of_power(self, node: Power) -> _Size:
        exponent = self._value_of_exponent(node.exponent)
        base = self.size_of(node.base)
        if exponent.denominator > 1:
            degree = max(exponent.denominator + base.denominator_degree, base.numerator_degree)
            self.add_polynomial(_Size(degree, 0, bits=base.bits))
            self.roots += 1
            base = _Size(1, 0, bits=0)
        if exponent < 0:
            base = _inverted(base)
        times = max(abs(exponent.numerator), 1)  # the base of a zeroth power is still computed
        return _Size(base.numerator_degree * times, base.denominator_degree * times, bits=base.bits * times)

    def _value_of_exponent(self, exponent: Expression) -> Fraction:
        if self.size_of(exponent).bits > _MAX_EXPONENT_BITS:
            raise _TooLarge
        try:
            return evaluate(exponent, {})
        except EquationError:  # solving stops here too, and says why
            return Fraction(1)


def _inverted(size: _Size) -> _Size:
    return _Size(size.denominator_degree, size.numerator_degree, bits=size.bits)
