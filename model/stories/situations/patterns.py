"""A story's pattern of equations: parsed, or outlined to rule it out without parsing."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ...algebra.expressions import Equation, Number, Power, System, Unknown
from ...algebra.parser import parse_expression
from ...algebra.typed_numbers import join_fractions
from ...algebra.unification import skeleton

_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_LEAF = re.compile(r"[\w.]+")
_CONSTANT_FRACTION = re.compile(r"[0-9] ?/ ?[0-9]")
_FIRST_MARKER = 900_001  # stands for a slot in a parsed pattern; far above any constant


class Outline(NamedTuple):
    """Counts that rule most patterns out, which saves parsing them."""

    equations: int
    unknown_mentions: int
    powers: int
    numbers: int
    fractions: int = 0  # of a pattern: its 1/2 was counted as two numbers, but may be one

    def allows(self, typed: "Outline") -> bool:
        return self[:3] == typed[:3] and self.numbers - self.fractions <= typed.numbers <= self.numbers


@cache
def outline_of_pattern(pattern: str, unknowns: tuple[str, ...]) -> Outline:
    leaves = _LEAF.findall(pattern)
    unknown_mentions = sum(leaf in unknowns for leaf in leaves)
    return Outline(
        equations=pattern.count("="),
        unknown_mentions=unknown_mentions,
        powers=pattern.count("^"),
        numbers=len(leaves) - unknown_mentions,
        fractions=len(_CONSTANT_FRACTION.findall(pattern)),
    )


def outline_of_system(system: System) -> Outline:
    kinds = Counter(type(node) for node in system.nodes())
    return Outline(
        equations=len(system.equations), unknown_mentions=kinds[Unknown], powers=kinds[Power], numbers=kinds[Number]
    )


@cache
def skeleton_of_pattern(pattern: str, unknowns: tuple[str, ...]) -> str:
    parsed, _ = parse_pattern(pattern, unknowns)
    return skeleton(parsed)


@cache
def parse_pattern(pattern: str, unknowns: tuple[str, ...]) -> tuple[System, dict[Fraction, str]]:
    """Parse a pattern, with a marker number for each name that is not an unknown. Return the markers' names too."""
    markers: dict[str, int] = {}

    def marked(name: re.Match[str]) -> str:
        if name[0] in unknowns:
            return name[0]
        # A marker is not whole, so that a slash beside it makes no fraction.
        return str(markers.setdefault(name[0], _FIRST_MARKER + len(markers)) + 0.5)

    equations = []
    for equation in _NAME.sub(marked, pattern).split(";"):
        left, right = equation.split("=")
        equations.append(Equation(parse_expression(left), parse_expression(right)))
    slots = {marker + Fraction(1, 2): name for name, marker in markers.items()}
    return join_fractions(System(tuple(equations))), slots
