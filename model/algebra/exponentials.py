"""Equations with the unknown in an exponent, such as `100 * 2^t = 3200`, where the answer is rational.

Each side becomes a sum of terms c * g^u, where u is the unknown, scaled so that every growth g is rational. If two
terms are left, a logarithm suggests the only solution, and exact arithmetic confirms it.
"""

import math
from fractions import Fraction

from .arithmetic import division_by_zero, evaluate, power
from .errors import EquationError
from .expressions import Expression, Power, Product, Sum, System, fraction_text, has_unknown
from .inequalities import is_linear
from .values import Solution, Value

_MAX_TERMS = 20
_MAX_BITS = 4000  # of any number met
_MAX_ANSWER_DENOMINATOR = 100

_Terms = dict[Fraction, Fraction]  # the coefficient of each growth; a constant has the growth 1


def varying_powers(system: System) -> list[Power]:
    """Return the powers that have an unknown in their exponent."""
    return [node for node in system.nodes() if isinstance(node, Power) and has_unknown(node.exponent)]


def solve_exponential(system: System) -> list[Solution]:
    powers = varying_powers(system)
    position = powers[0].position
    if len(system.equations) > 1 or len(system.unknowns) > 1:
        raise _unsupported("only in one equation with one unknown", position)
    (name,) = system.unknowns
    (equation,) = system.equations

    scale = 1
    for node in powers:
        slope, _offset = _line(node, name)
        scale = math.lcm(scale, slope.denominator)
    difference = Sum((("+", equation.left), ("-", equation.right)))
    terms = _Expander(name, scale=scale, position=position).expand(difference)

    if not terms:
        message = f"the equation is true for every {name}, so there is nothing to solve"
        raise EquationError("underdetermined", message)
    if len({coefficient > 0 for coefficient in terms.values()}) == 1:
        raise EquationError("no_real_solution", "the equation has no real solution, since such a power is positive")
    if len(terms) > 2:
        raise _unsupported("only where the equation comes down to one power and one number", position)
    (growth, coefficient), (other_growth, other_coefficient) = terms.items()
    exponent = _exact_logarithm(-other_coefficient / coefficient, base=growth / other_growth)
    if exponent is None:
        raise _unsupported("only where the answer is exact, and this one needs a logarithm", position)
    return [{name: Value(fraction_text(exponent * scale), exponent * scale)}]


class _Expander:
    def __init__(self, name: str, scale: int, position: int | None) -> None:
        self.name = name
        self.scale = scale
        self.position = position

    def expand(self, node: Expression) -> _Terms:
        if not has_unknown(node):
            return _collected([(Fraction(1), evaluate(node, {}))])
        if isinstance(node, Sum):
            terms = []
            for sign, term in node.terms:
                for growth, coefficient in self.expand(term).items():
                    terms.append((growth, coefficient if sign == "+" else -coefficient))
            return _collected(terms)
        if isinstance(node, Product):
            return self._expand_product(node)
        if isinstance(node, Power) and not has_unknown(node.base):
            return self._expand_power(node)
        raise _unsupported(f"only where {self.name} stands nowhere else, and its power is not raised", self.position)

    def _expand_product(self, node: Product) -> _Terms:
        product = {Fraction(1): Fraction(1)}
        for index, (operator, factor) in enumerate(node.factors):
            terms = self.expand(factor)
            if operator == "/":
                terms = self._inverted(terms, position=node.position_of(index))
            multiplied = []
            for growth, coefficient in product.items():
                for other_growth, other_coefficient in terms.items():
                    multiplied.append((growth * other_growth, coefficient * other_coefficient))
            product = _collected(multiplied)
        return product

    def _inverted(self, terms: _Terms, position: int | None) -> _Terms:
        if not terms:
            raise division_by_zero(position)
        if len(terms) > 1:
            raise _unsupported("only where no sum with such a power is a divisor", position)
        return {1 / growth: 1 / coefficient for growth, coefficient in terms.items()}

    def _expand_power(self, node: Power) -> _Terms:
        base = evaluate(node.base, {})
        if base <= 0:
            raise _unsupported("only on a base above 0", node.position)
        slope, offset = _line(node, self.name)
        if offset.denominator != 1:
            raise _unsupported("only where any number that is added to it is whole", node.position)
        _check_bits(base, exponent=max(abs(slope * self.scale), abs(offset)))
        growth = power(base, int(slope * self.scale), position=node.position)
        return {growth: power(base, int(offset), position=node.position)}


def _line(node: Power, name: str) -> tuple[Fraction, Fraction]:
    """Return the exponent's slope, and its value at zero."""
    if not is_linear(node.exponent):
        raise _unsupported("only where the exponent is linear", node.position)
    offset = evaluate(node.exponent, {name: Fraction(0)})
    return evaluate(node.exponent, {name: Fraction(1)}) - offset, offset


def _collected(terms: list[tuple[Fraction, Fraction]]) -> _Terms:
    totals: _Terms = {}
    for growth, coefficient in terms:
        _check_bits(growth)
        _check_bits(coefficient)
        totals[growth] = totals.get(growth, Fraction(0)) + coefficient
    if len(totals) > _MAX_TERMS:
        raise EquationError("limit", f"the equation has more than {_MAX_TERMS} different powers")
    return {growth: coefficient for growth, coefficient in totals.items() if coefficient != 0}


def _exact_logarithm(value: Fraction, base: Fraction) -> Fraction | None:
    """Return the rational power of the base that equals the value, if there is one."""
    if _logarithm(base) == 0:  # too near 1 for a float
        return None
    exponent = Fraction(_logarithm(value) / _logarithm(base)).limit_denominator(_MAX_ANSWER_DENOMINATOR)
    # Equal powers have about as many bits, so a far longer one need not be computed.
    if _bits(base) * abs(exponent.numerator) > 2 * _bits(value) * exponent.denominator:
        return None
    return exponent if base**exponent.numerator == value**exponent.denominator else None


def _logarithm(value: Fraction) -> float:
    return math.log(value.numerator) - math.log(value.denominator)


def _bits(value: Fraction) -> int:
    return max(abs(value.numerator), value.denominator).bit_length()


def _check_bits(value: Fraction, exponent: Fraction | int = 1) -> None:
    if _bits(value) * exponent > _MAX_BITS:
        raise EquationError("limit", "the numbers are too large for an equation with an unknown in an exponent")


def _unsupported(proviso: str, position: int | None) -> EquationError:
    return EquationError("unsupported", f"an unknown in an exponent is supported {proviso}", position)
