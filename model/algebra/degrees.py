"""Attaching degree signs to numbers: the ° of angles, and the °F and °C of temperatures."""

import unicodedata
from dataclasses import replace

from .errors import EquationError
from .tokens import CLOSERS, OPENERS, Token

_NUMBERS = ("number", "fraction")
_WORDS = ("degree", "degrees", "deg")
_BESIDE_A_TERM = frozenset({"+", "-", "=", "separator", "end"})


def attach_degrees(tokens: list[Token]) -> list[Token]:
    """Take each sign into the number before it. One after an unknown, as in `(2x + 10)°`, is for every plain term."""
    tokens = _with_words_as_signs(tokens)
    attached: list[Token] = []
    scale = ""
    sign_for_all = ""
    for token in tokens:
        if token.kind != "degree":
            attached.append(token)
            continue
        sign = _plain_sign(token.text)
        if sign != "°":
            if scale not in ("", sign):
                raise EquationError("unsupported", "units are not converted; write all in °F or all in °C", token.start)
            scale = sign
        previous = attached[-1].kind if attached else ""
        if previous in _NUMBERS and attached[-1].form.is_plain:
            attached[-1] = _in_degrees(attached[-1], sign)
        elif previous in ("name", "blank", *CLOSERS):
            sign_for_all = sign
        else:
            raise EquationError("syntax", "a degree sign must follow a number, an unknown or a bracket", token.start)

    for index, token in enumerate(attached):
        if sign_for_all and token.kind in _NUMBERS and token.form.is_plain and _is_a_term(attached, index):
            attached[index] = _in_degrees(token, sign_for_all)
    return attached


def _with_words_as_signs(tokens: list[Token]) -> list[Token]:
    """Read the word of `x + 35 degrees = 90 degrees` as a sign, but not that of `3 degrees = 90`."""
    others = [token for token in tokens if token.text not in _WORDS]
    kinds = {token.kind for token in others}
    if "=" in kinds and kinds.isdisjoint({"name", "blank"}):
        return tokens
    for index, token in enumerate(tokens):
        if token.text in _WORDS and tokens[index - 1].kind not in _NUMBERS:
            return tokens
    return [replace(token, kind="degree") if token.text in _WORDS else token for token in tokens]


def _plain_sign(text: str) -> str:
    last = unicodedata.normalize("NFKC", text)[-1]  # ℃ becomes °C
    return f"°{last}" if last in "FC" else "°"


def _in_degrees(number: Token, sign: str) -> Token:
    return replace(number, form=replace(number.form, degrees=sign))


def _is_a_term(tokens: list[Token], index: int) -> bool:
    starts_a_term = tokens[index - 1].kind in _BESIDE_A_TERM | OPENERS
    return starts_a_term and tokens[index + 1].kind in _BESIDE_A_TERM | CLOSERS
