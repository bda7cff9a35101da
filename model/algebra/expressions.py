"""The syntax tree of a system of equations, and its printed form."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

from .forms import PLAIN, FractionPart, NumberForm


@dataclass(frozen=True)
class Number:
    """A number is never negative. From the parser it is a terminating decimal: a third is a quotient of two numbers.

    The other fields record how it was typed, and play no part in comparisons.
    """

    value: Fraction
    form: NumberForm = field(default=PLAIN, compare=False, repr=False)
    part: FractionPart | None = field(default=None, compare=False, repr=False)
    is_like_a_price: bool = field(default=False, compare=False, repr=False)  # as 6.50 and 4.99 are


@dataclass(frozen=True)
class Unknown:
    name: str


@dataclass(frozen=True)
class Sum:
    """A sum holds terms with their signs, "+" or "-". A negation is a sum of one term."""

    terms: tuple[tuple[str, "Expression"], ...]


@dataclass(frozen=True)
class Product:
    """A product holds factors with their operators, "*" or "/". The first operator is always "*"."""

    factors: tuple[tuple[str, "Expression"], ...]
    positions: tuple[int, ...] = field(default=(), compare=False, repr=False)

    def position_of(self, factor: int) -> int | None:
        """Return where the factor with this index was typed, or None if the product was built by code."""
        if not self.positions:
            return None
        return self.positions[factor]


@dataclass(frozen=True)
class Power:
    """A power also stands for a root, when its exponent is a fraction."""

    base: "Expression"
    exponent: "Expression"
    position: int | None = field(default=None, compare=False, repr=False)


PI = Number(
    Fraction("3.14159265358979323846264338327950288419716939937510582097494"),
    form=NumberForm(is_pi=True),
)

Expression = Number | Unknown | Sum | Product | Power

Symbol = Number | Unknown | str  # a string is an operator or a bracket
NEGATION = "neg"  # the symbol for the minus of -x, as against that of 3 - x
_PRINTED_OPERATORS = {"+": " + ", "-": " - ", "=": " = ", ";": "; ", NEGATION: "-"}


@dataclass(frozen=True)
class Equation:
    left: Expression
    right: Expression


@dataclass(frozen=True)
class System:
    """A system is one or more equations. `str` prints it in a form that parses back to the same tree."""

    equations: tuple[Equation, ...]
    # For the user: which reading the parser chose, wherever the input had two.
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)
    # What was typed after the unknown, as in `= ___ kg`: a unit's symbol, or the things that are counted.
    asked_unit: str = field(default="", compare=False, repr=False)
    # The in and ft of `2 in / 15 ft = x in / 60 ft`, which the numbers don't carry.
    units_left_out: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def nodes(self) -> Iterator[Expression]:
        """Yield every node of every side, parents first, from left to right."""
        for equation in self.equations:
            yield from walk(equation.left)
            yield from walk(equation.right)

    @property
    def unknowns(self) -> list[str]:
        """The names of the unknowns, in order of first appearance."""
        names: list[str] = []
        for node in self.nodes():
            if isinstance(node, Unknown) and node.name not in names:
                names.append(node.name)
        return names

    def symbols(self) -> Iterator[Symbol]:
        """Yield the numbers, unknowns, operators and brackets in the order in which they are printed."""
        for index, equation in enumerate(self.equations):
            if index > 0:
                yield ";"
            yield from _symbols(equation.left)
            yield "="
            yield from _symbols(equation.right)

    def __str__(self) -> str:
        return "".join(map(_symbol_text, self.symbols()))


def walk(node: Expression) -> Iterator[Expression]:
    """Yield every node, parents first, from left to right."""
    yield node
    match node:
        case Sum(parts) | Product(parts):
            for _, part in parts:
                yield from walk(part)
        case Power(base, exponent):
            yield from walk(base)
            yield from walk(exponent)


def has_unknown(node: Expression) -> bool:
    return any(isinstance(part, Unknown) for part in walk(node))


def has_pi(system: System) -> bool:
    return any(isinstance(node, Number) and node.form.is_pi for node in system.nodes())


def negation(node: Expression) -> Sum:
    return Sum((("-", node),))


def quotient(numerator: Expression, denominator: Expression, position: int) -> Product:
    return Product(factors=(("*", numerator), ("/", denominator)), positions=(position, position))


def fraction_text(value: Fraction) -> str:
    """Return the value as `str` would, but without Python's cap on the digits of an integer."""
    numerator = str(Decimal(value.numerator))
    if value.denominator == 1:
        return numerator
    return f"{numerator}/{Decimal(value.denominator)}"


def decimal_text(value: Fraction) -> str:
    """Return the value in decimals when they end, and as a fraction otherwise."""
    places = value.denominator.bit_length()  # decimals that end never need more
    scaled = abs(value) * 10**places
    if scaled.denominator != 1:
        return fraction_text(value)
    digits = fraction_text(scaled).rjust(places + 1, "0")
    sign = "-" if value < 0 else ""
    whole = digits[:-places]
    decimals = digits[-places:].rstrip("0")
    if not decimals:
        return sign + whole
    return f"{sign}{whole}.{decimals}"


def _symbol_text(symbol: Symbol) -> str:
    if isinstance(symbol, Number):
        return "π" if symbol.form.is_pi else decimal_text(symbol.value)
    if isinstance(symbol, Unknown):
        return symbol.name
    return _PRINTED_OPERATORS.get(symbol, symbol)


def _symbols(node: Expression, bracket_if: tuple[type, ...] = ()) -> Iterator[Symbol]:
    """Yield the node's symbols, in brackets if it has one of the types in `bracket_if`."""
    if isinstance(node, bracket_if):
        yield "("
        yield from _symbols(node)
        yield ")"
    elif isinstance(node, Sum):
        for index, (sign, term) in enumerate(node.terms):
            if index > 0:
                yield sign
            elif sign == "-":
                yield NEGATION
            yield from _symbols(term, bracket_if=(Sum,))
    elif isinstance(node, Product):
        for index, (operator, factor) in enumerate(node.factors):
            if index > 0:
                yield operator
            yield from _symbols(factor, bracket_if=(Sum, Product))
    elif isinstance(node, Power):
        yield from _symbols(node.base, bracket_if=(Sum, Product, Power))
        yield "^"
        yield from _symbols(node.exponent, bracket_if=(Sum, Product, Power))
    else:
        yield node
