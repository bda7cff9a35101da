"""One way of writing all the systems that differ only in names and in the order of their terms."""

from collections.abc import Callable

from .expressions import Equation, Expression, Number, Power, Product, Sum, System, Unknown
from .parser import parse
from .shapes import Shape

Leaf = Number | Unknown


def canonical(shape: Shape) -> System:
    """Return the system that the shape spells out. Its unknowns are v0, v1, ..., which stand for `shape.unknowns`."""
    numbers = iter(shape.numbers)

    def with_next_number(leaf: Leaf) -> Leaf:
        return Number(next(numbers)) if isinstance(leaf, Number) else leaf

    # A number such as 1/3 would not parse as one, so the numbers go in afterwards.
    return replace_leaves(parse(shape.text.replace("#", "1")), with_next_number)


def replace_leaves(system: System, new: Callable[[Leaf], Expression]) -> System:
    """Return the system with `new(leaf)` for each number and unknown, from left to right. Exponents stay."""
    equations = []
    for equation in system.equations:
        left = _replace_leaves(equation.left, new)
        right = _replace_leaves(equation.right, new)
        equations.append(Equation(left, right))
    return System(tuple(equations))


def _replace_leaves(node: Expression, new: Callable[[Leaf], Expression]) -> Expression:
    match node:
        case Sum(terms):
            return Sum(tuple((sign, _replace_leaves(term, new)) for sign, term in terms))
        case Product(factors):
            return Product(tuple((operator, _replace_leaves(factor, new)) for operator, factor in factors))
        case Power(base, exponent):
            return Power(_replace_leaves(base, new), exponent)
    return new(node)
