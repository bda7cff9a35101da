"""Equations with a name for each number, and without what typing or a corpus adds, such as `1*x` or `x - (-3)`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from ...algebra import Solution
from ...algebra.expressions import Equation, Expression, Number, Power, Product, Sum, Unknown, has_unknown
from ...algebra.forms import NumberForm
from ...algebra.parts import Part
from ...algebra.shapes import flattened
from ...algebra.solved import SolvedEquations
from ..conditions import is_printable
from ..situations.quantities import Quantity
from .trees import joined

_HUNDREDTH = Fraction(1, 100)
_LARGEST_DENOMINATOR = 20
_TAXES = [Fraction(halves, 200) for halves in range(6, 25)]  # 3% to 12%
_DISCOUNTS = [Fraction(fives, 20) for fives in range(1, 9)]  # 5% to 40%


@dataclass(frozen=True)
class NamedEquations:
    """Every leaf is an `Unknown`: `n1`, `n2` and so on for the numbers, and `u1`, `u2` for the unknowns."""

    equations: tuple[Equation, ...]
    givens: Mapping[str, Quantity]
    unknowns: Mapping[str, Quantity]
    typed_names: Mapping[str, str]

    @property
    def zeros(self) -> list[str]:
        return [name for name, given in self.givens.items() if given.value == 0]


def named_readings(equations: SolvedEquations) -> Iterator[NamedEquations]:
    """Yield the equations as typed, and then each other way to read their products that makes a difference."""
    plain = _Namer(equations, reread=list).named()
    yield plain
    rereads = [_with_tax, _with_discount]
    if all(is_printable(unknown.value) for unknown in plain.unknowns.values()):  # or it would call for a fraction
        rereads.insert(0, _with_shares)
    for reread in rereads:
        other = _Namer(equations, reread=reread).named()
        if other.equations != plain.equations:
            yield other


class _Namer:
    def __init__(self, equations: SolvedEquations, reread: Callable[[list[Part]], list[Part]]) -> None:
        self.equations = equations
        self.reread = reread
        self.givens: dict[str, Quantity] = {}
        self.new_names = {name: f"u{place}" for place, name in enumerate(equations.typed.unknowns, start=1)}

    def named(self) -> NamedEquations:
        equations = []
        for equation in self.equations.typed.equations:
            left = self._name(self._tidy(equation.left))
            right = self._name(self._tidy(equation.right))
            equations.append(Equation(left, right))
        solution = max(self.equations.solutions, key=_least_value)  # the positive one, if there is any
        return NamedEquations(
            equations=tuple(equations),
            givens=self.givens,
            unknowns={new: Quantity(solution[typed].number) for typed, new in self.new_names.items()},
            typed_names={new: typed for typed, new in self.new_names.items()},
        )

    def _name(self, node: Expression) -> Expression:
        match node:
            case Number(value):
                name = f"n{len(self.givens) + 1}"
                self.givens[name] = Quantity(value, form=node.form)
                return Unknown(name)
            case Unknown(name):
                return Unknown(self.new_names[name])
            case Sum(terms):
                return Sum(tuple((sign, self._name(term)) for sign, term in terms))
            case Product(factors):
                return Product(tuple((operator, self._name(factor)) for operator, factor in factors))
            case Power(base, exponent):
                return Power(self._name(base), self._name(exponent))

    def _tidy(self, node: Expression) -> Expression:
        if isinstance(node, Sum):
            terms = []
            for sign, term in node.terms:
                is_negated, term = _without_negation(self._tidy(term))
                terms.append(("-" if is_negated != (sign == "-") else "+", term))
            return joined(Sum, terms)
        if isinstance(node, Product):
            return self._tidy_product(node)
        return node

    def _tidy_product(self, node: Product) -> Expression:
        is_negative = False
        factors = []
        for operator, factor in flattened(node):
            is_negated, factor = _without_negation(self._tidy(factor))
            is_negative = is_negative != is_negated
            factors.append((operator, factor))
        factors = self.reread(_with_percents(factors))
        kept = [part for part in factors if not _is_plain(part[1], value=Fraction(1))]
        if has_unknown(node) and any(operator == "*" for operator, _ in kept):
            factors = kept
        product = joined(Product, factors)
        return Sum((("-", product),)) if is_negative else product


def _least_value(solution: Solution) -> Fraction:
    return min(value.number for value in solution.values())


def _without_negation(node: Expression) -> tuple[bool, Expression]:
    if isinstance(node, Sum) and len(node.terms) == 1:
        return node.terms[0][0] == "-", node.terms[0][1]
    return False, node


def _is_plain(node: Expression, value: Fraction | None = None) -> bool:
    return isinstance(node, Number) and node.form.is_plain and value in (None, node.value)


def _with_percents(factors: list[Part]) -> list[Part]:
    """Read `0.01*15`, `15*0.01` and `15/100` as 15%."""
    for index, (operator, factor) in enumerate(factors):
        if operator == "*" and _is_plain(factor, value=_HUNDREDTH):
            neighbours = [index - 1, index + 1]
        elif operator == "/" and _is_plain(factor, value=Fraction(100)):
            neighbours = [index - 1]
        else:
            continue
        for place in neighbours:
            if not 0 <= place < len(factors):
                continue
            its_operator, number = factors[place]
            if its_operator == "*" and isinstance(number, Number) and number.form.is_plain and number.value <= 100:
                changed = list(factors)
                changed[place] = ("*", Number(number.value / 100, form=NumberForm(is_percent=True)))
                del changed[index]
                return changed
    return factors


def _with_shares(factors: list[Part]) -> list[Part]:
    """Read `x/3` as 1/3 of x, and `2*x/3` as 2/3 of it."""
    operator, divisor = factors[-1]
    if operator != "/" or not isinstance(divisor, Number) or not divisor.form.is_plain:
        return factors
    if divisor.value.denominator != 1 or not 1 < divisor.value <= _LARGEST_DENOMINATOR:
        return factors
    others = factors[:-1]
    top = Fraction(1)
    first = others[0][1]
    if len(others) > 1 and isinstance(first, Number) and first.form.is_plain:
        is_in_lowest_terms = (first.value / divisor.value).denominator == divisor.value
        if first.value.denominator == 1 and first.value < divisor.value and is_in_lowest_terms:
            top = first.value
            others = others[1:]
    share = Number(top / divisor.value, form=NumberForm(denominator=int(divisor.value)))
    return [("*", share), *others]


def _with_tax(factors: list[Part]) -> list[Part]:
    """Read `1.06*x` as `(1 + 6%)*x`."""
    return _with_change(factors, sign="+", changes={1 + tax: tax for tax in _TAXES})


def _with_discount(factors: list[Part]) -> list[Part]:
    """Read `0.8*x` as `(1 - 20%)*x`."""
    return _with_change(factors, sign="-", changes={1 - discount: discount for discount in _DISCOUNTS})


def _with_change(factors: list[Part], sign: str, changes: Mapping[Fraction, Fraction]) -> list[Part]:
    changed: list[Part] = []
    for operator, factor in factors:
        if operator == "*" and isinstance(factor, Number) and factor.form.is_plain and factor.value in changes:
            percent = Number(changes[factor.value], form=NumberForm(is_percent=True))
            factor = Sum((("+", Number(Fraction(1))), (sign, percent)))
        changed.append((operator, factor))
    return changed
