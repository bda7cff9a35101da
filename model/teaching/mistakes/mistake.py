"""A mistake, and the two ways of saying what it leads to."""

from dataclasses import dataclass
from fractions import Fraction

from ...algebra.expressions import fraction_text
from ...algebra.values import Value
from ..trees import Statement


@dataclass(frozen=True)
class Mistake:
    """It gives either the `statements` that the pupil solves in effect, or the answer's `values` themselves."""

    family: str  # a question takes one of each family before a second of any
    name: str
    statements: tuple[Statement, ...] = ()
    values: tuple[Value, ...] = ()


def rational(number: Fraction | int) -> Value:
    return Value(fraction_text(Fraction(number)), Fraction(number))
