"""The value of an unknown."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Value:
    """A value is what one unknown equals in one solution.

    `text` is exact, such as 9/2 or 1 + sqrt(5). `number` is exact too when rational; otherwise it has 60 digits.
    """

    text: str
    number: Fraction
    is_rational: bool = True


Solution = dict[str, Value]  # by the unknown's name
