"""Putting equations in an order that follows from their text, so that the reader has one right answer to learn."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ....algebra.expressions import Equation, Expression, Number, Power, Product, Sum, System, Unknown, walk
from ....algebra.shapes import flattened


class _Rank(NamedTuple):
    """Expressions sort by their earliest unknown, and then by their earliest mention. Lacking one sorts last."""

    first_unknown: float
    first_mention: float


@dataclass(frozen=True)
class TextOrder:
    unknowns: Sequence[str]  # in their order
    mention_ranks: Mapping[Fraction, int]  # for each number that the text mentions, lower when it comes earlier

    def sorted_system(self, system: System) -> System:
        """Return the same system, with its equations, their sides, and all terms and factors sorted."""
        equations = []
        for equation in system.equations:
            sides = [self._sorted_expression(equation.left), self._sorted_expression(equation.right)]
            left, right = sorted(sides, key=self._side_key)
            equations.append(Equation(left, right))
        equations.sort(key=self._equation_key)
        return System(tuple(equations))

    def _sorted_expression(self, node: Expression) -> Expression:
        if isinstance(node, Power):
            return Power(self._sorted_expression(node.base), node.exponent)
        if not isinstance(node, Sum | Product):
            return node
        parts = []
        for operator, part in sorted(flattened(node), key=self._part_key):
            parts.append((operator, self._sorted_expression(part)))
        return type(node)(tuple(parts))

    def _equation_key(self, equation: Equation) -> float:
        """Equations go in the order of their earliest mentions."""
        return min(self._rank(equation.left).first_mention, self._rank(equation.right).first_mention)

    def _side_key(self, side: Expression) -> tuple[bool, _Rank]:
        """A lone unknown goes on the left."""
        return not isinstance(side, Unknown), self._rank(side)

    def _part_key(self, part: tuple[str, Expression]) -> tuple[bool, _Rank]:
        """What is subtracted or divided by goes last."""
        operator, expression = part
        return operator in ("-", "/"), self._rank(expression)

    def _rank(self, expression: Expression) -> _Rank:
        first_unknown = math.inf
        first_mention = math.inf
        for node in walk(expression):
            if isinstance(node, Unknown):
                first_unknown = min(first_unknown, self.unknowns.index(node.name))
            elif isinstance(node, Number) and node.value in self.mention_ranks:
                first_mention = min(first_mention, self.mention_ranks[node.value])
        return _Rank(first_unknown, first_mention)
