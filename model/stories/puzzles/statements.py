"""An equation as the sentences of a number puzzle."""

from collections.abc import Mapping, Sequence

from ...algebra.expressions import Equation, Expression, Number, Product, Sum, Unknown
from .operands import numeral, product_of, split, sum_of
from .phrasing import Phraser
from .steps import Speller


class StatementWriter(Speller):
    """States equations in a textbook's words where those are clear, and otherwise step by step."""

    def __init__(self, names: Mapping[Unknown, str]) -> None:
        super().__init__()
        self._phraser = Phraser(names)

    def short_phrase(self, node: Expression) -> str | None:
        return self._phraser.phrase(node)

    def exponent(self, node: Expression) -> str:
        """Return a number, a name or a label, but no phrase: "to the power 2 more than x" has two readings."""
        if numeral(node) or isinstance(node, Unknown):
            return super().exponent(node)
        return self.label(node)

    def sentences(self, equation: Equation) -> list[str]:
        clause = self.clause(equation)
        if clause:
            return [f"{clause}."]
        return super().sentences(equation)

    def clause(self, equation: Equation) -> str | None:
        """Return the equation as one clause, or None when it has no clear one.

        It is the first wording with the fewest of "the difference of", which leaves an order to convention.
        """
        left, right = sorted((equation.left, equation.right), key=self._rank_as_subject)
        wordings = []
        equality = self._equality(left, right)
        if equality:
            wordings.append(equality)
        for side, outcome in ((left, right), (right, left)):
            if isinstance(side, Sum) or not equality:
                operation = self._operation(side, outcome)
                if operation:
                    wordings.append(operation)
        if not wordings:
            return None
        return min(wordings, key=lambda wording: wording.count("difference"))

    def about_all(self, equation: Equation, members: Sequence[Unknown], subject: str) -> str | None:
        """Return a sentence such as "the sum of three numbers is 49.", where `subject` is "three numbers".

        There is none unless one side is just the sum or the product of all the members.
        """
        for side, other_side in ((equation.left, equation.right), (equation.right, equation.left)):
            if not isinstance(side, Sum | Product):
                continue
            direct, inverse = split(side)
            if inverse or len(direct) != len(members) or set(direct) != set(members):
                continue
            outcome = self.short_phrase(other_side)
            if outcome:
                operation = "sum" if isinstance(side, Sum) else "product"
                return f"the {operation} of {subject} is {outcome}."
        return None

    def _rank_as_subject(self, side: Expression) -> tuple[bool, bool, bool]:
        """Rank a side, lower being better: a sentence starts badly with a digit, and best with an unknown."""
        phrase = self.short_phrase(side)
        is_number = numeral(side) is not None
        starts_with_digit = phrase is not None and phrase[0].isdigit()
        return is_number, starts_with_digit, not isinstance(side, Unknown)

    def _equality(self, left: Expression, right: Expression) -> str | None:
        """Return a clause such as "twice the number is 8"."""
        subject = self.short_phrase(left)
        outcome = self.short_phrase(right)
        if not subject or not outcome:
            return None
        verb = "is equal to" if isinstance(right, Unknown) else "is"
        return f"{subject} {verb} {outcome}"

    def _operation(self, side: Expression, outcome: Expression) -> str | None:
        """Return a clause about the side's last operation, such as "when 3 is added to the number, the result is 8"."""
        if not isinstance(side, Sum | Product) or numeral(side):
            return None
        direct, inverse = split(side)
        if not direct or len(direct) + len(inverse) < 2:
            return None

        combine = sum_of if isinstance(side, Sum) else product_of
        if inverse:
            first = self.short_phrase(combine(direct))
            second = self.short_phrase(combine(inverse))
        else:
            first = self.short_phrase(combine(direct[:-1]))
            second = self.short_phrase(direct[-1])
        result = self.short_phrase(outcome)
        if not first or not second or not result:
            return None

        if isinstance(side, Product):
            verb = "divided by" if inverse else "multiplied by"
            return f"when {first} is {verb} {second}, the result is {result}"
        if inverse and isinstance(outcome, Number) and outcome.value != 0:
            return f"{first} exceeds {second} by {result}"
        verb = "subtracted from" if inverse else "added to"
        return f"when {second} is {verb} {first}, the result is {result}"
