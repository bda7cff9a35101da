"""DeepGCN's input: the equations as one expression tree, in pre-order."""

from dataclasses import dataclass
from typing import NamedTuple

from ...algebra.expressions import NEGATION, Expression, Power, Product, Sum, Symbol, System
from ...text.codec import UNKNOWN, Codec
from ...text.equation_pieces import symbol_pieces

# The columns that TreeCodec adds after the usual piece, type and number class.
PARENT_COLUMN = 3
SIDE_COLUMN = 4
DEPTH_COLUMN = 5


class TreeRow(NamedTuple):
    symbol: Symbol
    parent: int  # its position in pre-order; the root is its own parent
    side: int  # 0 for a first child, and 1 for a later one
    depth: int


@dataclass(frozen=True)
class Tree:
    symbol: Symbol
    children: tuple["Tree", ...] = ()

    @classmethod
    def of(cls, system: System) -> "Tree":
        """Return the tree of a system. Its root is ";", even for one equation, with an "=" for each equation."""
        equations = []
        for equation in system.equations:
            sides = (_binary_tree(equation.left), _binary_tree(equation.right))
            equations.append(cls("=", sides))
        return cls(";", tuple(equations))

    def rows(self) -> list[TreeRow]:
        """Return a row for each node, in pre-order."""
        rows: list[TreeRow] = []

        def visit(tree: Tree, parent: int, side: int, depth: int) -> None:
            position = len(rows)
            rows.append(TreeRow(symbol=tree.symbol, parent=parent, side=side, depth=depth))
            for index, child in enumerate(tree.children):
                visit(child, parent=position, side=min(index, 1), depth=depth + 1)

        visit(self, parent=0, side=0, depth=0)
        return rows


def _binary_tree(node: Expression) -> Tree:
    """Return the expression with its sums and products nested to the left: a - b + c becomes (a - b) + c."""
    match node:
        case Sum(parts) | Product(parts):
            sign, first = parts[0]
            tree = _binary_tree(first)
            if sign == "-":
                tree = Tree(NEGATION, (tree,))
            for operator, part in parts[1:]:
                tree = Tree(operator, (tree, _binary_tree(part)))
            return tree
        case Power(base, exponent):
            return Tree("^", (_binary_tree(base), _binary_tree(exponent)))
    return Tree(node)


class TreeCodec(Codec):
    def encode_equations(self, system: System) -> list[tuple[int, ...]]:
        """Return (piece, type, number class, parent, side, depth) for each node of the tree."""
        rows = Tree.of(system).rows()
        symbols = [row.symbol for row in rows]
        pieces = symbol_pieces(symbols, system=system, use_slots=self.use_slots)
        encoded: list[tuple[int, ...]] = []
        for (piece, symbol_type, number_class), row in zip(pieces, rows, strict=True):
            piece_id = self.equation_ids.get(piece, UNKNOWN)
            encoded.append((piece_id, symbol_type, number_class, row.parent, row.side, row.depth))
        return encoded
