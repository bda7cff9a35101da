"""A system as polynomials that must vanish. Divisors are cleared, and each root becomes a further variable."""

from fractions import Fraction
from typing import Any

from sympy import QQ
from sympy.polys.orderings import grevlex
from sympy.polys.rings import PolyElement, ring

from .arithmetic import division_by_zero, evaluate, power, within_size
from .errors import EquationError
from .expressions import Expression, Number, Power, Product, Sum, System, Unknown, walk
from .limits import MAX_DEGREE

Ratio = tuple[PolyElement, PolyElement]


def as_fraction(coefficient: Any) -> Fraction:
    return Fraction(int(coefficient.numerator), int(coefficient.denominator))


def degree(polynomial: PolyElement) -> int:
    return max(map(sum, polynomial), default=0)


class Polynomials:
    """`variables` starts with the system's unknowns, in their order."""

    def __init__(self, system: System) -> None:
        self.unknowns = system.unknowns
        most_roots = sum(isinstance(node, Power) for node in system.nodes())
        names = [f"v{index}" for index in range(len(self.unknowns) + most_roots + 1)]
        self.ring, *self._generators, self.spare = ring(names, QQ, grevlex)
        self.variables: list[PolyElement] = self._generators[: len(self.unknowns)]
        self.zero: list[PolyElement] = []
        self.nonzero: list[PolyElement] = []
        self.nonnegative: list[PolyElement] = []
        for equation in system.equations:
            self.zero.append(self._ratio(Sum((("+", equation.left), ("-", equation.right))))[0])

    def _ratio(self, node: Expression) -> Ratio:
        one = self.ring.one
        match node:
            case Number(value):
                return self._constant(value), one
            case Unknown(name):
                return self.variables[self.unknowns.index(name)], one
            case Sum(terms):
                top, bottom = self.ring.zero, one
                for sign, term in terms:
                    above, below = self._ratio(term)
                    above = above if sign == "+" else -above
                    if below == bottom:
                        top, bottom = self._checked(top + above, bottom)
                    else:
                        top, bottom = self._checked(top * below + above * bottom, bottom * below)
                return top, bottom
            case Product(factors):
                top, bottom = one, one
                for index, (operator, factor) in enumerate(factors):
                    above, below = self._ratio(factor)
                    if operator == "/":
                        above, below = self._inverse(above, below, node.position_of(index))
                    top, bottom = self._checked(top * above, bottom * below)
                return top, bottom
            case Power():
                return self._power(node)

    def _power(self, node: Power) -> Ratio:
        if any(isinstance(part, Unknown) for part in walk(node.exponent)):
            raise EquationError("unsupported", "an unknown in an exponent is not supported", node.position)
        exponent = evaluate(node.exponent, {})
        top, bottom = self._ratio(node.base)
        if exponent.denominator > 1:
            self._check_degree(exponent.denominator, node)
            root = self._generators[len(self.variables)]
            self.variables.append(root)
            self.zero.append(root**exponent.denominator * bottom - top)
            if exponent.denominator % 2 == 0:
                self.nonnegative.append(root)
            top, bottom = root, self.ring.one
        if top.is_ground and bottom.is_ground:
            return self._constant(power(as_fraction(top.LC), exponent.numerator, node.position)), bottom
        if exponent < 0:
            top, bottom = self._inverse(top, bottom, node.position)
        times = abs(exponent.numerator)
        self._check_degree(times * max(degree(top), degree(bottom)), node)
        for coefficient in (*top.values(), *bottom.values()):
            within_size(as_fraction(coefficient), node.position, times)
        return self._checked(top**times if times else self.ring.one, bottom**times)

    def _inverse(self, top: PolyElement, bottom: PolyElement, position: int | None) -> Ratio:
        if not top:
            raise division_by_zero(position)
        if not top.is_ground and top not in self.nonzero:
            self.nonzero.append(top)
        return bottom, top

    def _constant(self, value: Fraction) -> PolyElement:
        return self.ring.ground_new(QQ(value.numerator, value.denominator))

    def _checked(self, top: PolyElement, bottom: PolyElement) -> Ratio:
        if bottom.is_ground:
            top, bottom = top.quo_ground(bottom.LC), self.ring.one
        for coefficient in (*top.values(), *bottom.values()):
            within_size(as_fraction(coefficient))
        return top, bottom

    @staticmethod
    def _check_degree(found: int, node: Power) -> None:
        if found > MAX_DEGREE:
            raise EquationError("limit", f"the degree is over the limit of {MAX_DEGREE}", node.position)
