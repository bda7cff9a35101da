"""What a run of events keeps track of: whom it is about, and what the unknown stands for."""

from typing import Any

from ....algebra.expressions import Expression, Product, Sum, Unknown
from ..telling import Telling, Unfit, are_leaves, split_product, terms_of

_REPEATABLE_ROLES = ("start", "time")


class Chain:
    """A run of events in the making.

    `role` is what the unknown stands for, once it has come up: the "start" or the "end", a "change", a "count" of
    lots, their "rate", a number of "shares", or a "time". `fields` are filled into every sentence, and
    `question_fields` are those of the sentence in which the unknown first came up.
    """

    def __init__(self, telling: Telling, unknown: Unknown) -> None:
        self.telling = telling
        self.unknown = unknown
        self.role: str | None = None
        self.fields: dict[str, Any] = {"one": telling.words["who"]}
        self.question_fields: dict[str, Any] = {}

    def cast_unknown(self, role: str, quantity: str, **fields: Any) -> None:
        """Give the unknown its role, as that kind of quantity. Only a start or a time can come up twice."""
        if self.role is not None and (role != self.role or role not in _REPEATABLE_ROLES):
            raise Unfit
        self.telling.require(self.unknown, quantity)
        if self.role is None:
            self.role = role
            self.question_fields = self.fields | fields

    def say(self, key: str, **fields: Any) -> None:
        self.telling.say(key, **self.fields, **fields)

    def mention_amount(self, node: Expression, quantity: str) -> str:
        """Return a slot, or the negative of one, with the scene's unit."""
        telling = self.telling
        if not isinstance(node, Sum):
            return telling.mention_amount(node, quantity)
        telling.require(node, quantity)
        _, negated = node.terms[0]
        return telling.phrase("amount", N="-" + telling.mention(negated, "change"))

    def is_plain(self, node: Expression) -> bool:
        """Return whether nothing happens in the expression: it is the unknown, a slot, or the negative of a slot."""
        if isinstance(node, Sum) and len(node.terms) == 1:
            _, negated = node.terms[0]
            return self.telling.is_slot(negated)
        return isinstance(node, Unknown)

    def unknown_repeats(self) -> bool:
        """Return whether the unknown occurs more than once in the equation."""
        (equation,) = self.telling.equations
        occurrences = self.telling.unknowns_in(equation.left) + self.telling.unknowns_in(equation.right)
        return len(occurrences) > 1

    def is_timed(self, term: Expression, side: Expression) -> bool:
        """Return whether to tell this term of the side as so much each week, with the unknown as the weeks.

        An unknown that repeats must be the time wherever it occurs. For one that doesn't, it is a matter of chance.
        """
        telling = self.telling
        is_rate = isinstance(term, Product) and is_single_event(term) and len(telling.unknowns_in(term)) == 1
        if not is_rate or self.role == "start" or not telling.can_say("ask_time"):
            return False
        if self.unknown_repeats():
            return True
        if telling.value(self.unknown).denominator != 1:
            return False
        for _, other_term in terms_of(side):
            if not isinstance(other_term, Unknown) and not telling.unknowns_in(other_term):
                return False
        return telling.choose("timed", (True, False, False))


def is_single_event(term: Expression) -> bool:
    """Return whether one sentence can add or remove the term: it is one amount, or a count of equal amounts."""
    factors, divisors = split_product(term)
    return len(factors) <= 2 and are_leaves(factors) and not divisors
