"""An equation between sums, as a total of things, as lots of priced things, or as a weighted sum."""

from dataclasses import dataclass
from typing import Any

from ....algebra.expressions import Expression, Product
from ....text.english import listed
from ..telling import Telling, Unfit, split_product, terms_of
from .comparisons import introduce, say_total
from .kinds import Kind, Kinds


@dataclass(frozen=True)
class _Item:
    """A term that holds an unknown: `amount`, times the slot `weight` if it has one."""

    weight: Expression | None
    amount: Expression

    @property
    def product(self) -> Expression:
        if self.weight is None:
            return self.amount
        return Product((("*", self.weight), ("*", self.amount)))


@dataclass(frozen=True)
class _Constant:
    slot: Expression
    is_added: bool


@dataclass(frozen=True)
class _Balance:
    """An equation with its terms moved, so that the items on the left equal those on the right and the constants."""

    left: list[_Item]
    right: list[_Item]
    constants: list[_Constant]

    def flipped(self) -> "_Balance":
        """Return the same equation with the items' sides exchanged."""
        constants = [_Constant(constant.slot, is_added=not constant.is_added) for constant in self.constants]
        return _Balance(left=self.right, right=self.left, constants=constants)


def say_sum(kinds: Kinds, left: Expression, right: Expression) -> None:
    """Say that the two sides are equal, in whichever way the scene can tell a sum of their terms."""
    telling = kinds.telling
    balance = _tellable_balance(telling, left=left, right=right)
    items = balance.left + balance.right
    has_weights = any(item.weight is not None for item in items)
    # In x + 2*x = 36, a whole is split into parts: 2*x is then another kind's amount, and 2 is not a weight.
    is_split = len(telling.task.unknowns) == 1 and any(item.weight is None for item in items)

    suits_lots = has_weights or not balance.right
    if is_split and not all(telling.is_unknown(item.amount) for item in items):
        suits_lots = False

    if suits_lots and telling.can_say("item"):
        _say_lots(kinds, balance)
    elif is_split or not has_weights:
        _say_plain_sum(kinds, balance)
    elif telling.can_say("each"):
        _say_weighted_sum(kinds, balance)
    else:
        raise Unfit


def _tellable_balance(telling: Telling, left: Expression, right: Expression) -> _Balance:
    """Return the equation in a form that a sentence can have, or raise Unfit.

    There are at least two items, and some are on the left. They equal other items, perhaps plus a constant, or else
    a constant, perhaps plus or minus a second one.
    """
    balance = _collect_terms(telling, left=left, right=right)
    if not balance.left:
        balance = balance.flipped()
    elif balance.right and len(balance.constants) == 1 and not balance.constants[0].is_added:
        balance = balance.flipped()  # "5 less than" turns into "5 more than"

    allowed_constant_counts = (0, 1) if balance.right else (1, 2)
    if len(balance.left) + len(balance.right) < 2 or len(balance.constants) not in allowed_constant_counts:
        raise Unfit
    if telling.is_slot(right):
        balance.constants.sort(key=lambda constant: constant.slot != right)  # the stated total goes first
    if balance.constants and not balance.constants[0].is_added:
        raise Unfit
    return balance


def _collect_terms(telling: Telling, left: Expression, right: Expression) -> _Balance:
    """Move each item to the side on which it is added, and each constant to the right."""
    balance = _Balance(left=[], right=[], constants=[])
    for side, sign_on_left in ((left, "+"), (right, "-")):
        for term in terms_of(side):
            adds_to_left = term.sign == sign_on_left
            if telling.is_slot(term.node):
                balance.constants.append(_Constant(term.node, is_added=not adds_to_left))
            elif adds_to_left:
                balance.left.append(_as_item(telling, term.node))
            else:
                balance.right.append(_as_item(telling, term.node))
    return balance


def _as_item(telling: Telling, term: Expression) -> _Item:
    if not telling.unknowns_in(term):
        raise Unfit
    factors, divisors = split_product(term)
    if len(factors) == 2 and not divisors:
        first, second = factors
        if telling.is_slot(first):
            return _Item(weight=first, amount=second)
        if telling.is_slot(second):
            return _Item(weight=second, amount=first)
    return _Item(weight=None, amount=term)


def _refuse_repeats(amounts: list[Expression]) -> None:
    """Raise Unfit if one sentence would have to list a kind twice."""
    if len(set(amounts)) < len(amounts):
        raise Unfit


def _introduce_items(kinds: Kinds, items: list[_Item]) -> list[Kind]:
    amounts = [item.amount for item in items]
    _refuse_repeats(amounts)
    return introduce(kinds, amounts)


