"""The terms of a sum and the factors of a product, each with the operator before it."""

from .expressions import Expression, Product, Sum

INVERSES = {"+": "-", "-": "+", "*": "/", "/": "*"}

Part = tuple[str, Expression]


def parts_of(node: Expression) -> tuple[Part, ...]:
    """Return a sum's terms or a product's factors. Any other expression has none."""
    if isinstance(node, Sum):
        return node.terms
    if isinstance(node, Product):
        return node.factors
    return ()


def terms_of(node: Expression) -> tuple[Part, ...]:
    return node.terms if isinstance(node, Sum) else (("+", node),)


def factors_of(node: Expression) -> tuple[Part, ...]:
    return node.factors if isinstance(node, Product) else (("*", node),)
