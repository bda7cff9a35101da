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
    """A word problem and its equations, both with a slot `{name}` for each number that may change."""

    scenario: str  # the id of its frame, or of the scene that it was composed in
    topic: str
    template: str  # the text, such as "A pen costs {a:money}. ..."
    pattern: str  # the equations, such as "{a}*x = {t}"
    numbers: dict[str, Fraction]  # the values of the slots and of the unknowns
    asks: list[str]  # the unknowns that the question asks for
    units: dict[str, str]  # by unknown
    meanings: dict[str, str]  # what each unknown stands for
    conditions: Conditions

    @property
    def text(self) -> str:
        return agree(fill(self.template, self.numbers))

    @property
    def answer(self) -> str:
        amounts = []
        for name in self.asks:
            unit = self.units.get(name, "")
            amounts.append((self.numbers[name], unit))
        return answer_text(amounts)

    @property
    def equations(self) -> str:
        return SLOT.sub(lambda slot: decimal_text(self.numbers[slot[1]]), self.pattern)


def answer_text(amounts: list[tuple[Fraction, str]]) -> str:
    """Write values with their units as one phrase, such as `$4.50 and 3 hours`."""
    return listed([_amount_text(value, unit) for value, unit in amounts])


def _amount_text(value: Fraction, unit: str) -> str:
    sign = "-" if value < 0 else ""
    size = abs(value)
    if unit == "$":
        return sign + fill("{n:money}", {"n": size})
    space = "" if unit == "%" else " "
    return sign + agree(decimal_text(size) + space + unit).strip()
