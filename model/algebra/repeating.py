"""Repeating decimals, which are read as the fractions that they equal."""

import re
from fractions import Fraction

from .characters import RAISED
from .errors import EquationError
from .notes import Notes
from .tokens import ELLIPSIS, Token

_PARTS = re.compile(
    r"(?P<whole>[0-9]*)(?P<point>[.,]|\{,\})"
    r"(?P<fixed>[0-9]*)(?! ?[\u0304\u0305\u0307])"  # a digit with a line or a dot above it starts the period
    r"(?P<marked>.*)"
)
_REPEATED_END = re.compile(r"(?P<period>[0-9]+?)(?P=period)+$")
_BRACKETED_DIGITS = re.compile(rf"\((?P<digits>[0-9]+)\)(?! *(?:\^|\*\*|[{RAISED}]))")  # not the base of 1.5(3)^t
_BRACKETED_FACTOR = re.compile(r"(?:\)|(?<![0-9.,])[0-9]+)\([0-9.]+\)")  # the )(4) of 0.5(6)(4), or 3(4)
_DECIMAL = re.compile(r"(?P<whole>[0-9]*)[.,](?P<fixed>[0-9]+)")
_LARGEST_FAMILIAR_DENOMINATOR = 30


def repeating_parts(text: str, position: int, notes: Notes) -> tuple[Fraction, Fraction]:
    """Return the numerator and denominator of `0.(3)`, `0.333...`, or a decimal with a line or dots above it."""
    parts = _PARTS.fullmatch(text)
    assert parts is not None
    fixed = parts["fixed"]
    if re.fullmatch(rf" ?{ELLIPSIS}", parts["marked"]):
        repeated = _REPEATED_END.search(fixed)
        if repeated is None or 2 * len(repeated[0]) < len(fixed):  # 3.14..., 1.7320508075688...
            raise EquationError("ambiguous", f"it is unclear how '{text}' goes on; write a fraction", position)
        value = _value(parts["whole"], fixed=fixed, period=repeated["period"])
        notes.add(position, position + len(text), reading=f"exactly {value}", instead_of="a decimal that is cut short")
    elif parts["point"] == "," and parts["marked"].startswith("("):
        message = f"'{text}' may be a repeating decimal, or end with a label; write a fraction, or remove the label"
        raise EquationError("ambiguous", message, position)
    else:
        value = _value(parts["whole"], fixed=fixed, period=re.sub("[^0-9]", "", parts["marked"]))
    return Fraction(value.numerator), Fraction(value.denominator)


def check_bracket_after_decimal(number: Token, text: str, notes: Notes) -> None:
    """Refuse `0.1(6)`, which is 1/6 in many countries and 0.6 in others.

    Where the repeating decimal would be no familiar fraction, as with `0.25(80)`, it is a product, with a note.
    So it is where other numbers are multiplied in this way.
    """
    bracket = _BRACKETED_DIGITS.match(text, number.end)
    decimal = _DECIMAL.fullmatch(number.text)
    if bracket is None or decimal is None or number.form.currency or int(bracket["digits"]) == 0:
        return
    value = _value(decimal["whole"], fixed=decimal["fixed"], period=bracket["digits"])
    brackets_multiply = _BRACKETED_FACTOR.search(text) is not None
    if value.denominator <= _LARGEST_FAMILIAR_DENOMINATOR and not brackets_multiply:
        advice = f"write {value} or {number.text}*{bracket['digits']}"
        message = f"'{number.text}{bracket[0]}' may be a repeating decimal or a product; {advice}"
        raise EquationError("ambiguous", message, number.start)
    notes.add(number.start, bracket.end(), reading="a product", instead_of="a repeating decimal")


def _value(whole: str, fixed: str, period: str) -> Fraction:
    repeated = Fraction(int(period), 10 ** len(period) - 1)
    return (int(whole + fixed or "0") + repeated) / 10 ** len(fixed)
