"""An expression as events: a sum as gains and losses, and a product as equal lots, growth and sharing."""

from fractions import Fraction
from typing import Any

from ....algebra.expressions import Expression, Product, Sum, Unknown
from ..telling import Term, Unfit, are_leaves, split_product, terms_of
from .chain import Chain, is_single_event


def tell_events(chain: Chain, node: Expression, may_be_timed: bool = False) -> None:
    """Add the sentences after which the amount is this expression.

    With `may_be_timed`, a term such as 5*x may become "5 each week". That works only at the end of the events.
    """
    telling = chain.telling
    if telling.is_unknown(node):
        key = "start_some" if chain.role is None else "start_same"
        chain.cast_unknown(role="start", quantity="amount")
        chain.say(key)
    elif chain.is_plain(node):
        chain.say("start", AMOUNT=chain.mention_amount(node, "amount"))
    elif isinstance(node, Sum):
        _tell_sum(chain, node, may_be_timed=may_be_timed)
    elif isinstance(node, Product):
        _tell_product(chain, node, may_be_timed=may_be_timed)
    else:
        raise Unfit
    telling.require(node, "amount")


def _tell_sum(chain: Chain, node: Sum, may_be_timed: bool) -> None:
    """Tell one term as the starting amount, and each other term as a gain or a loss."""
    telling = chain.telling

    def is_timed(term: Term) -> bool:
        return may_be_timed and chain.is_timed(term.node, side=node)

    start = _starting_term(chain, node)
    if start.sign == "-" and not telling.is_slot(start.node):
        raise Unfit
    starting_amount = start.node if start.sign == "+" else Sum((start,))
    tell_events(chain, starting_amount, may_be_timed=is_timed(start))

    changes = terms_of(node)
    changes.remove(start)
    if is_timed(start) and not all(is_timed(change) for change in changes):
        raise Unfit  # a single event after "each week" would have no clear place in time
    changes.sort(key=is_timed)

    told = [start]
    for change in changes:
        _tell_change(chain, change, follows_unknown=telling.is_unknown(start.node), is_timed=is_timed(change))
        told.append(change)
        telling.require(Sum(tuple(told)), "amount")


def _starting_term(chain: Chain, node: Sum) -> Term:
    telling = chain.telling
    unknown_repeats = len(telling.unknowns_in(node)) > 1
    prefers_unknown = unknown_repeats or chain.role == "start" or telling.choose("unknown starts", (True, True, False))

    def fitness(term: Term) -> tuple[bool, ...]:
        """Higher is better, and an earlier reason outweighs the later ones."""
        is_unknown = telling.is_unknown(term.node)
        return (
            term.sign == "+",
            is_unknown and unknown_repeats,  # the other terms can then be parts of the starting amount
            not is_single_event(term.node),  # such a term can't be told later
            isinstance(term.node, Unknown),
            is_unknown == prefers_unknown,
        )

    return max(terms_of(node), key=fitness)


def _tell_change(chain: Chain, change: Term, follows_unknown: bool, is_timed: bool) -> None:
    """Tell one gain or loss. `follows_unknown` says that the starting amount was the unknown."""
    telling = chain.telling
    direction = "gain" if change.sign == "+" else "loss"
    factors, divisors = split_product(change.node)
    coefficients = [factor for factor in factors if not telling.is_unknown(factor)]
    has_one_unknown = len(factors) - len(coefficients) == 1

    if follows_unknown and has_one_unknown and len(coefficients) <= 1 and len(divisors) <= 1:
        chain.cast_unknown(role="start", quantity="amount")
        telling.require(change.node, "change")
        part = _part_of_start(chain, coefficients=coefficients, divisors=divisors)
        chain.say("change_part", verb=telling.next_word(direction), PART=part)
    elif not is_single_event(change.node):
        raise Unfit
    elif is_timed:
        chain.cast_unknown(role="time", quantity="count")
        verb = telling.next_word(direction)
        chain.say("change_timed", verb=verb, AMOUNT=chain.mention_amount(coefficients[0], "rate"))
    elif len(factors) == 2:
        _tell_lots(chain, key="change_lots", factors=factors, verb=telling.next_word(f"{direction}_lots"))
    elif telling.is_slot(change.node):
        verb = telling.next_word(direction)
        chain.say("change", verb=verb, AMOUNT=chain.mention_amount(change.node, "change"))
    else:
        verb = telling.next_word(direction)
        chain.cast_unknown(role="change", quantity="change", verb=verb)
        chain.say("change_some", verb=verb)


