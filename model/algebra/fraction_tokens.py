"""Deciding how much of `2 1/2`, `60/15%` or `3/4 / 1/8` holds together as a fraction."""

import math
import re
from dataclasses import replace
from fractions import Fraction

from .errors import EquationError
from .notes import Notes
from .numerals import fraction_parts
from .tokens import LETTER, Token

_LEADING_DIGITS = re.compile("[0-9]+")
_SLASHED = re.compile("(?P<top>[0-9]+)/(?P<bottom>[0-9]+)")
_FACTOR_AFTER_PERCENT = re.compile(rf" *% *(?:[*(]|\\times|\\cdot|(?!and\b){LETTER})")  # `% of`, `% * x`, `%x`
_LARGEST_DENOMINATOR_OF_A_PERCENT = 10


def fraction_tokens(match: re.Match[str], earlier: list[Token], notes: Notes) -> list[Token]:
    """Return the matched fraction, or only its first number where the rest does not belong to that."""
    text = match[0]
    first_number = _LEADING_DIGITS.match(text)
    if first_number:
        end = match.start() + first_number.end()
        number = Token("number", match.start(), end, text=first_number[0], values=(Fraction(first_number[0]),))
        if _SLASHED.fullmatch(text):
            if not _is_fraction_of_a_percent(match, notes):
                return [number]
        elif _is_argument(earlier):
            if "frac" not in text:
                message = f"it is unclear how much of '{text}' is the exponent; add brackets"
                raise EquationError("ambiguous", message, match.start())
            return [number, Token("*", end, end, text="*")]  # LaTeX raises only the 2 of x^2\frac12
    return [Token("fraction", match.start(), match.end(), text=text, values=fraction_parts(text, match.start()))]


def _is_argument(earlier: list[Token]) -> bool:
    """Tell whether the next number is an exponent, or stands under LaTeX's root."""
    for token in reversed(earlier):
        if token.kind not in ("+", "-"):
            return token.kind == "^" or token.text == "\\sqrt"
    return False


def _is_fraction_of_a_percent(match: re.Match[str], notes: Notes) -> bool:
    """Tell `1/2%` and `25/2% of 80` from `60/15%`, which divides by a percent."""
    top, bottom = map(int, match[0].split("/"))
    is_reduced = bottom > 1 and math.gcd(top, bottom) == 1
    is_familiar = is_reduced and top < bottom <= _LARGEST_DENOMINATOR_OF_A_PERCENT
    is_a_rate = is_reduced and _FACTOR_AFTER_PERCENT.match(match.string, match.end()) is not None
    end = match.string.index("%", match.end()) + 1
    if not (is_familiar or is_a_rate):
        notes.add(match.start(), end, reading="a division by a percent", instead_of="a fraction of a percent")
        return False
    if not (is_familiar and is_a_rate):
        notes.add(match.start(), end, reading="a fraction of a percent", instead_of="a division by a percent")
    return True


def bracket_divisors(tokens: list[Token], notes: Notes) -> list[Token]:
    """Put brackets around a fraction that follows a spaced slash, as in `3/4 / 1/8` and `6 / 1/2`."""
    bracketed = list(tokens)
    for slash in reversed(range(1, len(tokens) - 4)):
        if tokens[slash].kind != "/" or not _is_tight_fraction(tokens[slash + 1 : slash + 4]):
            continue
        top, _, bottom, following = tokens[slash + 1 : slash + 5]
        if tokens[slash].end == top.start or following.kind in ("^", "exponent", "%"):
            continue
        divides_a_fraction = slash >= 3 and _is_tight_fraction(tokens[slash - 3 : slash])
        if top.values[0] >= bottom.values[0] and not divides_a_fraction:  # 48 / 6/2
            notes.add(top.start, bottom.end, reading="two divisors", instead_of="one fraction")
            continue
        notes.add(top.start, bottom.end, reading="one fraction", instead_of="two divisors")
        bracketed.insert(slash + 4, replace(bottom, kind=")", start=bottom.end, text=")"))
        bracketed.insert(slash + 1, replace(top, kind="(", end=top.start, text="("))
    return bracketed


def _is_tight_fraction(tokens: list[Token]) -> bool:
    top, slash, bottom = tokens
    return slash.kind == "/" and top.text.isdecimal() and bottom.text.isdecimal() and top.end + 1 == bottom.start
