"""Building and changing expressions as a pupil sees them. Here a `Number` may be negative, and π is no number."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from ..algebra.arithmetic import evaluate
from ..algebra.expressions import Expression, Number, Power, Product, Sum, Unknown, has_unknown, walk
from ..algebra.parts import Part, factors_of, parts_of, terms_of


@dataclass(frozen=True)
class Statement:
    """An equation or an inequality."""

    left: Expression
    right: Expression
    relation: str = "="

    def changed(self, change: Callable[[Expression], Expression]) -> "Statement":
        return Statement(change(self.left), change(self.right), self.relation)

    def nodes(self) -> list[Expression]:
        return [*walk(self.left), *walk(self.right)]

    def names(self) -> list[str]:
        """Return the unknowns' names, each as often as it appears."""
        return [node.name for node in self.nodes() if isinstance(node, Unknown)]


def whole(value: int | Fraction) -> Number:
    return Number(Fraction(value))


def as_number(node: Expression) -> Number | None:
    return node if isinstance(node, Number) and not node.form.is_pi else None


def is_pi(node: Expression) -> bool:
    return isinstance(node, Number) and node.form.is_pi


def is_fraction(node: Expression) -> bool:
    return isinstance(node, Number) and node.form.denominator is not None


def ends(value: Fraction) -> bool:
    """Tell whether the value's decimals end."""
    return (value * 10 ** value.denominator.bit_length()).denominator == 1


def decimal_places(value: Fraction) -> int:
    """Return how many places a decimal that ends has."""
    places = 0
    while (value * 10**places).denominator != 1:
        places += 1
    return places


def root_index(node: Expression) -> int | None:
    """Return 2 for a square root and 3 for a cube root."""
    if not isinstance(node, Power) or any(isinstance(part, Unknown | Power) for part in walk(node.exponent)):
        return None
    return {Fraction(1, 2): 2, Fraction(1, 3): 3}.get(evaluate(node.exponent, {}))


def root(base: Expression, index: int) -> Power:
    return Power(base, Number(Fraction(1, index)))


def ratio_of(node: Expression) -> tuple[Expression, Expression] | None:
    """Return the top and the bottom of a side such as x/20."""
    factors = factors_of(node)
    if [operator for operator, _ in factors] != ["*", "/"]:
        return None
    return factors[0][1], factors[1][1]


def sum_of(terms: Iterable[Part]) -> Expression:
    """Return the sum, with a first minus sign made part of its number."""
    parts = list(terms)
    if not parts:
        return whole(0)
    sign, first = parts[0]
    factors = factors_of(first)
    coefficient = as_number(factors[0][1])
    if sign == "-" and coefficient:
        parts[0] = ("+", product_of([("*", replace(coefficient, value=-coefficient.value)), *factors[1:]]))
    if len(parts) == 1 and parts[0][0] == "+":
        return parts[0][1]
    return Sum(tuple(parts))


def product_of(factors: Iterable[Part]) -> Expression:
    parts = list(factors)
    if not parts or parts[0][0] == "/":
        parts.insert(0, ("*", whole(1)))
    return parts[0][1] if len(parts) == 1 else Product(tuple(parts))


def joined(parts: Iterable[Part], like: Sum | Product) -> Expression:
    return sum_of(parts) if isinstance(like, Sum) else product_of(parts)


def combined(first: Expression, operator: str, second: Expression) -> Expression:
    if operator in "+-":
        return sum_of([*terms_of(first), (operator, second)])
    return product_of([*factors_of(first), (operator, second)])


def rebuilt(node: Expression, replacement: Callable[[Expression], Expression | None]) -> Expression:
    """Return the expression with each node replaced for which `replacement` gives something."""
    new = replacement(node)
    if new is not None:
        return new
    if isinstance(node, Sum | Product):
        return joined([(operator, rebuilt(part, replacement)) for operator, part in parts_of(node)], like=node)
    if isinstance(node, Power):
        return Power(rebuilt(node.base, replacement), rebuilt(node.exponent, replacement))
    return node


def swapped(statement: Statement, old: Expression, new: Expression) -> Statement:
    """Replace that very node, and not others that equal it."""
    return statement.changed(lambda side: rebuilt(side, lambda node: new if node is old else None))


def with_numbers(statement: Statement, change: Callable[[Number], Expression]) -> Statement:
    def replacement(node: Expression) -> Expression | None:
        number = as_number(node)
        return change(number) if number else None

    return statement.changed(lambda side: rebuilt(side, replacement))


def substituted(statement: Statement, values: Mapping[str, Expression]) -> Statement:
    def replacement(node: Expression) -> Expression | None:
        value = values.get(node.name) if isinstance(node, Unknown) else None
        return replace(value, part="after_slash") if isinstance(value, Number) else value  # 35/h becomes 35/20

    return statement.changed(lambda side: rebuilt(side, replacement))


def without_units(statement: Statement) -> Statement:
    return with_numbers(statement, lambda number: replace(number, form=replace(number.form, currency="", unit="")))


def isolated(statement: Statement) -> tuple[str, Expression] | None:
    """Return the name and the other side, for a statement such as `y = 2x + 1`."""
    for side, other in ((statement.left, statement.right), (statement.right, statement.left)):
        if isinstance(side, Unknown) and side not in walk(other):
            return side.name, other
    return None


def calculation_of(statement: Statement) -> Expression | None:
    """Return the arithmetic of a statement such as `x = 3 × 8`."""
    name_and_side = isolated(statement)
    if name_and_side is None:
        return None
    _, side = name_and_side
    return None if has_unknown(side) else side
