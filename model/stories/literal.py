"""Any equations as a number puzzle. It gives one operation at a time, so that it can be read in only one way."""

from collections.abc import Callable, Sequence

from ..algebra import Solution, System
from ..algebra.canonical import Leaf
from ..algebra.expressions import Equation, Expression, Number, Power, Product, Sum, Unknown, decimal_text
from ..text.number_words import in_words

ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_VERBS = {"+": "add", "-": "subtract", "*": "multiply by", "/": "divide by"}
_LABELS = "PQRSTUVW"
_TWO = Number(2)  # type: ignore[arg-type]


def number_puzzle(system: System, solutions: list[Solution]) -> tuple[str, str]:
    """The text and its answer."""
    unknowns, several = system.unknowns, len(solutions) > 1
    if len(unknowns) == 1:
        names, opening = ["the number"], "I am thinking of a number."
        question = "Find every number that I could be thinking of." if several else "What is the number?"
    else:
        names = [f"the {ordinal} number" for ordinal in ORDINALS]
        names += [f"the number in place {place + 1}" for place in range(len(names), len(unknowns))]
        opening = f"I am thinking of {in_words(len(unknowns))} numbers."
        question = "Find every possibility for the numbers." if several else "What are the numbers, in order?"
    speller = Speller(lambda it: decimal_text(it.value) if isinstance(it, Number) else names[unknowns.index(it.name)])
    sentences = [sentence for equation in system.equations for sentence in speller.sentences(equation)]
    answers = [listed([solution[name].text for name in unknowns]) for solution in solutions]
    text = " ".join([opening, *(sentence[0].upper() + sentence[1:] for sentence in sentences), question])
    return text, (" or " if len(unknowns) == 1 else "; or ").join(answers)


def listed(phrases: Sequence[str]) -> str:
    return f"{', '.join(phrases[:-1])} and {phrases[-1]}" if len(phrases) > 1 else phrases[0]


class Speller:
    def __init__(self, name: Callable[[Leaf], str]) -> None:
        self.name, self.labelled = name, 0
        self.definitions: list[str] = []

    def sentences(self, equation: Equation) -> list[str]:
        self.definitions = []
        left, right = sorted((equation.left, equation.right), key=lambda side: self._simple(side) is not None)
        if self._simple(left):
            statement = f"{self._simple(left)} equals {self._simple(right)}."
        else:
            steps = self._steps(left)
            statement = f"if you {steps}, you get {self._simple(right) or f'the same as if you {self._steps(right)}'}."
        return [*self.definitions, statement]

    def _simple(self, node: Expression) -> str | None:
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
                if operator == "*" and isinstance(second, Number | Unknown | Power) and self._simple(second):
                    return f"the product of {self.name(first)} and {self._simple(second)}"
        return None

    def _steps(self, node: Expression) -> str:
        if simple := self._simple(node):
            return f"take {simple}"
        if isinstance(node, Power):
            steps = self._steps(node.base)
            power = "square the result" if node.exponent == _TWO else None
            return f"{steps}, then {power or f'raise the result to the power {self._operand(node.exponent)}'}"
        assert isinstance(node, Sum | Product)
        parts = list(node.terms if isinstance(node, Sum) else node.factors)
        # Starting from the most involved part leaves the fewest results to name.
        first = min(range(len(parts)), key=lambda at: (parts[at][0] in "-/", self._simple(parts[at][1]) is not None))
        sign, start = parts.pop(first)
        opening = [self._steps(start), *(["change the sign"] if sign == "-" else [])]
        return ", then ".join([*opening, *(f"{_VERBS[operator]} {self._operand(part)}" for operator, part in parts)])

    def _operand(self, node: Expression) -> str:
        if simple := self._simple(node):
            return simple
        steps = self._steps(node)
        turn, letter = divmod(self.labelled, len(_LABELS))
        label, self.labelled = _LABELS[letter] * (turn + 1), self.labelled + 1
        self.definitions.append(f"{steps}, and call the result {label}.")
        return label
