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


def in_increasing_order(solutions: list[Solution]) -> list[Solution]:
    """Return the solutions sorted by the first unknown's value, then by the second's, and so on."""
    return sorted(solutions, key=lambda solution: [value.number for value in solution.values()])
