"""Numbers as slots: a mention in the text points to one of the equations' numbers, and names its form.

For `0.15x = 3`, the slots are 0.15 and 3, and "15% of it is three" has the pieces
`<n0:percent> % of it is <n1:word>`.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from ..algebra.expressions import Number, System, decimal_text
from .number_words import in_words
from .quantities import Quantity, find_quantities
from .tokens import Tokens

MAX_SLOTS = 16
FORMS = ("digits", "word", "percent", "cents", "fraction", "twice")
HYPHEN = "<hyphen>"  # a "-" that touches both its neighbours
NEGATIVE = "<negative>"  # a "-" that touches only the next token

_MARKS_BEFORE_A_NEGATIVE = ("(", "=", ",")  # as in "(-4", where the "-" touches both neighbours
_DIGITS_WITH_COMMAS = range(5, 40)  # 1250, but 12,500

Slots = Sequence[Fraction]


def slot_piece(slot: int, form: str) -> str:
    return f"<n{slot}:{form}>"


def _all_slot_pieces() -> dict[str, tuple[int, str]]:
    pieces = {}
    for slot in range(MAX_SLOTS):
        for form in FORMS:
            pieces[slot_piece(slot, form)] = (slot, form)
    return pieces


SLOT_PIECES = _all_slot_pieces()  # from each piece to its slot and form


def slots_of(system: System) -> list[Fraction]:
    """Return the system's distinct numbers, in order of first appearance."""
    values = [node.value for node in system.nodes() if isinstance(node, Number)]
    return list(dict.fromkeys(values))


def to_pieces(tokens: Tokens, slots: Slots) -> list[list[str]]:
    """Return, for each token, the pieces that stand for it. The later tokens of a long number get none."""
    slots = slots[:MAX_SLOTS]
    pieces = [[_plain_piece(tokens, index)] for index in range(len(tokens))]
    for quantity in find_quantities(tokens.words):
        first_word = tokens.words[quantity.start]
        piece = _piece_for_quantity(quantity, first_word=first_word.lower(), slots=slots)
        if piece is not None:
            pieces[quantity.start] = [piece]
            for index in range(quantity.start + 1, quantity.end):
                pieces[index] = []
        elif first_word[-1].isdigit():
            for index in range(quantity.start, quantity.end):
                pieces[index] = _pieces_for_parts(tokens.words[index], slots)
    return pieces


def _plain_piece(tokens: Tokens, index: int) -> str:
    """Return the token itself, unless it is a "-" whose spacing must be remembered."""
    word = tokens.words[index]
    if word != "-" or tokens.space_after[index]:
        return word
    if index == 0 or tokens.space_after[index - 1] or tokens.words[index - 1] in _MARKS_BEFORE_A_NEGATIVE:
        return NEGATIVE
    return HYPHEN


def _piece_for_quantity(quantity: Quantity, first_word: str, slots: Slots) -> str | None:
    """Return the one piece that says the whole quantity, or None if no slot can."""
    if quantity.unit:
        piece = _piece_for_value(quantity.value / 100, form=quantity.unit, slots=slots)
        if piece is not None:
            return piece
    for form in _possible_forms(quantity, first_word):
        piece = _piece_for_value(quantity.value, form=form, slots=slots)
        if piece is not None:
            return piece
    return None


def _possible_forms(quantity: Quantity, first_word: str) -> list[str]:
    """Return the forms that could replace the quantity's words and leave good English, the closest first."""
    if quantity.style == "multiple":
        return ["twice"] if first_word == "twice" else []
    if quantity.style == "fraction":
        return ["fraction"] if first_word[0].isdigit() else []
    if quantity.style == "digits":
        return ["digits"]
    # These follow an article, and "a dozen" must not become "a 12".
    if first_word in ("dozen", "hundred", "thousand", "million"):
        return []
    return ["word", "digits"]


def _piece_for_value(value: Fraction, form: str, slots: Slots) -> str | None:
    if value in slots and spell(value, form):
        return slot_piece(slots.index(value), form)
    return None


def _pieces_for_parts(word: str, slots: Slots) -> list[str]:
    """Return pieces for one token of a quantity that no slot holds whole.

    Equations hold 3/4 as two numbers, and often hold only the 4.9 of "4.9 million".
    """
    pieces = []
    for part in word.partition("/"):
        if not part:
            continue
        piece = part
        if part[-1].isdigit():
            value = Fraction(part.replace(",", ""))
            if value in slots:
                piece = slot_piece(slots.index(value), "digits")
        pieces.append(piece)
    return pieces


@lru_cache(maxsize=10_000)
def spell(value: Fraction, form: str, as_money: bool = False) -> str | None:
    """Return the value in one of `FORMS`, or None when that form can't express it."""
    if form == "digits":
        return _in_digits(value, as_money)
    if form == "word":
        return in_words(int(value)) if value.denominator == 1 and value < 100 else None
    if form in ("percent", "cents"):
        return decimal_text(value * 100) if value < 10 else None
    if form == "fraction":
        return _as_mixed_number(value) if 1 < value.denominator <= 100 else None
    return "twice" if value == 2 else None


def _in_digits(value: Fraction, as_money: bool) -> str:
    whole, _, decimals = decimal_text(value).partition(".")
    if len(whole) in _DIGITS_WITH_COMMAS:
        whole = f"{int(whole):,}"
    if not decimals:
        return whole
    if as_money:
        decimals = decimals.ljust(2, "0")
    return f"{whole}.{decimals}"


def _as_mixed_number(value: Fraction) -> str:
    whole, rest = divmod(value, 1)
    if whole == 0:
        return str(rest)
    return f"{whole} {rest}"
