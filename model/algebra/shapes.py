"""The shape of a system: what is left when numbers, names and the order of terms are ignored.

The system is written out with # for its numbers, and with its terms, sides and equations sorted. Its unknowns are
labelled by the part that each plays, so that their names don't matter.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from .expressions import Expression, Number, Power, Product, Sum, System, Unknown, decimal_text

_MAX_RANKINGS = 24  # tried among unknowns that nothing tells apart; enough for every order of four

_Ranks = dict[str, int]  # for each unknown, the number in its label; those not yet told apart share one


@dataclass(frozen=True)
class Shape:
    """`text` has # for each of `numbers`, and v0, v1, ... for `unknowns`. Exponents stay: x^2 is not x^3."""

    text: str
    numbers: tuple[Fraction, ...]
    unknowns: tuple[str, ...]


class _Written(NamedTuple):
    """Part of a shape's text, with the number behind each #. These sort by text first."""

    text: str
    numbers: tuple[Fraction, ...]


def shape(system: System) -> Shape:
    """Return the system's shape. `2x + 3 = 11` and `7 = 5 + n*4` both have the text `# = #+#*v0`."""
    all_tied = dict.fromkeys(system.unknowns, 0)
    candidates = []
    for ranks in islice(_rankings(system, all_tied), _MAX_RANKINGS):
        written = _write_system(system, _labels(ranks))
        unknowns = sorted(ranks, key=ranks.__getitem__)
        candidates.append(Shape(text=written.text, numbers=written.numbers, unknowns=tuple(unknowns)))
    return min(candidates, key=lambda candidate: (candidate.text, candidate.numbers))


def flattened(node: Sum | Product) -> Iterator[tuple[str, Expression]]:
    """Yield the terms or factors with their operators, dropping brackets that change nothing, as in a + (b + c)."""
    parts = node.terms if isinstance(node, Sum) else node.factors
    for operator, part in parts:
        if operator in ("+", "*") and isinstance(part, (Sum, Product)) and type(part) is type(node):
            yield from flattened(part)
        else:
            yield operator, part


def _rankings(system: System, ranks: _Ranks) -> Iterator[_Ranks]:
    """Yield rankings without ties: by the part that each unknown plays, and then by each way of breaking a tie."""
    while _has_ties(ranks):
        refined = _refine_by_role(system, ranks)
        if refined == ranks:
            for name in _first_tie(ranks):
                yield from _rankings(system, _put_first(name, ranks))
            return
        ranks = refined
    yield ranks


def _has_ties(ranks: _Ranks) -> bool:
    return len(set(ranks.values())) < len(ranks)


def _refine_by_role(system: System, ranks: _Ranks) -> _Ranks:
    """Tell tied unknowns apart by how the system reads when each in turn is marked."""
    labels = _labels(ranks)
    keys = {}
    for name, rank in ranks.items():
        marked = _write_system(system, {**labels, name: "?"})
        keys[name] = (rank, marked.text)
    return _rank_by(keys)


def _first_tie(ranks: _Ranks) -> list[str]:
    """Return the unknowns that share the lowest shared rank."""
    all_ranks = list(ranks.values())
    tied_rank = min(rank for rank in all_ranks if all_ranks.count(rank) > 1)
    return [name for name in ranks if ranks[name] == tied_rank]


def _put_first(chosen: str, ranks: _Ranks) -> _Ranks:
    """Rank the chosen unknown ahead of those that it is tied with."""
    keys = {name: (rank, name != chosen) for name, rank in ranks.items()}
    return _rank_by(keys)


def _rank_by(keys: Mapping[str, tuple[int, str | bool]]) -> _Ranks:
    order = sorted(set(keys.values()))
    return {name: order.index(key) for name, key in keys.items()}


def _labels(ranks: _Ranks) -> dict[str, str]:
    return {name: f"v{rank}" for name, rank in ranks.items()}


def _write_system(system: System, labels: Mapping[str, str]) -> _Written:
    equations = []
    for equation in system.equations:
        sides = [_write(equation.left, labels), _write(equation.right, labels)]
        equations.append(_join_sorted(sides, " = "))
    return _join_sorted(equations, "; ")


def _write(
    node: Expression, labels: Mapping[str, str], keep_numbers: bool = False, bracketed: bool = False
) -> _Written:
    """Write out one node. A lone number or unknown never gets brackets."""
    if isinstance(node, Number):
        if keep_numbers:
            return _Written(decimal_text(node.value), ())
        return _Written("#", (node.value,))
    if isinstance(node, Unknown):
        return _Written(labels[node.name], ())

    if isinstance(node, Power):
        base = _write(node.base, labels, keep_numbers=keep_numbers, bracketed=True)
        exponent = _write(node.exponent, labels, keep_numbers=True, bracketed=True)
        text = f"{base.text}^{exponent.text}"
        numbers = base.numbers
    else:
        joined = _join_sorted(_write_parts(node, labels, keep_numbers=keep_numbers), "")
        text = joined.text.lstrip("+*")
        numbers = joined.numbers
    if bracketed:
        text = f"({text})"
    return _Written(text, numbers)


def _write_parts(node: Sum | Product, labels: Mapping[str, str], keep_numbers: bool) -> list[_Written]:
    """Write out each term or factor, after its operator."""
    needs_brackets = (Sum,) if isinstance(node, Sum) else (Sum, Product)
    parts = []
    for operator, part in flattened(node):
        written = _write(part, labels, keep_numbers=keep_numbers, bracketed=isinstance(part, needs_brackets))
        parts.append(_Written(operator + written.text, written.numbers))
    return parts


def _join_sorted(parts: list[_Written], separator: str) -> _Written:
    texts = []
    numbers: tuple[Fraction, ...] = ()
    for part in sorted(parts):
        texts.append(part.text)
        numbers += part.numbers
    return _Written(separator.join(texts), numbers)
