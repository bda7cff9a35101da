"""One way of writing all the systems that differ only in names and in the order of their terms."""

import re
from collections.abc import Callable

from .expressions import Equation, Expression, Number, Power, Product, Sum, System, Unknown, decimal_text
from .parser import parse
from .shapes import Shape

Leaf = Number | Unknown


def canonical(shape: Shape) -> System:
    """Its unknowns are v0, v1, ..., which stand for `shape.unknowns`."""
    numbers = iter(shape.numbers)
    return parse(re.sub("#", lambda _: decimal_text(next(numbers)), shape.text))


def replaced(system: System, new: Callable[[Leaf], Expression]) -> System:
    """With each number and unknown replaced, from left to right. Exponents stay."""

    def rebuilt(node: Expression) -> Expression:
        match node:
            case Sum(parts) | Product(parts):
                return type(node)(tuple((operator, rebuilt(part)) for operator, part in parts))
            case Power(base, exponent):
                return Power(rebuilt(base), exponent)
        return new(node)

    return System(tuple(Equation(rebuilt(equation.left), rebuilt(equation.right)) for equation in system.equations))
