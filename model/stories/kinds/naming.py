"""Equations with a name for each number, and without what typing or a corpus adds, such as `1*x` or `x - (-3)`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from ...algebra.expressions import Equation, Expression, Number, Power, Product, Sum, Unknown
from ...algebra.forms import NumberForm
from ...algebra.shapes import flattened
from ...algebra.solved import SolvedEquations
from ..situations.quantities import Quantity
from .trees import Part, joined

_HUNDREDTH = Fraction(1, 100)
_LARGEST_DENOMINATOR = 20


@dataclass(frozen=True)
class NamedEquations:
    """Every leaf is an `Unknown`: `n1`, `n2` and so on for the numbers, and `u1`, `u2` for the unknowns."""

    equations: tuple[Equation, ...]
    givens: Mapping[str, Quantity]
    unknowns: Mapping[str, Quantity]
    typed_names: Mapping[str, str]


def named_readings(equations: SolvedEquations) -> Iterator[NamedEquations]:
    """Yield the equations as typed, and then with `x/3` as a third of x, if that differs."""
    plain = _Namer(equations, divisors_are_shares=False).named()
    yield plain
    with_shares = _Namer(equations, divisors_are_shares=True).named()
    if with_shares.equations != plain.equations:
        yield with_shares


class _Namer:
    def __init__(self, equations: SolvedEquations, divisors_are_shares: bool) -> None:
        self.equations = equations
        self.divisors_are_shares = divisors_are_shares
        self.givens: dict[str, Quantity] = {}
        self.new_names = {name: f"u{place}" for place, name in enumerate(equations.typed.unknowns, start=1)}

    def named(self) -> NamedEquations:
        equations = []
        for equation in self.equations.typed.equations:
            left = self._name(self._tidy(equation.left))
            right = self._name(self._tidy(equation.right))
            equations.append(Equation(left, right))
        solution = self.equations.solutions[0]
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
        factors = _with_percents(factors)
        if self.divisors_are_shares:
            factors = _with_shares(factors)
        kept = [part for part in factors if not _is_plain(part[1], value=Fraction(1))]
        if any(operator == "*" for operator, _ in kept):
            factors = kept
        product = joined(Product, factors)
        return Sum((("-", product),)) if is_negative else product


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
            if its_operator == "*" and isinstance(number, Number) and number.form.is_plain and number.value < 100:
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
