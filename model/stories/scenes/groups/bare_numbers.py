"""Equations in a scene about numbers without a unit, which can tell any equation: if need be, step by step."""

from ....algebra.canonical import Leaf
from ....algebra.expressions import Equation, Expression, Number, Power, Product, Sum, Unknown, decimal_text
from ...puzzles.steps import TWO, Speller
from ..telling import Unfit
from .kinds import Kinds
from .wording import noun_phrase


class BareNumberTeller(Speller):
    """States the equations of one story. Its labels, such as P and Q, run on from one equation to the next."""

    def __init__(self, kinds: Kinds) -> None:
        super().__init__()
        self.kinds = kinds
        self.telling = kinds.telling

    def say_equation(self, left: Expression, right: Expression) -> None:
        """Say that the sides are equal: in one sentence if both have a clear phrase, and otherwise in steps."""
        has_unknown_on_left = len(self.telling.unknowns_in(left)) > 0
        equation = Equation(left, right) if has_unknown_on_left else Equation(right, left)
        try:
            subject = noun_phrase(self.kinds, equation.left)
            outcome = noun_phrase(self.kinds, equation.right)
            self.telling.say("is", P=subject, Q=outcome)
        except Unfit:
            self.telling.sentences.extend(self.sentences(equation))

    def short_phrase(self, node: Expression) -> str | None:
        match node:
            case Number() | Unknown():
                return self._name(node)
            case Sum((("-", Number() | Unknown() as negated),)):
                name = self._name(negated)
                return f"the opposite of {name}" if name.startswith("the") else f"-{name}"
            case Power(Number() | Unknown() as base, exponent) if exponent == TWO:
                return f"the square of {self._name(base)}"
            case Product((("*", Number() | Unknown() as top), ("/", Number() | Unknown() as bottom))):
                fraction = f"{self._name(top)}/{self._name(bottom)}"
                has_words_or_decimals = "the" in fraction or "." in fraction
                return None if has_words_or_decimals else fraction
            case Product((("*", Number() | Unknown() as first), ("*", Number() | Unknown() | Power() as second))):
                if self.short_phrase(second):
                    return f"the product of {self._name(first)} and {self.short_phrase(second)}"
        return None

    def _name(self, leaf: Leaf) -> str:
        if isinstance(leaf, Number):
            return decimal_text(leaf.value)  # only in an exponent: any other number is a slot
        if self.telling.is_unknown(leaf):
            return self.kinds.name(leaf)
        return self.telling.mention(leaf, "change")
