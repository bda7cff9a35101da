"""A story that is right by construction, whatever numbers meet its conditions."""

from dataclasses import dataclass
from fractions import Fraction

from ..algebra.expressions import decimal_text
from ..text.agreement import agree
from ..text.english import listed
from .conditions import Conditions
from .templates import SLOT, fill


@dataclass(frozen=True)
class Story:
    """`template` and `pattern` are the text and the equations, with {name} for each number that may change."""

    scenario: str  # the frame, or the scene that it was composed in
    topic: str
    template: str
    pattern: str
    numbers: dict[str, Fraction]  # also the unknowns' values
    asks: list[str]
    units: dict[str, str]
    meanings: dict[str, str]
    conditions: Conditions

    @property
    def text(self) -> str:
        return agree(fill(self.template, self.numbers))

    @property
    def answer(self) -> str:
        return answer_text([(self.numbers[name], self.units.get(name, "")) for name in self.asks])

    @property
    def equations(self) -> str:
        return SLOT.sub(lambda slot: decimal_text(self.numbers[slot[1]]), self.pattern)


def answer_text(amounts: list[tuple[Fraction, str]]) -> str:
    """Values with their units, as in `$4.50 and 3 hours`."""
    return listed([_amount(value, unit) for value, unit in amounts])


def _amount(value: Fraction, unit: str) -> str:
    sign = "-" * (value < 0)
    if unit == "$":
        return sign + fill("{n:money}", {"n": abs(value)})
    return sign + agree(f"{decimal_text(abs(value))}{'' if unit == '%' else ' '}{unit}").strip()