def _say_plain_sum(kinds: Kinds, balance: _Balance) -> None:
    """Tell each whole term as the amount of one kind, as in "there are 20 chairs and stools in all"."""
    telling = kinds.telling
    left_amounts = [item.product for item in balance.left]
    right_amounts = [item.product for item in balance.right]
    _refuse_repeats(left_amounts + right_amounts)
    left_amounts.sort(key=lambda amount: not telling.is_unknown(amount))

    # A second constant is the known amount of one more kind on the left.
    for constant in balance.constants[1:]:
        if constant.is_added:
            raise Unfit
        left_amounts.append(constant.slot)

    left_kinds = introduce(kinds, left_amounts)
    right_kinds = introduce(kinds, right_amounts)
    if not right_kinds:
        say_total(kinds, members=left_kinds, total=balance.constants[0].slot)
    elif balance.constants and len(left_kinds) == 1 and len(right_kinds) == 1:
        difference = telling.mention(balance.constants[0].slot, "change")
        telling.say("more", A=left_kinds[0], B=right_kinds[0], N=difference)
    else:
        left_phrase = _sum_of_names(kinds, left_amounts)
        right_phrase = _sum_of_names(kinds, right_amounts)
        if balance.constants:
            difference = telling.mention_amount(balance.constants[0].slot, "change")
            right_phrase = telling.phrase("more_than", N=difference, P=right_phrase)
        telling.say("is", P=left_phrase, Q=right_phrase)


def _sum_of_names(kinds: Kinds, amounts: list[Expression]) -> str:
    names = [kinds.name(amount) for amount in amounts]
    if len(names) == 1:
        return names[0]
    return f"the sum of {listed(names)}"


def _say_lots(kinds: Kinds, balance: _Balance) -> None:
    """Tell the weights as counts and the unknowns as measures, as in "3 sandwiches and 2 salads cost $31"."""
    left_list = _list_lots(kinds, balance.left)
    right_list = _list_lots(kinds, balance.right) if balance.right else ""
    _say_outcome(kinds.telling, balance, key="bundle", quantity="total", LIST=left_list, OTHERS=right_list)


def _list_lots(kinds: Kinds, items: list[_Item]) -> str:
    telling = kinds.telling
    members = _introduce_items(kinds, items)
    phrases = []
    for item, kind in zip(items, members, strict=True):
        if item.weight is None:
            phrases.append(telling.phrase("member", A=kind))
        else:
            phrases.append(telling.phrase("item", A=kind, N=telling.mention(item.weight, "count")))
    return listed(phrases)


def _say_weighted_sum(kinds: Kinds, balance: _Balance) -> None:
    """Tell the unknowns as counts and the weights as measures, as in "each chair takes 3 hours", and then the total."""
    telling = kinds.telling
    items = balance.left + balance.right
    members = _introduce_items(kinds, items)
    measure = telling.next_word("measure")
    weights = _mention_weights(telling, items=items, measure=measure)

    phrases = []
    for kind, weight in zip(members, weights, strict=True):
        phrases.append(telling.phrase("each", A=kind, N=weight, measure=measure))
    telling.say("measures", LIST=listed(phrases), measure=measure)

    left_count = len(balance.left)
    left_list = kinds.listing("all_of", members[:left_count])
    right_list = kinds.listing("all_of", members[left_count:]) if balance.right else ""
    quantity = measure["range"] + "_total"
    _say_outcome(
        telling, balance, key="weighted", quantity=quantity, LIST=left_list, OTHERS=right_list, measure=measure
    )


def _mention_weights(telling: Telling, items: list[_Item], measure: dict[str, str]) -> list[str]:
    """Return each item's weight as that measure. An item without one weighs 1, if that is believable."""
    quantity = measure["range"]
    low, high, *_ = telling.scene.ranges[quantity]
    weights = []
    for item in items:
        if item.weight is not None:
            weights.append(telling.mention(item.weight, quantity, form=measure.get("form", "")))
        elif low <= 1 <= high:
            weights.append("1")
        else:
            raise Unfit
    return weights


def _say_outcome(telling: Telling, balance: _Balance, key: str, quantity: str, **fields: Any) -> None:
    """Say what the items on the left come to, in the variant of the sentence `key` that suits the right side."""
    for field_name, constant in zip(("N", "M"), balance.constants, strict=False):
        fields[field_name] = telling.mention(constant.slot, quantity)
    if balance.right:
        key += "_more" if balance.constants else "_same"
    elif len(balance.constants) == 2:
        key += "_reduced" if balance.constants[1].is_added else "_raised"
    telling.say(key, **fields)