def _part_of_start(chain: Chain, coefficients: list[Expression], divisors: list[Expression]) -> str:
    """Return the words before "the original amount", such as "1/4 of" or "twice". Each list has at most one item."""
    telling = chain.telling
    coefficient = coefficients[0] if coefficients else None
    if divisors:
        return telling.mention_share(top=coefficient, bottom=divisors[0]) + " of"
    if coefficient is None:
        raise Unfit
    if telling.value(coefficient) < 1:
        return telling.mention_share(top=coefficient, bottom=None) + " of"
    return telling.mention(coefficient, "times", form="times")


def _tell_lots(chain: Chain, key: str, factors: list[Expression], verb: Any) -> None:
    """Tell two factors as a count of equal amounts, such as "3 packs of 12 stamps each"."""
    telling = chain.telling

    def rank_as_count(factor: Expression) -> tuple[bool, Fraction]:
        """Lower is better: a count is whole, and is usually the smaller number."""
        value = telling.value(factor)
        return value.denominator != 1, value

    count, rate = sorted(factors, key=rank_as_count)
    has_unknown = telling.is_unknown(count) or telling.is_unknown(rate)
    if has_unknown and telling.value(rate).denominator == 1:
        count, rate = telling.choose("counted", [(count, rate), (rate, count)])

    if telling.is_unknown(count):
        chain.cast_unknown(role="count", quantity="count", verb=verb)
    if telling.is_unknown(rate):
        chain.cast_unknown(role="rate", quantity="rate", verb=verb)
        chain.say(f"{key}_some", verb=verb, COUNT=telling.mention(count, "count"))
    else:
        how_many = "some" if telling.is_unknown(count) else telling.mention(count, "count")
        chain.say(key, verb=verb, COUNT=how_many, AMOUNT=chain.mention_amount(rate, "rate"))


def _tell_product(chain: Chain, node: Product, may_be_timed: bool) -> None:
    """Tell a starting amount, which each further factor then scales and each divisor shares out."""
    telling = chain.telling

    def rank_as_start(factor: Expression) -> tuple[bool, bool, Fraction]:
        """Lower is better: a bracket, then the unknown, then the largest number."""
        return isinstance(factor, Unknown), not telling.is_unknown(factor), -telling.value(factor)

    factors, divisors = split_product(node)
    factors.sort(key=rank_as_start)

    if may_be_timed and chain.is_timed(node, side=node):
        chain.cast_unknown(role="time", quantity="count")
        verb = telling.next_word("gain")
        chain.say("start_timed", verb=verb, AMOUNT=chain.mention_amount(factors[1], "rate"))
        return

    if _keeps_share(chain, factors=factors, divisors=divisors):
        start, top = factors
        tell_events(chain, start)
        told = [("*", start), ("*", top)]
        bottom = None
        if telling.value(top) >= 1:
            bottom = divisors.pop(0)
            told.append(("/", bottom))
        chain.say("keep_part", PART=telling.mention_share(top=top, bottom=bottom))
        telling.require(Product(tuple(told)), "amount")
    else:
        told = _tell_factors(chain, factors)

    for divisor in divisors:
        told.append(("/", divisor))
        telling.require(Product(tuple(told)), "amount")
        if telling.is_unknown(divisor):
            chain.cast_unknown(role="shares", quantity="count")
            chain.say("share", COUNT="several")
        else:
            chain.say("share", COUNT=telling.mention(divisor, "count"))


def _keeps_share(chain: Chain, factors: list[Expression], divisors: list[Expression]) -> bool:
    """Return whether the product is a percent of its first factor, as in x*0.4, or a fraction of it, as in x*2/5."""
    if len(factors) != 2:
        return False
    top = chain.telling.value(factors[1])
    if top < 1:
        return True
    return len(divisors) == 1 and are_leaves(factors) and top < chain.telling.value(divisors[0])


def _tell_factors(chain: Chain, factors: list[Expression]) -> list[tuple[str, Expression]]:
    """Tell a starting amount and how many times it grows. Return the factors, each with its operator."""
    telling = chain.telling
    can_be_lots = len(factors) > 1 and are_leaves(factors) and not chain.unknown_repeats()
    if can_be_lots and telling.can_say("start_lots"):
        _tell_lots(chain, key="start_lots", factors=factors[:2], verb=telling.next_word("gain_lots"))
        told = [("*", factors[0]), ("*", factors[1])]
    else:
        tell_events(chain, factors[0])
        told = [("*", factors[0])]

    for factor in factors[len(told) :]:
        chain.say("times", TIMES=telling.mention(factor, "times", form="times"))
        told.append(("*", factor))
        telling.require(Product(tuple(told)), "amount")
    return told
