"""The form in which a number was typed: a fraction, a percent, money, a measure. Its value never depends on it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class NumberForm:
    """`2 1/2 kg` has the denominator 2, is mixed, and has the unit kg."""

    denominator: int | None = None  # of a fraction, as typed: the 8 of 2/8
    is_mixed: bool = False
    is_percent: bool = False
    currency: str = ""  # a sign, such as £
    is_pi: bool = False  # π itself, which the value approximates
    unit: str = ""  # a symbol of units.py
    degrees: str = ""  # °, °F or °C

    @property
    def is_plain(self) -> bool:
        return self == PLAIN


PLAIN = NumberForm()

# What a number was typed as part of. The parser's tree holds 2 1/2 as the sum of a `whole` and a quotient, whose
# divisor is a `denominator`. The 4 of 3/4 is only `after_slash`, since it may also be a divisor, as in 48/4.
FractionPart = Literal["whole", "denominator", "after_slash"]
