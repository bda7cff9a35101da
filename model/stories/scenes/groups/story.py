"""A whole story of the family `groups`: an opening, a fact for each equation, and the question."""

from ....algebra.expressions import Equation, Expression, Unknown
from ....text.number_words import in_words
from ...story import Story
from ..telling import Telling, Unfit, split_product
from .bare_numbers import BareNumberTeller
from .comparisons import say_comparison
from .kinds import Kind, Kinds
from .sums import say_sum


def tell_groups(telling: Telling) -> Story:
    """Return a story in which each equation is a fact about the same few kinds of thing, or raise Unfit."""
    kinds = Kinds(telling)
    if telling.task.number_kind == "roots" and not kinds.are_bare_numbers:
        raise Unfit

    equations = list(telling.equations)
    is_reversed = telling.choose("order", (False, True))
    if is_reversed:
        equations.reverse()

    bare_number_teller = BareNumberTeller(kinds)
    for equation in equations:
        left, right = _sides_in_order(telling, equation)
        if kinds.are_bare_numbers:
            bare_number_teller.say_equation(left, right)
        else:
            _say_fact(kinds, left=left, right=right)

    if len(kinds.by_amount) < 2 and not kinds.are_bare_numbers:
        raise Unfit
    _add_opening(kinds)
    return _finish(kinds)


def _sides_in_order(telling: Telling, equation: Equation) -> list[Expression]:
    """Return the two sides, with a lone unknown first and a lone number last."""

    def rank(side: Expression) -> tuple[bool, bool]:
        return not telling.is_unknown(side), telling.is_slot(side)

    return sorted((equation.left, equation.right), key=rank)


def _say_fact(kinds: Kinds, left: Expression, right: Expression) -> None:
    telling = kinds.telling
    if telling.is_unknown(left) and left not in telling.unknowns_in(right):
        say_comparison(kinds, amount=left, formula=right)
        return

    left_quotient = _top_and_bottom(left)
    right_quotient = _top_and_bottom(right)
    if left_quotient and right_quotient:
        amounts, numbers = sorted((left_quotient, right_quotient), key=lambda quotient: telling.is_slot(quotient[0]))
        if all(telling.is_unknown(amount) for amount in amounts):
            _say_ratio(kinds, amounts=amounts, numbers=numbers)
            return
    say_sum(kinds, left=left, right=right)


def _top_and_bottom(side: Expression) -> list[Expression] | None:
    """Return the two parts of a side such as x/y, and None for any other side."""
    factors, divisors = split_product(side)
    if len(factors) == 1 and len(divisors) == 1:
        return factors + divisors
    return None


def _say_ratio(kinds: Kinds, amounts: list[Expression], numbers: list[Expression]) -> None:
    """Say that the two amounts are to each other as the two numbers are."""
    telling = kinds.telling
    first_number = telling.mention(numbers[0], "top")
    second_number = telling.mention(numbers[1], "top")
    telling.say("ratio", A=kinds.of(amounts[0]), B=kinds.of(amounts[1]), N=first_number, M=second_number)


def _add_opening(kinds: Kinds) -> None:
    """Put a sentence that lists the kinds before the facts, if the scene has one."""
    telling = kinds.telling
    key = "opening_positive" if telling.task.number_kind == "roots" else "opening"
    if not telling.can_say(key):
        return
    if kinds.is_one_bare_number:
        key += "_one"
    listing = kinds.listing("plural", kinds.by_amount.values())
    opening = telling.phrase(key, LIST=listing, COUNT=in_words(len(kinds.by_amount)))
    telling.sentences.insert(0, opening)


def _finish(kinds: Kinds) -> Story:
    """Ask for one or two of the unknowns, and return the story."""
    telling = kinds.telling
    unknown_kinds: dict[str, Kind] = {}
    for amount, kind in kinds.by_amount.items():
        if isinstance(amount, Unknown) and telling.is_unknown(amount):
            unknown_kinds[amount.name] = kind

    names = list(unknown_kinds)
    asks_both = len(names) == 2 and telling.choose("asks both", (True, False))
    asks = names if asks_both else [telling.choose("asked", names)]
    if kinds.is_one_bare_number:
        telling.say("ask_one")
    else:
        key = "ask_both" if asks_both else "ask"
        telling.say(key, A=unknown_kinds[asks[0]], B=unknown_kinds[asks[-1]])

    units = {}
    for name, kind in unknown_kinds.items():
        units[name] = telling.phrase("unit", A=kind) if telling.can_say("unit") else ""
    meanings = {name: kinds.name(Unknown(name)) for name in names}
    return telling.story(asks=asks, units=units, meanings=meanings)
