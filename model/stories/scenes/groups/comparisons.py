"""Sentences that give one kind's amount, by itself or in terms of other kinds."""

from ....algebra.expressions import Expression
from ..telling import Telling, Unfit, split_product, terms_of
from .kinds import Kind, Kinds
from .wording import noun_phrase


def say_comparison(kinds: Kinds, amount: Expression, formula: Expression) -> None:
    """Say that the amount equals the formula, as in "there are 5 more chairs than stools"."""
    telling = kinds.telling
    kind = kinds.of(amount)
    if telling.is_slot(formula):
        telling.say("known", A=kind, N=telling.mention(formula, "amount"))
    elif telling.is_unknown(formula):
        telling.say("same", A=kind, B=kinds.of(formula))
    elif _is_unknown_and_offset(telling, formula):
        base, offset = sorted(terms_of(formula), key=lambda term: telling.is_slot(term.node))
        key = "more" if offset.sign == "+" else "less"
        telling.say(key, A=kind, B=kinds.of(base.node), N=telling.mention(offset.node, "change"))
    elif _is_multiple_of_unknown(telling, formula):
        (factor, unknown), _ = split_product(formula)
        telling.say("times", A=kind, B=kinds.of(unknown), TIMES=telling.mention(factor, "factor", form="times"))
    elif telling.unknowns_in(formula):
        telling.say("is", P=kinds.name(amount), Q=noun_phrase(kinds, formula))
    else:
        raise Unfit


def _is_unknown_and_offset(telling: Telling, formula: Expression) -> bool:
    """Return whether the formula is like x + 5, 5 + x or x - 5."""
    terms = terms_of(formula)
    if len(terms) != 2:
        return False
    base, offset = sorted(terms, key=lambda term: telling.is_slot(term.node))
    return base.sign == "+" and telling.is_unknown(base.node) and telling.is_slot(offset.node)


def _is_multiple_of_unknown(telling: Telling, formula: Expression) -> bool:
    """Return whether the formula is like 3*x, with a factor above 1."""
    factors, divisors = split_product(formula)
    if len(factors) != 2 or divisors:
        return False
    return telling.is_unknown(factors[1]) and telling.value(factors[0]) > 1


def say_total(kinds: Kinds, members: list[Kind], total: Expression) -> None:
    """Say that the members' amounts add up to this slot."""
    number = kinds.telling.mention(total, "total")
    kinds.telling.say("total", LIST=kinds.listing("member", members), N=number)


def introduce(kinds: Kinds, amounts: list[Expression]) -> list[Kind]:
    """Return the kinds with these amounts. A new amount that is no unknown is first explained in a sentence."""
    members = []
    for amount in amounts:
        if amount not in kinds.by_amount and not kinds.telling.is_unknown(amount):
            _explain(kinds, amount)
        members.append(kinds.of(amount))
    return members


def _explain(kinds: Kinds, amount: Expression) -> None:
    """Say what a new kind's amount is. One like 20 - x is explained by the total of 20 that it makes with x."""
    telling = kinds.telling
    terms = terms_of(amount)
    signs = [term.sign for term in terms]
    if signs != ["+", "-"] or not telling.is_slot(terms[0].node):
        say_comparison(kinds, amount=amount, formula=amount)
        return

    total, rest = terms
    if not telling.is_unknown(rest.node):
        raise Unfit
    say_total(kinds, members=[kinds.of(rest.node), kinds.of(amount)], total=total.node)
