"""Equations as one binary expression tree, in pre-order."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...algebra.expressions import NEGATION, Expression, Power, Product, Sum, Symbol, System
from ...text.codec import UNKNOWN, Codec
from ...text.equation_pieces import symbol_pieces


@dataclass(frozen=True)
class Tree:
    symbol: Symbol
    children: tuple["Tree", ...] = ()

    @classmethod
    def of(cls, system: System) -> "Tree":
        """The root is ";", even for one equation."""
        return cls(";", tuple(cls("=", (_tree(it.left), _tree(it.right))) for it in system.equations))

    def rows(
        self, at: int = 0, parent: int = 0, side: int = 0, depth: int = 0
    ) -> Iterator[tuple[Symbol, int, int, int]]:
        """Each symbol, its parent's place, whether it is a later child, and its depth."""
        yield self.symbol, parent, side, depth
        place = at + 1
        for index, child in enumerate(self.children):
            below = list(child.rows(place, at, min(index, 1), depth + 1))
            yield from below
            place += len(below)


def _tree(node: Expression) -> Tree:
    match node:
        case Sum(parts) | Product(parts):
            (sign, first), *others = parts
            tree = Tree(NEGATION, (_tree(first),)) if sign == "-" else _tree(first)
            for operator, part in others:
                tree = Tree(operator, (tree, _tree(part)))
            return tree
        case Power(base, exponent):
            return Tree("^", (_tree(base), _tree(exponent)))
    return Tree(node)


class TreeCodec(Codec):
    def encode_equations(self, system: System) -> list[tuple[int, ...]]:
        """(piece, type, number class, parent, side, depth) for each node."""
        rows = list(Tree.of(system).rows())
        pieces = symbol_pieces((row[0] for row in rows), system, self.use_slots)
        return [
            (self._equation_ids.get(piece, UNKNOWN), kind, size, parent, side, depth)
            for (piece, kind, size), (_, parent, side, depth) in zip(pieces, rows, strict=True)
        ]
