"""Every way in which a system fills a pattern, whatever the order of its equations, sides and terms."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from .expressions import Equation, Expression, Number, Power, Product, Sum, System, Unknown
from .shapes import flattened

Binding = dict[str, Fraction | str]  # a slot's value, or the system's name for one of the pattern's unknowns
_Node = Expression | Equation | System
_Parts = Sequence[tuple[str, _Node]]


def unify(pattern: System, system: System, slots: Mapping[Fraction, str]) -> Iterator[Binding]:
    """The pattern's numbers that `slots` names may take any value; its other numbers must match as they are."""

    def match(wanted: _Node, found: _Node, binding: Binding) -> Iterator[Binding]:
        if isinstance(wanted, Number) and isinstance(found, Number):
            name = slots.get(wanted.value)
            if name is None and wanted == found:
                yield binding
            elif name is not None and binding.get(name, found.value) == found.value:
                yield {**binding, name: found.value}
        elif isinstance(wanted, Unknown) and isinstance(found, Unknown):
            is_free = wanted.name not in binding and found.name not in binding.values()
            if is_free or binding.get(wanted.name) == found.name:
                yield {**binding, wanted.name: found.name}
        elif type(wanted) is type(found) and len(_parts(wanted)) == len(_parts(found)):
            yield from match_all(_parts(wanted), _parts(found), binding)

    def match_all(wanted: _Parts, found: _Parts, binding: Binding) -> Iterator[Binding]:
        if not wanted:
            yield binding
        for index, (role, part) in enumerate(found):
            if role == wanted[0][0]:
                for extended in match(wanted[0][1], part, binding):
                    yield from match_all(wanted[1:], [*found[:index], *found[index + 1 :]], extended)

    return match(pattern, system, {})


def _parts(node: _Node) -> _Parts:
    """Parts with the same role may change places."""
    match node:
        case System(equations):
            return [("", equation) for equation in equations]
        case Equation(left, right):
            return [("", left), ("", right)]
        case Power(base, exponent):
            return [("base", base), ("exponent", exponent)]
        case Sum() | Product():
            return list(flattened(node))
    return []
