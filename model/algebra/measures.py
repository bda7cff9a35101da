"""Attaching currencies and units to the numbers that they were typed beside."""

import re
from dataclasses import replace

from .characters import CURRENCY_SIGNS
from .tokens import Token
from .units import CURRENCY_WORDS, POWER_MARKS, SPEEDS, UNIT_OF_SPELLING

_NUMBER_KINDS = ("number", "fraction")
_POWER_SIGNS = ("^", "exponent")
_WAYS_TO_TYPE_A_POWER = (["exponent"], ["^", "number"], ["^", "{", "number", "}"], ["^", "(", "number", ")"])
_UNIT_WORDS = frozenset({*UNIT_OF_SPELLING, *SPEEDS, *CURRENCY_WORDS})

_ANY_SIGN = re.compile(f"[{CURRENCY_SIGNS}]")
_SIGN_BEFORE = re.compile(rf"(?P<sign>[{CURRENCY_SIGNS}]) ?\Z")
_SIGN_AFTER = re.compile(rf" ?\\?(?P<sign>[{CURRENCY_SIGNS}])(?! ?\.?[0-9])")


def attach_currencies(tokens: list[Token], text: str) -> list[Token]:
    """Give each number the currency sign that stands beside it in `text`, as in `£4.50` or `20 €`."""
    if not _ANY_SIGN.search(text):
        return tokens
    attached = []
    for token in tokens:
        if token.kind in _NUMBER_KINDS:
            sign = _SIGN_BEFORE.search(text, max(0, token.start - 2), token.start) or _SIGN_AFTER.match(text, token.end)
            if sign:
                token = replace(token, form=replace(token.form, currency=sign["sign"]))
        attached.append(token)
    return attached


def attach_units(tokens: list[Token], unknowns: frozenset[str] = frozenset()) -> list[Token]:
    """Take each unit that follows a number into that number's token.

    A name that also stands anywhere else, as the m of `3m + m`, is no unit.
    """
    if not any(token.text in _UNIT_WORDS for token in tokens):
        return tokens
    while True:
        attached = _attach_units_except(tokens, unknowns)
        names_left = {token.text for token in attached if token.kind == "name"}
        if names_left <= unknowns:
            return attached
        unknowns |= names_left


def _attach_units_except(tokens: list[Token], unknowns: frozenset[str]) -> list[Token]:
    attached = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        index += 1
        pi = []  # the unit of 25π cm² goes to the 25
        if token.kind in _NUMBER_KINDS and tokens[index].kind == "pi":
            pi.append(tokens[index])
            index += 1
        if token.kind in _NUMBER_KINDS and tokens[index].text in _UNIT_WORDS and tokens[index].text not in unknowns:
            word = tokens[index].text
            if word in CURRENCY_WORDS:
                token = replace(token, form=replace(token.form, currency=CURRENCY_WORDS[word]))
                index += 1
            elif not token.form.currency:  # the m of $2m is no meter
                unit, length = read_unit(tokens[index:], unknowns)
                if tokens[index + length].kind not in _POWER_SIGNS:  # the power of 9.8 m/s² must not reach the 9.8
                    token = replace(token, form=replace(token.form, unit=unit))
                    index += length
        attached += [token, *pi]
    return attached


def read_unit(tokens: list[Token], unknowns: frozenset[str]) -> tuple[str, int]:
    """Return the unit that the tokens start with, such as kg, cm² or km/h, and how many tokens it takes."""
    if tokens[0].text in SPEEDS:
        return SPEEDS[tokens[0].text], 1
    symbol = UNIT_OF_SPELLING[tokens[0].text].symbol
    kinds = [token.kind for token in tokens[1:5]]
    for power in _WAYS_TO_TYPE_A_POWER:
        if kinds[: len(power)] == power:
            exponent = next(token.values[0] for token in tokens[1:] if token.kind in ("number", "exponent"))
            if exponent in POWER_MARKS:
                return symbol + POWER_MARKS[int(exponent)], 1 + len(power)
    if tokens[1].text in ("/", "per") and tokens[2].text in UNIT_OF_SPELLING and tokens[2].text not in unknowns:
        return f"{symbol}/{UNIT_OF_SPELLING[tokens[2].text].symbol}", 3
    return symbol, 1
