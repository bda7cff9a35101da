"""The shape of a system: what is left when numbers, names and the order of terms are ignored."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from .expressions import Expression, Number, Power, Product, Sum, System, Unknown, decimal_text

_MOST_NAMINGS = 24  # tried among unknowns that nothing tells apart; enough for every order of four

Written = tuple[str, tuple[Fraction, ...]]
Ranks = dict[str, int]


@dataclass(frozen=True)
class Shape:
    """`text` has # for each of `numbers`, and v0, v1, ... for `unknowns`. Exponents stay: x^2 is not x^3."""

    text: str
    numbers: tuple[Fraction, ...]
    unknowns: tuple[str, ...]


def shape(system: System) -> Shape:
    shapes = []
    for ranks in islice(_namings(system, dict.fromkeys(system.unknowns, 0)), _MOST_NAMINGS):
        text, numbers = _write_system(system, _labels(ranks))
        shapes.append(Shape(text, numbers, tuple(sorted(ranks, key=ranks.__getitem__))))
    return min(shapes, key=lambda found: (found.text, found.numbers))


def _namings(system: System, ranks: Ranks) -> Iterator[Ranks]:
    """Order the unknowns by the part each plays, trying each way of breaking the ties that remain."""
    while len(set(ranks.values())) < len(ranks):
        roles = {name: (ranks[name], _write_system(system, {**_labels(ranks), name: "?"})[0]) for name in ranks}
        refined = _ranked(roles)
        if refined == ranks:
            tied = min(rank for rank in ranks.values() if list(ranks.values()).count(rank) > 1)
            for first in (name for name in ranks if ranks[name] == tied):
                yield from _namings(system, _ranked({name: (ranks[name], name != first) for name in ranks}))
            return
        ranks = refined
    yield ranks


def _ranked(keys: Mapping[str, tuple[int, str | bool]]) -> Ranks:
    order = sorted(set(keys.values()))
    return {name: order.index(key) for name, key in keys.items()}


def _labels(ranks: Ranks) -> dict[str, str]:
    return {name: f"v{rank}" for name, rank in ranks.items()}


def _write_system(system: System, labels: Mapping[str, str]) -> Written:
    sides = ([_write(equation.left, labels), _write(equation.right, labels)] for equation in system.equations)
    return _joined([_joined(pair, " = ") for pair in sides], "; ")


def _joined(parts: list[Written], separator: str) -> Written:
    parts = sorted(parts)
    return separator.join(text for text, _ in parts), tuple(number for _, numbers in parts for number in numbers)


def _write(node: Expression, labels: Mapping[str, str], literal: bool = False, nested: bool = False) -> Written:
    match node:
        case Number(value):
            return (decimal_text(value), ()) if literal else ("#", (value,))
        case Unknown(name):
            return labels[name], ()
        case Power(base, exponent):
            (below, numbers), (above, _) = _write(base, labels, literal, True), _write(exponent, labels, True, True)
            text = f"{below}^{above}"
        case Sum() | Product():
            bracketed = (Sum,) if isinstance(node, Sum) else (Sum, Product)
            parts = [
                (sign, _write(part, labels, literal, isinstance(part, bracketed))) for sign, part in flattened(node)
            ]
            text, numbers = _joined([(operator + text, numbers) for operator, (text, numbers) in parts], "")
            text = text.lstrip("+*")
    return f"({text})" if nested else text, numbers


def flattened(node: Sum | Product) -> Iterator[tuple[str, Expression]]:
    """Brackets that change nothing, as in a + (b + c), are dropped."""
    for operator, part in node.terms if isinstance(node, Sum) else node.factors:
        if operator in "+*" and isinstance(part, Sum | Product) and type(part) is type(node):
            yield from flattened(part)
        else:
            yield operator, part
