"""Attaching currencies and units to the numbers that they were typed beside."""

import re
from dataclasses import replace

from .characters import CURRENCY_SIGNS
from .tokens import Token
from .units import CURRENCY_WORDS, POWER_MARKS, SPEEDS, UNIT_OF_SPELLING

_NUMBER_KINDS = ("number", "fraction")

# LaTeX's `$2x = 8$`. Its first $ follows no digit, as that of `5$` does, and its last starts no number.
_LATEX_MATHEMATICS = re.compile(r"(?<![\\0-9])\$+(?P<inside>(?:\\\$|[^$])+)\$+(?! ?\.?[0-9])")
_SIGN_BEFORE = re.compile(rf"(?P<sign>[{CURRENCY_SIGNS}]) ?$")
_SIGN_AFTER = re.compile(rf" ?\\?(?P<sign>[{CURRENCY_SIGNS}])(?! ?\.?[0-9])")


def attach_currencies(tokens: list[Token], text: str) -> list[Token]:
    """Give each number the currency sign that stands beside it in `text`, as in `£4.50` or `20 €`."""
    text = _LATEX_MATHEMATICS.sub(_without_dollar_signs, text)
    attached = []
    for token in tokens:
        if token.kind in _NUMBER_KINDS:
            sign = _SIGN_BEFORE.search(text[: token.start]) or _SIGN_AFTER.match(text, token.end)
            if sign:
                token = replace(token, form=replace(token.form, currency=sign["sign"]))
        attached.append(token)
    return attached


def _without_dollar_signs(mathematics: re.Match[str]) -> str:
    opening_length = mathematics.start("inside") - mathematics.start()
    return (" " * opening_length + mathematics["inside"]).ljust(len(mathematics[0]))


def attach_units(tokens: list[Token]) -> list[Token]:
    """Take each unit that follows a number into that number's token.

    A name that also stands anywhere else, as the m of `3m + m`, is no unit.
    """
    unknowns: set[str] = set()
    while True:
        attached = _attach_units_except(tokens, unknowns)
        names_left = {token.text for token in attached if token.kind == "name"}
        if names_left <= unknowns:
            return attached
        unknowns |= names_left


def _attach_units_except(tokens: list[Token], unknowns: set[str]) -> list[Token]:
    attached = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        index += 1
        if token.kind in _NUMBER_KINDS and tokens[index].kind == "name" and tokens[index].text not in unknowns:
            word = tokens[index].text
            if word in CURRENCY_WORDS:
                token = replace(token, form=replace(token.form, currency=CURRENCY_WORDS[word]))
                index += 1
            elif word in SPEEDS or word in UNIT_OF_SPELLING:
                unit, length = _read_unit(tokens[index:])
                token = replace(token, form=replace(token.form, unit=unit))
                index += length
        attached.append(token)
    return attached


def _read_unit(tokens: list[Token]) -> tuple[str, int]:
    """Return the unit that the tokens start with, such as kg, cm² or km/h, and how many tokens it takes."""
    if tokens[0].text in SPEEDS:
        return SPEEDS[tokens[0].text], 1
    symbol = UNIT_OF_SPELLING[tokens[0].text].symbol
    second = tokens[1]
    if second.kind == "exponent" and second.values[0] in POWER_MARKS:
        return symbol + POWER_MARKS[int(second.values[0])], 2
    if second.kind == "^" and tokens[2].kind == "number" and tokens[2].values[0] in POWER_MARKS:
        return symbol + POWER_MARKS[int(tokens[2].values[0])], 3
    if second.text in ("/", "per") and tokens[2].text in UNIT_OF_SPELLING:
        return f"{symbol}/{UNIT_OF_SPELLING[tokens[2].text].symbol}", 3
    return symbol, 1
