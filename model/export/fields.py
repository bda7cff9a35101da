"""The box in which a student types one value of a quiz: its prompt, and what it accepts."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from ..problem import Amount
from ..systems.editing.remarks import split_key

_MIN_DECIMAL_PLACES = 2
_MIN_SIGNIFICANT_DIGITS = 3
_TOLERANCE_IN_LAST_PLACE = Decimal("0.51")  # just over a half, so that 1.125 may be rounded either way
_MAX_TYPED_PLACES = 8
_CURRENCY_NAMES = {"$": "dollars", "£": "pounds", "€": "euros", "¥": "yen", "₹": "rupees"}
_UNIT_NAMES = {**_CURRENCY_NAMES, "¢": "cents", "%": "percent"}
_MULTIPLE_OF_PI = re.compile(r"(-?)(?:([0-9]{1,12})\*)?pi(?:/([1-9][0-9]{0,12}))?")  # such as 25*pi/4
_FRACTION = re.compile(r"[0-9π]/[0-9]")
_TYPED_FRACTION = re.compile(r"(-?)(?:([0-9]{1,12}) )?([0-9]{1,12}/[1-9][0-9]{0,12})")
_FRACTION_HINT = "the number alone, in lowest terms, typed like 4/9 or 1 4/9"
_SOLUTION_BOUND = re.compile(r"(?:at most|at least|less than|more than)(?= )")


@dataclass(frozen=True)
class Field:
    prompt: str
    answer: str
    tolerance: str
    fractions: tuple[str, ...] = ()  # such as 7/4 and 1 3/4. A numeric box refuses these, so the box must take text


def field_of(amount: Amount, worded_answer: str = "", may_take_text: bool = False) -> Field:
    """Returns the field that asks for an amount. `worded_answer` is the key's, such as `at most 2 1/2 hours`.

    A whole number must be exact. Any other may be rounded to two places, or to three digits if that is finer. For a
    multiple of π the field takes the coefficient, since a decimal would depend on the value that a student uses for π.
    """
    key = split_key(worded_answer)
    stated = key.prefix + key.values  # without a remark, such as the solution set
    hints = []
    exact = amount.value
    decimal = amount.decimal
    multiple = _MULTIPLE_OF_PI.fullmatch(amount.value)
    if multiple:
        sign, numerator, denominator = multiple.groups()
        exact = f"{sign}{numerator or 1}/{denominator or 1}"
        decimal = format(Decimal(f"{sign}{numerator or 1}") / Decimal(denominator or 1), "f")
        hints.append("just the number that multiplies π")
    elif re.search(r"\bpi\b", amount.value):
        hints.append("using a calculator's π")
    elif _SOLUTION_BOUND.match(stated):
        hints.append("just the number at the limit")
    fractions = _fractions(exact, stated) if may_take_text else ()

    written_places = len(decimal.partition(".")[2].rstrip("0"))
    needed_places = _needed_places(decimal, amount.unit)
    if fractions:
        hints.append(_FRACTION_HINT)
    elif written_places > needed_places:
        hints.append(f"to {needed_places} decimal places")
    elif _FRACTION.search(stated):  # said of whole values too, or it would tell which they are
        hints.append("as a decimal")
    tolerance = "0"
    if written_places:
        tolerance = format(_TOLERANCE_IN_LAST_PLACE.scaleb(-needed_places), "f")
    return Field(prompt=_prompt(amount, hints), answer=decimal, tolerance=tolerance, fractions=fractions)


def _fractions(exact: str, stated: str) -> tuple[str, ...]:
    """Returns the ways to type a value as a fraction, if the key gives it as one."""
    if not _FRACTION.search(stated) or not _TYPED_FRACTION.fullmatch(exact) or Fraction(exact).denominator == 1:
        return ()
    value = Fraction(exact)
    fractions = [str(value)]
    whole, part = divmod(abs(value), 1)
    if whole:
        fractions.append(f"{'-' if value < 0 else ''}{whole} {part}")
    for match in _TYPED_FRACTION.finditer(stated):  # the key may also show it unreduced, as in 4/8 = 1/2
        size = int(match[2] or 0) + Fraction(match[3])
        if (-size if match[1] else size) == value:
            fractions.append(match[0])
    return tuple(dict.fromkeys(fractions))


def spellings_of(field: Field) -> list[str]:
    """Returns the ways to type the answer, for a box that compares text: 1200.5, 1200.50, 1,200.5 and so on."""
    answer = Fraction(Decimal(field.answer))
    tolerance = Fraction(field.tolerance)
    needed_places = len(field.tolerance.partition(".")[2]) - 2
    spellings = list(field.fractions)
    for places in range(max(needed_places + 2, _MAX_TYPED_PLACES if tolerance else _MIN_DECIMAL_PLACES) + 1):
        below = answer * 10**places // 1
        for digits in (below, below + 1):
            is_rounding = abs(digits - answer * 10**places) <= _TOLERANCE_IN_LAST_PLACE
            if is_rounding and abs(Fraction(digits, 10**places) - answer) <= tolerance:
                number = Decimal(f"{digits}e-{places}")
                spellings += [f"{number:f}", f"{number:,f}", re.sub(r"^(-?)0\.", r"\1.", f"{number:f}")]
    return list(dict.fromkeys(spellings))


def _needed_places(decimal: str, unit: str) -> int:
    magnitude = Decimal(decimal).adjusted()  # the first digit's power of ten
    if unit in _CURRENCY_NAMES and magnitude >= -1:
        return _MIN_DECIMAL_PLACES
    return max(_MIN_DECIMAL_PLACES, _MIN_SIGNIFICANT_DIGITS - 1 - magnitude)


def _prompt(amount: Amount, hints: list[str]) -> str:
    """Returns a prompt such as "Larger answer (in dollars, to 2 decimal places):"."""
    unit = _UNIT_NAMES.get(amount.unit, amount.unit)
    label = unit if amount.label == amount.unit else amount.label
    if unit and unit not in label:
        hints = [f"in {unit}", *hints]

    names_an_unknown = len(label.split(",")[0]) == 1  # x must not become X
    if not names_an_unknown:
        label = label[:1].upper() + label[1:]
    if hints:
        return f"{label} ({', '.join(hints)}):"
    return f"{label}:"
