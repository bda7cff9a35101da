"""Deciding where the letter x is a times sign, and where it is an unknown.

A candidate is an x between two operands. The lexer gives it in one of two ways: as a lone x, in `12 x 4`, or joined to
the digits that follow, as the name `x4` in `12x4`.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from .errors import EquationError
from .notes import Notes
from .tokens import OPERAND_ENDS, OPERAND_STARTS, Token

_X_WITH_DIGITS = re.compile(r"[xX][0-9]+(?:\.[0-9]+)?")  # x4, X1.5
_WITH_UNKNOWN = "an unknown with an exponent or a subscript"


@dataclass(frozen=True)
class _Context:
    """What the rest of the input says about its candidates."""

    unknowns: set[str]  # the names and blanks that are not candidates
    has_numbered_unknowns: bool  # one of those is like x1, so x2 is probably an unknown too
    needs_x_as_unknown: bool  # as in `3 x (4 + 5) = 54`, which has no other


def read_x_as_times(tokens: list[Token], notes: Notes) -> list[Token]:
    """Return the tokens with `*` for each x that is a times sign.

    `12 x 4` is always a product. `12x4` and `3 x (4 + 5)` are products when x can't be an unknown of the input.
    """
    _note_x_before_a_sign(tokens, notes)
    candidates = {index for index in range(len(tokens)) if _is_candidate(tokens, index)}
    if not candidates:
        return tokens
    context = _context_of(tokens, candidates)

    resolved = []
    for index, token in enumerate(tokens):
        if index not in candidates:
            resolved.append(token)
        elif len(token.text) == 1:
            following = tokens[index + 1]
            resolved.append(_read_lone_x(token, following=following, context=context))
            is_times = resolved[-1].kind == "*"
            if is_times and token.text in context.unknowns:  # 2 x 2 + x = 10
                notes.add(tokens[index - 1].start, following.end, reading="a product", instead_of=_WITH_UNKNOWN)
            elif not is_times and tokens[index - 1].end < token.start:  # 3 x (4 + 5) = 54
                notes.add(token.start, token.end, reading="an unknown", instead_of="a times sign")
        else:
            uses = sum(other.text == token.text for other in tokens)
            resolved.extend(_read_x_with_digits(token, is_repeated=uses > 1, context=context))
            if resolved[-1].kind == "number":
                notes.add(tokens[index - 1].start, token.end, reading="a product", instead_of=_WITH_UNKNOWN)
    return resolved


def _note_x_before_a_sign(tokens: list[Token], notes: Notes) -> None:
    """Note the x of `2 x -3`, which is spaced like a times sign."""
    for index in range(1, len(tokens) - 2):
        if tokens[index].text not in ("x", "X") or tokens[index + 1].kind != "-":
            continue
        previous, letter, sign, operand = tokens[index - 1 : index + 3]
        is_spaced = previous.end < letter.start and letter.end < sign.start
        if previous.kind in OPERAND_ENDS and is_spaced and sign.end == operand.start:
            notes.add(letter.start, letter.end, reading="an unknown", instead_of="a times sign")


def _is_candidate(tokens: list[Token], index: int) -> bool:
    token = tokens[index]
    if index == 0 or token.kind != "name":
        return False
    previous = tokens[index - 1]
    following = tokens[index + 1]
    if previous.kind not in OPERAND_ENDS:
        return False
    if token.text not in ("x", "X"):
        return previous.kind != "name" and _X_WITH_DIGITS.fullmatch(token.text) is not None
    if following.kind == "blank":  # 6 x? = 42
        return True
    has_space_after = token.end < following.start  # `2x(x + 1)` has none
    return has_space_after and following.kind in OPERAND_STARTS


def _context_of(tokens: list[Token], candidates: set[int]) -> _Context:
    unknowns = set()
    for index, token in enumerate(tokens):
        if token.kind in ("name", "blank") and index not in candidates:
            unknowns.add(token.text)
    return _Context(
        unknowns=unknowns,
        has_numbered_unknowns=any(_X_WITH_DIGITS.fullmatch(name) for name in unknowns),
        needs_x_as_unknown=not unknowns and _has_right_side(tokens),
    )


def _has_right_side(tokens: list[Token]) -> bool:
    """Tell whether anything follows an '='. Bare arithmetic, such as `7 x 8` or `7 x 8 =`, needs no unknown."""
    return any(token.kind == "=" and following.kind != "end" for token, following in pairwise(tokens))


def _read_lone_x(token: Token, following: Token, context: _Context) -> Token:
    is_unknown_elsewhere = token.text in context.unknowns
    if is_unknown_elsewhere and following.kind in ("(", "pi") and not context.has_numbered_unknowns:  # x = 3 x (4 + 5)
        raise _ambiguous(token)
    if following.kind in ("number", "fraction", "blank"):  # 12 x 4
        return _times_sign(token)
    if following.text == token.text:  # 3 x x = 12
        return _times_sign(token)
    if is_unknown_elsewhere or context.needs_x_as_unknown:
        return token
    return _times_sign(token)  # 3 x (4 + 5) = n


def _read_x_with_digits(token: Token, is_repeated: bool, context: _Context) -> list[Token]:
    letter = token.text[0]
    digits = token.text[1:]
    if context.has_numbered_unknowns:  # x1 + 3x2 = 12
        return [token]
    if letter in context.unknowns:  # `2x2 + 3x = 5` may hold a square that lost its superscript
        raise _ambiguous(token)
    if context.needs_x_as_unknown:  # 2x1 = 8
        return [token]
    if is_repeated and context.unknowns:  # 2x1 + y = 8; 3x1 = y
        return [token]
    number = Token("number", start=token.start + 1, end=token.end, text=digits, values=(Fraction(digits),))
    return [_times_sign(token), number]  # 12x4 = n


def _times_sign(token: Token) -> Token:
    return Token("*", start=token.start, end=token.start + 1, text=token.text[0])


def _ambiguous(token: Token) -> EquationError:
    return EquationError("ambiguous", "this x may be times or the unknown; write * or ^", token.start)
