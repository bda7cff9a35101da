"""Every way in which a system fills a pattern, whatever the order of its equations, sides and terms."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from .expressions import Equation, Expression, Number, Power, Product, Sum, System, Unknown
from .shapes import flattened

Binding = dict[str, Fraction | str]  # a slot's value, or the system's name for one of the pattern's unknowns
_Node = Expression | Equation | System
_Parts = Sequence[tuple[str, _Node]]  # a node's children, each after its role


def unify(pattern: System, system: System, slots: Mapping[Fraction, str]) -> Iterator[Binding]:
    """Yield, lazily, each binding that turns the pattern into the system.

    The pattern's numbers that `slots` names may take any value; its other numbers must match as they are. With the
    slots {7: "a"}, the pattern `7x = 1` and the system `1 = n*3` give {"a": 3, "x": "n"}.
    """
    return _Matcher(slots).match(pattern, system, binding={})


def skeleton(node: _Node) -> str:
    """Return what is left without numbers, names and order. A system can only fill a pattern with its own skeleton."""
    parts = sorted(role + skeleton(part) for role, part in _parts(node))
    return f"{type(node).__name__}({','.join(parts)})"


@dataclass(frozen=True)
class _Matcher:
    """Searches by backtracking. Its methods extend the binding made so far, and never change it in place."""

    slots: Mapping[Fraction, str]

    def match(self, pattern: _Node, node: _Node, binding: Binding) -> Iterator[Binding]:
        """Yield each extension of the binding under which the node fills the pattern."""
        if isinstance(pattern, Number) and isinstance(node, Number):
            slot = self.slots.get(pattern.value)
            if slot is None:
                if pattern == node:
                    yield binding
            elif slot not in binding or binding[slot] == node.value:
                yield {**binding, slot: node.value}
        elif isinstance(pattern, Unknown) and isinstance(node, Unknown):
            both_are_free = pattern.name not in binding and node.name not in binding.values()
            if both_are_free or binding.get(pattern.name) == node.name:
                yield {**binding, pattern.name: node.name}
        elif type(pattern) is type(node):
            patterns = _parts(pattern)
            parts = _parts(node)
            if len(patterns) == len(parts):
                yield from self.match_parts(patterns, parts, binding)

    def match_parts(self, patterns: _Parts, parts: _Parts, binding: Binding) -> Iterator[Binding]:
        """Try the first pattern against each part of its role, and then the other patterns against the other parts."""
        if not patterns:
            yield binding
            return
        first_role, first_pattern = patterns[0]
        for index, (role, part) in enumerate(parts):
            if role != first_role:
                continue
            for extended in self.match(first_pattern, part, binding):
                other_parts = [*parts[:index], *parts[index + 1 :]]
                yield from self.match_parts(patterns[1:], other_parts, extended)


def _parts(node: _Node) -> _Parts:
    """Return the node's children with their roles. Those with the same role may change places."""
    match node:
        case System(equations):
            return [("equation", equation) for equation in equations]
        case Equation(left, right):
            return [("side", left), ("side", right)]
        case Power(base, exponent):
            return [("base", base), ("exponent", exponent)]
        case Sum() | Product():
            return list(flattened(node))  # the role is the sign or the operator
    return []
