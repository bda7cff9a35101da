"""Any equation, told one operation at a time, so that it can be read in only one way."""

from abc import ABC, abstractmethod
from fractions import Fraction

from ...algebra.expressions import Equation, Expression, Number, Power, Product, Sum, has_unknown

TWO = Number(Fraction(2))
_VERBS = {"+": "add", "-": "subtract", "*": "multiply by", "/": "divide by"}
_LABEL_LETTERS = "PQRSTUVW"


class Speller(ABC):
    """Spells out an equation in steps: "if you take 3, then add the number, you get 8".

    An operand with no short phrase is worked out in an earlier sentence, which gives it a label such as P.
    """

    def __init__(self) -> None:
        self.definitions: list[str] = []  # the sentences that give out labels
        self._labels_used = 0

    @abstractmethod
    def short_phrase(self, node: Expression) -> str | None:
        """Return a phrase that needs no brackets wherever it stands, or None when the expression has none."""

    def sentences(self, equation: Equation) -> list[str]:
        """Return the definitions of the labels that the equation needs, and then its statement."""
        self.definitions = []
        left, right = sorted((equation.left, equation.right), key=self._has_short_phrase)
        if self._has_short_phrase(left):
            statement = f"{self.short_phrase(left)} equals {self.short_phrase(right)}."
        else:
            steps = self.steps(left)
            outcome = self.short_phrase(right)
            if not outcome:
                outcome = f"the same as if you {self.steps(right)}"
            statement = f"if you {steps}, you get {outcome}."
        return [*self.definitions, statement]

    def steps(self, node: Expression) -> str:
        """Return the instructions that work out the expression, as in "take 3, then add the number"."""
        phrase = self.short_phrase(node)
        if phrase:
            return f"take {phrase}"
        if isinstance(node, Power):
            return self._power_steps(node)
        if isinstance(node, Sum):
            return self._operation_steps(list(node.terms))
        assert isinstance(node, Product)
        return self._operation_steps(list(node.factors))

    def exponent(self, node: Expression) -> str:
        """Return the words that follow "to the power"."""
        return self._operand(node)

    def label(self, node: Expression) -> str:
        """Define a new label for the expression and return it: P to W, then PP to WW, and so on."""
        steps = self.steps(node)
        laps, index = divmod(self._labels_used, len(_LABEL_LETTERS))
        label = _LABEL_LETTERS[index] * (laps + 1)
        self._labels_used += 1
        self.definitions.append(f"{steps}, and call the result {label}.")
        return label

    def _has_short_phrase(self, node: Expression) -> bool:
        return self.short_phrase(node) is not None

    def _operand(self, node: Expression) -> str:
        return self.short_phrase(node) or self.label(node)

    def _power_steps(self, node: Power) -> str:
        if has_unknown(node.exponent):
            return f"raise {self._operand(node.base)} to the power of {self.exponent(node.exponent)}"
        base_steps = self.steps(node.base)
        if node.exponent == TWO:
            return f"{base_steps}, then square the result"
        return f"{base_steps}, then raise the result to the power {self.exponent(node.exponent)}"

    def _operation_steps(self, parts: list[tuple[str, Expression]]) -> str:
        """Return the steps for the terms of a sum or the factors of a product, each with its operator."""

        def rank_as_start(index: int) -> tuple[bool, bool]:
            """Lower is better: starting from the most involved part leaves the fewest results to label."""
            operator, part = parts[index]
            return operator in "-/", self._has_short_phrase(part)

        start_index = min(range(len(parts)), key=rank_as_start)
        start_operator, start = parts.pop(start_index)
        steps = [self.steps(start)]
        if start_operator == "-":
            steps.append("change the sign")
        for operator, part in parts:
            steps.append(f"{_VERBS[operator]} {self._operand(part)}")
        return ", then ".join(steps)
