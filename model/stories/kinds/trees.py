"""Small operations on trees whose leaves are all names."""

from collections.abc import Mapping, Sequence

from ...algebra.expressions import Equation, Expression, Power, Product, Sum, Unknown, walk
from ...algebra.parts import Part, parts_of

OPPOSITE = {"+": "-", "-": "+", "*": "/", "/": "*"}
DIRECT = ("+", "*")


def joined(node_type: type[Sum] | type[Product], parts: Sequence[Part]) -> Expression:
    """Return the sum or the product of the parts, or the part itself where there is just one."""
    if len(parts) == 1 and parts[0][0] in DIRECT:
        return parts[0][1]
    return node_type(tuple(parts))


def names_in(node: Expression | Equation) -> list[str]:
    if isinstance(node, Equation):
        return names_in(node.left) + names_in(node.right)
    return [leaf.name for leaf in walk(node) if isinstance(leaf, Unknown)]


def substituted(node: Expression, replacements: Mapping[str, Expression]) -> Expression:
    if isinstance(node, Unknown):
        return replacements.get(node.name, node)
    if isinstance(node, Power):
        return Power(substituted(node.base, replacements), substituted(node.exponent, replacements))
    if isinstance(node, Sum | Product):
        return type(node)(tuple((role, substituted(part, replacements)) for role, part in parts_of(node)))
    return node


def without_brackets(node: Expression, also_after_minus: bool = False) -> Expression:
    """Drop the brackets of `a + (b - c)` and `a*(b/c)`, and if asked also those of `a - (b - c)`."""
    if not isinstance(node, Sum | Product):
        return node
    parts: list[tuple[str, Expression]] = []
    for role, part in parts_of(node):
        part = without_brackets(part, also_after_minus)
        if type(part) is type(node) and role in DIRECT:
            parts += parts_of(part)
        elif type(part) is type(node) and also_after_minus:
            parts += [(OPPOSITE[inner_role], inner) for inner_role, inner in parts_of(part)]
        else:
            parts.append((role, part))
    return joined(type(node), parts)
