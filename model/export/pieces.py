"""The pieces of a printed line: text, stacked fractions, powers and roots."""

import re
from dataclasses import dataclass, replace

_WHOLE_PART = re.compile(r"(?<![\w.,/^])([0-9]+(?:,[0-9]{3})*) $")
_NEEDS_NO_BRACKETS = re.compile(r"[0-9.,]+|[^\W\d]+")


@dataclass(frozen=True)
class Stack:
    """A fraction, with its numerator over its denominator. `whole` makes it a mixed number."""

    numerator: list["Piece"]
    denominator: list["Piece"]
    whole: str = ""


@dataclass(frozen=True)
class Power:
    base: list["Piece"]
    exponent: str


@dataclass(frozen=True)
class Root:
    radicand: list["Piece"]


@dataclass(frozen=True)
class Bracket:
    """Round brackets. In a finished line, only those that must grow to hold a fraction are left."""

    content: list["Piece"]


Piece = str | Stack | Power | Root | Bracket


def on_one_line(pieces: list[Piece]) -> str:
    """Returns the pieces as text with the same meaning."""
    text = ""
    for piece in pieces:
        if isinstance(piece, Stack):
            text += f"{piece.whole} " if piece.whole else ""
            text += f"{_as_operand(piece.numerator)}/{_as_operand(piece.denominator)}"
        elif isinstance(piece, Power):
            text += f"{on_one_line(piece.base)}^{_as_operand([piece.exponent])}"
        elif isinstance(piece, Root):
            text += f"√{_as_operand(piece.radicand)}"
        elif isinstance(piece, Bracket):
            text += f"({on_one_line(piece.content)})"
        else:
            text += piece
    return text


def with_mixed_numbers(pieces: list[Piece]) -> list[Piece]:
    """Joins each whole number to the fraction after it, so that no line ends between them."""
    joined: list[Piece] = []
    for piece in pieces:
        before = joined[-1] if joined else ""
        if isinstance(piece, Stack) and not piece.whole and isinstance(before, str):
            whole = _WHOLE_PART.search(before)
            if whole and on_one_line(piece.numerator + piece.denominator).isdigit():
                joined[-1] = before[: whole.start()]
                piece = replace(piece, whole=whole[1])
        joined.append(piece)
    return [piece for piece in joined if piece != ""]


def has_stack(pieces: list[Piece]) -> bool:
    for piece in pieces:
        if isinstance(piece, Stack):
            return True
        if isinstance(piece, Power) and has_stack(piece.base):
            return True
        if isinstance(piece, Root) and has_stack(piece.radicand):
            return True
        if isinstance(piece, Bracket) and has_stack(piece.content):
            return True
    return False


def _as_operand(pieces: list[Piece]) -> str:
    text = on_one_line(pieces)
    return text if _NEEDS_NO_BRACKETS.fullmatch(text) else f"({text})"
