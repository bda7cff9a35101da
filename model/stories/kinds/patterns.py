"""Matching a rule's pattern to a node, whatever the order of its terms and factors."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ...algebra.expressions import Equation, Expression, Number, Power, Product, Sum, Unknown
from ...algebra.parts import Part, parts_of
from ..situations.quantities import Quantity
from .trees import DIRECT, OPPOSITE, joined

Binding = dict[str, Expression]  # the node for each name of a pattern

# In a longer sum, only the last terms can be a story's last step. That keeps the search small.
_LONGEST_REORDERED_SUM = 3


def is_part(slot: str) -> bool:
    return slot[0].isupper()


@dataclass(frozen=True)
class PatternMatcher:
    """A small name matches one leaf. A capitalised one matches any node, or several terms or factors together."""

    givens: Mapping[str, Quantity]

    def match(self, pattern: Expression | Equation, node: Expression | Equation, binding: Binding) -> Iterator[Binding]:
        if isinstance(pattern, Equation) and isinstance(node, Equation):
            for left, right in ((node.left, node.right), (node.right, node.left)):
                for extended in self.match(pattern.left, left, binding):
                    yield from self.match(pattern.right, right, extended | {"Left": left, "Right": right})
        elif isinstance(node, Equation):
            return
        elif isinstance(pattern, Number):
            given = self.givens.get(node.name) if isinstance(node, Unknown) else None
            if given and given.value == pattern.value and given.form.is_plain:
                yield binding
        elif isinstance(pattern, Unknown):
            if pattern.name in binding:
                if self._are_alike(binding[pattern.name], node):
                    yield binding
            elif is_part(pattern.name) or isinstance(node, Unknown):
                yield binding | {pattern.name: node}
        elif isinstance(pattern, Power) and isinstance(node, Power):
            for extended in self.match(pattern.base, node.base, binding):
                yield from self.match(pattern.exponent, node.exponent, extended)
        elif isinstance(pattern, Sum | Product) and isinstance(node, Sum | Product) and type(pattern) is type(node):
            yield from self._match_whole(pattern, node, binding)

    def _match_whole(self, pattern: Sum | Product, node: Sum | Product, binding: Binding) -> Iterator[Binding]:
        patterns = parts_of(pattern)
        parts = parts_of(node)
        has_groups = any(_takes_a_group(part) for _, part in patterns)
        if len(parts) < len(patterns) or (len(parts) > len(patterns) and not has_groups):
            return
        # Single terms are matched first, so that the first group can take all that is left.
        ordered = list(reversed(patterns))
        ordered.sort(key=lambda part: _takes_a_group(part[1]))
        only_last = has_groups and isinstance(node, Sum) and len(parts) > _LONGEST_REORDERED_SUM
        yield from self._match_parts(ordered, parts, type(node), only_last, binding)

    def _match_parts(
        self,
        patterns: Sequence[Part],
        parts: Sequence[Part],
        node_type: type[Sum] | type[Product],
        only_last: bool,
        binding: Binding,
    ) -> Iterator[Binding]:
        if not patterns:
            if not parts:
                yield binding
            return
        role, pattern = patterns[0]
        for places in _choices(patterns, parts, only_last):
            taken = [parts[place] for place in places]
            if role not in DIRECT:
                if any(its_role != role for its_role, _ in taken):
                    continue
                taken = [(OPPOSITE[role], part) for _, part in taken]
            elif taken[0][0] != role and len(patterns) > 1:
                continue
            rest = [part for place, part in enumerate(parts) if place not in places]
            for extended in self.match(pattern, joined(node_type, taken), binding):
                yield from self._match_parts(patterns[1:], rest, node_type, only_last, extended)

    def _are_alike(self, one: Expression, other: Expression) -> bool:
        if isinstance(one, Unknown) and isinstance(other, Unknown):
            return self.givens.get(one.name, one.name) == self.givens.get(other.name, other.name)
        parts = parts_of(one)
        other_parts = parts_of(other)
        if not parts or [role for role, _ in parts] != [role for role, _ in other_parts]:
            return False
        return all(self._are_alike(mine[1], theirs[1]) for mine, theirs in zip(parts, other_parts, strict=True))


def _takes_a_group(pattern: Expression) -> bool:
    return isinstance(pattern, Unknown) and is_part(pattern.name)


def _choices(patterns: Sequence[Part], parts: Sequence[Part], only_last: bool) -> Iterator[range]:
    """Yield the places of the parts that the first pattern may take: one, the last few, or all that are left."""
    count = len(parts)
    if count < len(patterns):
        return
    if len(patterns) == 1:
        yield range(count)
        return
    for place in reversed(range(count - 1 if only_last else 0, count)):
        yield range(place, place + 1)
    if _takes_a_group(patterns[0][1]):
        for start in reversed(range(len(patterns) - 1, count - 1)):
            yield range(start, count)
