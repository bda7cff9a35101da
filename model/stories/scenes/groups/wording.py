"""Short expressions as noun phrases, such as "5 more than twice the price of a pen".

A phrase that could be read in two ways is refused. So "the sum of ..." may stand only at the end of a longer phrase,
which the functions here call `is_last`.
"""

from ....algebra.expressions import Expression, Power, Product, Sum, Unknown
from ....text.english import listed
from ...puzzles.steps import TWO
from ..telling import Term, Unfit, are_leaves, split_product, terms_of
from .kinds import Kinds

_SMALL_DIVISOR_LIMIT = 11  # below it, x/4 may also be "1/4 of x"


def noun_phrase(kinds: Kinds, node: Expression) -> str:
    """Return the expression in words, or raise Unfit when no phrase for it is clear."""
    telling = kinds.telling
    if not isinstance(node, Sum):
        return _term(kinds, node, is_last=True)

    def rank(term: Term) -> tuple[bool, bool]:
        """Added terms go before subtracted ones, and of each, plain numbers go last."""
        return term.sign == "-", telling.is_slot(term.node)

    terms = sorted(terms_of(node), key=rank)
    first = terms[0]
    if first.sign == "-":
        if len(terms) > 1 or not telling.is_slot(first.node):
            raise Unfit
        telling.require(node, "amount")
        return "-" + _term(kinds, first.node, is_last=True)
    if len(terms) == 2 and telling.is_slot(terms[1].node):
        return _more_or_less(kinds, base=first.node, difference=terms[1])
    return _long_sum(kinds, terms)


def _more_or_less(kinds: Kinds, base: Expression, difference: Term) -> str:
    """Return a phrase such as "5 more than x", or with the number after the base, "x, plus 5"."""
    telling = kinds.telling
    key = "more_than" if difference.sign == "+" else "less_than"
    factors, divisors = split_product(base)
    if any(isinstance(factor, Sum) for factor in factors):
        base_is_last = True  # it ends in "the sum of ...", which nothing may follow
    elif divisors:
        base_is_last = False  # "6 more than x divided by 4" could be (x + 6)/4
    else:
        base_is_last = telling.choose(key, (True, True, False))

    number_phrase = _term(kinds, difference.node, is_last=False)
    base_phrase = _term(kinds, base, is_last=base_is_last)
    return telling.phrase(key if base_is_last else f"{key}_after", N=number_phrase, P=base_phrase)


def _long_sum(kinds: Kinds, terms: list[Term]) -> str:
    """Return "the sum of x, y and 3" where that is clear, and otherwise "x plus y minus 3". Added terms come first."""
    phrases = []
    for index, term in enumerate(terms):
        phrases.append(_term(kinds, term.node, is_last=index == len(terms) - 1))
    if terms[-1].sign == "+" and not any(" and " in phrase for phrase in phrases):
        return f"the sum of {listed(phrases)}"

    text = phrases[0]
    for term, phrase in zip(terms[1:], phrases[1:], strict=True):
        operation = "plus" if term.sign == "+" else "minus"
        text += f" {operation} {phrase}"
    return text


def _term(kinds: Kinds, node: Expression, is_last: bool) -> str:
    telling = kinds.telling
    if telling.is_unknown(node):
        return kinds.name(node)
    if telling.is_slot(node):
        return telling.mention_amount(node, "change")
    if isinstance(node, Power) and kinds.are_bare_numbers and isinstance(node.base, Unknown) and node.exponent == TWO:
        return f"{_term(kinds, node.base, is_last=False)} squared"
    if isinstance(node, Sum) and is_last:
        return _bracket(kinds, node)
    if isinstance(node, Product):
        return _product(kinds, node, is_last=is_last)
    raise Unfit


def _bracket(kinds: Kinds, node: Sum) -> str:
    """Return a phrase for the sum or the difference of two slots or unknowns."""
    if len(node.terms) != 2:
        raise Unfit
    first, second = terms_of(node)
    if first.sign != "+" or not are_leaves([first.node, second.node]):
        raise Unfit
    first_phrase = _term(kinds, first.node, is_last=False)
    second_phrase = _term(kinds, second.node, is_last=False)
    key = "sum" if second.sign == "+" else "difference"
    return kinds.telling.phrase(key, P=first_phrase, Q=second_phrase)


def _product(kinds: Kinds, node: Product, is_last: bool) -> str:
    telling = kinds.telling
    factors, divisors = split_product(node)
    if len(factors) > 2 or len(divisors) > 1:
        raise Unfit
    factors.sort(key=telling.is_slot, reverse=True)
    *coefficients, body = factors

    if not telling.is_slot(body) and all(telling.is_slot(number) for number in coefficients + divisors):
        coefficient = coefficients[0] if coefficients else None
        divisor = divisors[0] if divisors else None
        return _scaled(kinds, body, coefficient=coefficient, divisor=divisor, is_last=is_last)

    # Only numbers without a unit may be multiplied or divided by each other.
    operands = factors + divisors
    if not kinds.are_bare_numbers or not is_last or len(operands) != 2 or not are_leaves(operands):
        raise Unfit
    first = _term(kinds, operands[0], is_last=False)
    second = _term(kinds, operands[1], is_last=False)
    if divisors:
        return f"{first} divided by {second}"
    return f"the product of {first} and {second}"


def _scaled(
    kinds: Kinds, body: Expression, coefficient: Expression | None, divisor: Expression | None, is_last: bool
) -> str:
    """Return a phrase such as "twice x", "40% of x", "2/3 of x" or "x divided by 12"."""
    telling = kinds.telling
    if coefficient is not None:
        if divisor is not None or telling.value(coefficient) < 1:
            multiplier = telling.mention_share(top=coefficient, bottom=divisor) + " of"
        else:
            multiplier = telling.mention(coefficient, "factor", form="times")
        return f"{multiplier} {_term(kinds, body, is_last=is_last)}"

    assert divisor is not None
    if telling.value(divisor) < _SMALL_DIVISOR_LIMIT and telling.choose("fraction", (True, False)):
        share = telling.mention_share(top=None, bottom=divisor)
        return f"{share} of {_term(kinds, body, is_last=is_last)}"
    if not isinstance(body, Unknown):
        raise Unfit
    dividend = _term(kinds, body, is_last=False)
    return f"{dividend} divided by {telling.mention(divisor, 'factor')}"
