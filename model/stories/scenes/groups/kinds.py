"""The kinds of thing that a story is about, such as balcony tickets and floor tickets."""

from collections.abc import Iterable
from typing import Any

from ....algebra.expressions import Expression
from ....text.english import listed
from ..telling import Telling, Unfit

Kind = Any  # an entry of the scene's word list `kind`, such as {one: chair, many: chairs}

_MAX_KINDS = 4


class Kinds:
    """Gives each amount in a story a kind of thing to be the amount of.

    Each unknown is such an amount. So is a bracket or a multiple, where the story needs it to be.
    """

    def __init__(self, telling: Telling) -> None:
        self.telling = telling
        self.by_amount: dict[Expression, Kind] = {}
        self.are_bare_numbers = telling.can_say("bare")  # as in "Amara is thinking of two numbers"
        self.is_one_bare_number = self.are_bare_numbers and len(telling.task.unknowns) == 1

    def of(self, amount: Expression) -> Kind:
        """Return the kind that has this amount. An amount that is new to the story gets a new kind."""
        if amount in self.by_amount:
            return self.by_amount[amount]
        if len(self.by_amount) == _MAX_KINDS:
            raise Unfit

        telling = self.telling
        telling.require(amount, "positive" if telling.task.number_kind == "roots" else "amount")
        if self.are_bare_numbers:
            in_order = telling.scene.words["kind"]  # the first number, the second, and so on
            self.by_amount[amount] = in_order[len(self.by_amount)]
        else:
            self.by_amount[amount] = telling.next_word("kind")
        return self.by_amount[amount]

    def name(self, amount: Expression) -> str:
        """Return what the story calls this amount, such as "the number of chairs"."""
        key = "bare" if self.is_one_bare_number else "name"
        return self.telling.phrase(key, A=self.of(amount))

    def listing(self, key: str, members: Iterable[Kind]) -> str:
        """Return the scene's phrase with that key for each member, joined as in "chairs, stools and tables"."""
        phrases = []
        for kind in members:
            phrases.append(self.telling.phrase(key, A=kind))
        return listed(phrases)
