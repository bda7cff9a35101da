"""Numbers as slots: a mention in the text points to one of the equations' numbers, and names its form."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from ..algebra.expressions import Number, System, decimal_text
from .number_words import in_words
from .quantities import Quantity, find_quantities
from .tokens import Tokens

MAX_SLOTS = 16
FORMS = ("digits", "word", "percent", "cents", "fraction", "twice")
SLOT_PIECES = {f"<n{slot}:{form}>": (slot, form) for slot in range(MAX_SLOTS) for form in FORMS}
HYPHEN, NEGATIVE = "<hyphen>", "<negative>"  # a "-" that touches both neighbours, or only the next

Slots = Sequence[Fraction]


def slots_of(system: System) -> list[Fraction]:
    """The distinct numbers, in order of first appearance."""
    return list(dict.fromkeys(node.value for node in system.nodes() if isinstance(node, Number)))


def to_pieces(tokens: Tokens, slots: Slots) -> list[list[str]]:
    """For each token, the pieces that stand for it. The later tokens of a long number get none."""
    pieces = [[_plain_piece(tokens, index)] for index in range(len(tokens))]
    for quantity in find_quantities(tokens.words):
        start, end = quantity.start, quantity.end
        if piece := _pointer(quantity, tokens.words[start].lower(), slots[:MAX_SLOTS]):
            pieces[start:end] = [[piece], *([] for _ in range(start + 1, end))]
        elif tokens.words[start][-1].isdigit():
            for index in range(start, end):
                pieces[index] = _digit_pieces(tokens.words[index], slots[:MAX_SLOTS])
    return pieces


@lru_cache(maxsize=10_000)
def spell(value: Fraction, form: str, as_money: bool = False) -> str | None:
    """The value in that form, or None when the form can't express it."""
    if form == "digits":
        whole, _, places = decimal_text(value).partition(".")
        whole = f"{int(whole):,}" if 4 < len(whole) < 40 else whole
        return f"{whole}.{places.ljust(2 if as_money else 1, '0')}" if places else whole
    if form == "word":
        return in_words(int(value)) if value.denominator == 1 and value < 100 else None
    if form in ("percent", "cents"):
        return decimal_text(value * 100) if value < 10 else None
    if form == "fraction":
        units, rest = divmod(value, 1)
        return (f"{units} {rest}" if units else str(rest)) if 1 < value.denominator <= 100 else None
    return "twice" if value == 2 else None


def _plain_piece(tokens: Tokens, index: int) -> str:
    if tokens.words[index] != "-" or tokens.space_after[index]:
        return tokens.words[index]
    touches_word = index and not tokens.space_after[index - 1] and tokens.words[index - 1] not in "(=,"
    return HYPHEN if touches_word else NEGATIVE


def _pointer(quantity: Quantity, first_word: str, slots: Slots) -> str | None:
    options: list[tuple[Fraction, str]] = []
    if quantity.style == "multiple":
        options = [(quantity.value, "twice")] if first_word == "twice" else []
    elif quantity.style == "fraction":
        options = [(quantity.value, "fraction")] if first_word[0].isdigit() else []
    elif first_word != "dozen":
        options = [(quantity.value, "word")] if quantity.style == "word" else []
        options += [(quantity.value, "digits")] if first_word not in ("hundred", "thousand", "million") else []
    if quantity.unit:
        options.insert(0, (quantity.value / 100, quantity.unit))
    for value, form in options:
        if value in slots and spell(value, form):
            return f"<n{slots.index(value)}:{form}>"
    return None


def _digit_pieces(word: str, slots: Slots) -> list[str]:
    """Equations hold 3/4 as two numbers, and often hold only the 4.9 of "4.9 million"."""
    pieces = []
    for part in word.partition("/"):
        value = Fraction(part.replace(",", "")) if part[-1:].isdigit() else None
        pieces.append(f"<n{slots.index(value)}:digits>" if value in slots else part)
    return [piece for piece in pieces if piece]
