"""Numbers as people write them: which commas and points group digits, mark decimals or end an equation."""

import re
from fractions import Fraction

from .errors import EquationError

NUMERAL = (
    r"(?<!\^)[1-9][0-9]{0,2}(?:[ '][0-9]{3})+(?![0-9])(?:[.,][0-9]+)?"
    r"|[0-9]+(?:(?:[.,]|\{,\})[0-9]+)*|\.[0-9]+"
)
_COMMA_GROUPS = re.compile(r"[1-9][0-9]{0,2}(?:(?:,[0-9]{3})*|(?:,[0-9]{2})+),[0-9]{3}(?:\.[0-9]+)?")
_POINT_GROUPS = re.compile(r"[1-9][0-9]{0,2}(?:(?:\.[0-9]{3})+,[0-9]+|(?:\.[0-9]{3}){2,})")
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_BETWEEN_EQUALS = re.compile(r"(?<==)[^=]+(?==)")
_CLEAR_SEPARATOR = re.compile(r"[;\n&]|equ:|\\\\|quad|\b(?i:and)\b|\.\s|(?<![0-9{]),|,(?![0-9}])")


def numeral_value(text: str, position: int) -> Fraction:
    digits = text.replace("{,}", ",")
    if _COMMA_GROUPS.fullmatch(digits):
        digits = digits.replace(",", "")
    elif _POINT_GROUPS.fullmatch(digits):
        digits = digits.replace(".", "")
    digits = re.sub("[ ']", "", digits).replace(",", ".")
    if digits.count(".") > 1:
        raise EquationError("syntax", f"'{text}' is not a number", position)
    return Fraction(digits)


def mark_separating_commas(text: str) -> str:
    """Two '=' need a separator between them, so the comma of `x+y=40,5x=10` becomes a semicolon."""

    def mark(between: re.Match[str]) -> str:
        span = between[0]
        commas = [comma.start() for comma in re.finditer(",", span)]
        if not commas or _CLEAR_SEPARATOR.search(span):
            return span
        ungrouped = [at for at in commas if not re.match(r",[0-9]{3}(?![0-9])", span[at:])] or commas
        if len(ungrouped) > 1:
            message = "it is unclear which comma ends the equation; separate equations with ';'"
            raise EquationError("ambiguous", message, between.start() + ungrouped[0])
        return f"{span[: ungrouped[0]]};{span[ungrouped[0] + 1 :]}"

    return _BETWEEN_EQUALS.sub(mark, text)


def reject_mixed_conventions(numerals: list[tuple[str, int]]) -> None:
    """Beside a decimal comma, 1,250 and 1.250 could each be a little over one or over a thousand."""
    if not any(re.search(r"[0-9],[0-9]+$", text) and not _COMMA_GROUPS.fullmatch(text) for text, _ in numerals):
        return
    for text, position in numerals:
        if _EITHER_WAY.fullmatch(text):
            message = f"'{text}' is ambiguous beside a decimal comma; use decimal points and no thousands separators"
            raise EquationError("ambiguous", message, position)
