"""Any equation, told one operation at a time, so that it can be read in only one way."""

from collections.abc import Callable

from ...algebra.canonical import Leaf
from ...algebra.expressions import Equation, Expression, Number, Power, Product, Sum, Unknown

_VERBS = {"+": "add", "-": "subtract", "*": "multiply by", "/": "divide by"}
_LABELS = "PQRSTUVW"
_TWO = Number(2)  # type: ignore[arg-type]


class Speller:
    def __init__(self, name: Callable[[Leaf], str]) -> None:
        self.name, self.labelled = name, 0
        self.definitions: list[str] = []

    def sentences(self, equation: Equation) -> list[str]:
        self.definitions = []
        left, right = sorted((equation.left, equation.right), key=lambda side: self.simple(side) is not None)
        if self.simple(left):
            statement = f"{self.simple(left)} equals {self.simple(right)}."
        else:
            steps = self.steps(left)
            statement = f"if you {steps}, you get {self.simple(right) or f'the same as if you {self.steps(right)}'}."
        return [*self.definitions, statement]

    def simple(self, node: Expression) -> str | None:
        """A phrase that needs no brackets wherever it stands."""
        match node:
            case Number() | Unknown():
                return self.name(node)
            case Sum((("-", Number() | Unknown() as negated),)):
                name = self.name(negated)
                return f"the opposite of {name}" if name.startswith("the") else f"-{name}"
            case Power(Number() | Unknown() as base, exponent) if exponent == _TWO:
                return f"the square of {self.name(base)}"
            case Product((("*", Number() | Unknown() as first), (operator, second))):
                if operator == "/" and isinstance(second, Number | Unknown):
                    top, bottom = self.name(first), self.name(second)
                    return None if "the" in top + bottom or "." in top + bottom else f"{top}/{bottom}"
                if operator == "*" and isinstance(second, Number | Unknown | Power) and self.simple(second):
                    return f"the product of {self.name(first)} and {self.simple(second)}"
        return None

    def steps(self, node: Expression) -> str:
        if simple := self.simple(node):
            return f"take {simple}"
        if isinstance(node, Power):
            steps = self.steps(node.base)
            power = "square the result" if node.exponent == _TWO else None
            return f"{steps}, then {power or f'raise the result to the power {self.exponent(node.exponent)}'}"
        assert isinstance(node, Sum | Product)
        parts = list(node.terms if isinstance(node, Sum) else node.factors)
        # Starting from the most involved part leaves the fewest results to name.
        first = min(range(len(parts)), key=lambda at: (parts[at][0] in "-/", self.simple(parts[at][1]) is not None))
        sign, start = parts.pop(first)
        opening = [self.steps(start), *(["change the sign"] if sign == "-" else [])]
        return ", then ".join([*opening, *(f"{_VERBS[operator]} {self._operand(part)}" for operator, part in parts)])

    def exponent(self, node: Expression) -> str:
        return self._operand(node)

    def _operand(self, node: Expression) -> str:
        return self.simple(node) or self.label(node)

    def label(self, node: Expression) -> str:
        steps = self.steps(node)
        turn, letter = divmod(self.labelled, len(_LABELS))
        label, self.labelled = _LABELS[letter] * (turn + 1), self.labelled + 1
        self.definitions.append(f"{steps}, and call the result {label}.")
        return label
