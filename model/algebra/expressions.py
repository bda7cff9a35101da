"""The syntax tree of a system of equations, and its printed form."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction


@dataclass(frozen=True)
class Number:
    """Never negative, and always a terminating decimal: a third is a quotient of two numbers."""

    value: Fraction


@dataclass(frozen=True)
class Unknown:
    name: str


@dataclass(frozen=True)
class Sum:
    """Terms with their signs, "+" or "-". A negation is a sum of one term."""

    terms: tuple[tuple[str, "Expression"], ...]


@dataclass(frozen=True)
class Product:
    """Factors with their operators, "*" or "/". The first is always "*"."""

    factors: tuple[tuple[str, "Expression"], ...]
    positions: tuple[int, ...] = field(default=(), compare=False, repr=False)

    def position_of(self, factor: int) -> int | None:
        return self.positions[factor] if self.positions else None


@dataclass(frozen=True)
class Power:
    base: "Expression"
    exponent: "Expression"
    position: int | None = field(default=None, compare=False, repr=False)


Expression = Number | Unknown | Sum | Product | Power


@dataclass(frozen=True)
class Equation:
    left: Expression
    right: Expression


@dataclass(frozen=True)
class System:
    equations: tuple[Equation, ...]

    def nodes(self) -> Iterator[Expression]:
        for equation in self.equations:
            yield from walk(equation.left)
            yield from walk(equation.right)

    @property
    def unknowns(self) -> list[str]:
        """In order of first appearance."""
        return list(dict.fromkeys(node.name for node in self.nodes() if isinstance(node, Unknown)))

    def symbols(self) -> Iterator["Symbol"]:
        for index, equation in enumerate(self.equations):
            if index:
                yield ";"
            yield from _symbols(equation.left)
            yield "="
            yield from _symbols(equation.right)

    def __str__(self) -> str:
        return "".join(map(_printed, self.symbols()))


Symbol = Number | Unknown | str  # a string is an operator or a bracket
NEGATION = "neg"
_SPACED = {"+": " + ", "-": " - ", "=": " = ", ";": "; ", NEGATION: "-"}


def walk(node: Expression) -> Iterator[Expression]:
    """Every node, parents first, from left to right."""
    yield node
    match node:
        case Sum(parts) | Product(parts):
            for _, part in parts:
                yield from walk(part)
        case Power(base, exponent):
            yield from walk(base)
            yield from walk(exponent)


def quotient(top: Expression, bottom: Expression, position: int) -> Product:
    return Product((("*", top), ("/", bottom)), (position, position))


def fraction_text(value: Fraction) -> str:
    """Like `str`, without Python's cap on the digits of an integer."""
    top = str(Decimal(value.numerator))
    return top if value.denominator == 1 else f"{top}/{Decimal(value.denominator)}"


def decimal_text(value: Fraction) -> str:
    """The value in decimals when they end, and as a fraction otherwise."""
    places = value.denominator.bit_length()
    scaled = abs(value) * 10**places
    if scaled.denominator != 1:
        return fraction_text(value)
    digits = fraction_text(scaled).rjust(places + 1, "0")
    return "-" * (value < 0) + f"{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".")


def _printed(symbol: Symbol) -> str:
    if isinstance(symbol, Number):
        return decimal_text(symbol.value)
    return symbol.name if isinstance(symbol, Unknown) else _SPACED.get(symbol, symbol)


def _symbols(node: Expression, bracketed: tuple[type, ...] = ()) -> Iterator[Symbol]:
    if isinstance(node, bracketed):
        yield from ("(", *_symbols(node), ")")
    elif isinstance(node, Sum):
        for index, (sign, term) in enumerate(node.terms):
            if index or sign == "-":
                yield sign if index else NEGATION
            yield from _symbols(term, (Sum,))
    elif isinstance(node, Product):
        for index, (operator, factor) in enumerate(node.factors):
            if index:
                yield operator
            yield from _symbols(factor, (Sum, Product))
    elif isinstance(node, Power):
        yield from _symbols(node.base, (Sum, Product, Power))
        yield "^"
        yield from _symbols(node.exponent, (Sum, Product, Power))
    else:
        yield node
