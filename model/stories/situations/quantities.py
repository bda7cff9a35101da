"""What each kind of quantity allows: a count is whole, money is exact to the cent, a share lies below one."""

from dataclasses import dataclass
from fractions import Fraction

from ...algebra.forms import PLAIN, NumberForm

SIGNED_KINDS = ("signed", "integer", "balance")
MONEY_KINDS = ("money", "balance")
FRACTION_KINDS = ("share", "fraction")
UNIT_POWERS = {"measure": 1, "fraction": 1, "speed": 1, "area": 2, "volume": 3, "signed": 1, "integer": 1}
ROUNDING_PLACES = {"whole": 0, "tenth": 1, "hundredth": 2, "cent": 2, "permille": 3}

APPROXIMATIONS_OF_PI = [Fraction(text) for text in ("3.14", "3.142", "3.1416", "3.14159", "22/7")]
_MAX_PLACES = 4
_MAX_ANSWER_DENOMINATOR = 200


@dataclass(frozen=True)
class Quantity:
    """A number of a story: typed, solved for, or derived from those."""

    value: Fraction
    form: NumberForm = PLAIN
    exact_text: str | None = None  # of an irrational value, which `value` only approximates


def suits_its_form(kind: str, quantity: Quantity) -> bool:
    """Tell whether a typed number can be told as this kind without changing its form."""
    form = quantity.form
    if kind == "pi" or form.is_pi:
        return kind == "pi" and (form.is_pi or quantity.value in APPROXIMATIONS_OF_PI)
    if form.currency:
        return kind in MONEY_KINDS
    if form.is_percent:
        return kind in ("percent", "part")
    if kind == "fraction" and not form.denominator and quantity.value.denominator != 1:
        return False
    if form.unit:
        return kind in UNIT_POWERS
    if form.denominator:
        return kind not in ("count", "integer", "percent", *MONEY_KINDS)
    if kind in ("percent", "part"):
        return quantity.value.denominator != 1  # 0.15 can be told as 15%, but 3 not as 300%
    return kind != "share"


def suits_its_kind(kind: str, value: Fraction) -> bool:
    if value <= 0 and kind not in SIGNED_KINDS:
        return False
    if kind in ("count", "integer"):
        return value.denominator == 1
    if kind in MONEY_KINDS:
        return 100 % value.denominator == 0
    if kind in ("share", "part"):
        return value < 1
    return kind != "multiple" or value > 1


def is_tidy(quantity: Quantity, in_fractions: bool) -> bool:
    """Tell whether a pupil could write the value exactly."""
    if quantity.exact_text is not None:
        return False
    if in_fractions and quantity.value.denominator <= _MAX_ANSWER_DENOMINATOR:
        return True
    return 10**_MAX_PLACES % quantity.value.denominator == 0


def rounded(value: Fraction, rounding: str) -> Fraction:
    """Round as schools do, with a half going away from zero."""
    scale = 10 ** ROUNDING_PLACES[rounding]
    size = Fraction(int(abs(value) * scale + Fraction(1, 2)), scale)
    return size if value >= 0 else -size
