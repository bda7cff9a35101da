"""A story that is right by construction, whatever numbers meet its conditions."""

from dataclasses import dataclass
from fractions import Fraction

from ..algebra import System
from ..algebra.expressions import decimal_text
from ..text.agreement import agree
from .conditions import Conditions
from .keys import key_text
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
        values = [self.numbers[name] for name in self.asks]
        units = [self.units.get(name, "") for name in self.asks]
        return key_text(values=values, units=units, labels=[], typed=System(()))

    @property
    def equations(self) -> str:
        return SLOT.sub(lambda slot: decimal_text(self.numbers[slot[1]]), self.pattern)
