"""Filling a pattern's gaps with numbers, as a textbook would choose them."""

import math
import random
import re
from dataclasses import dataclass, field
from fractions import Fraction

from ..algebra.arithmetic import evaluate
from ..algebra.errors import EquationError
from ..algebra.expressions import decimal_text
from ..algebra.extended import read_and_solve
from ..algebra.solved import SolvedEquations
from ..stories.conditions import Conditions, formula, is_printable
from .skill import Pattern

_GAP = re.compile(r"\{([^{}]+)\}(/?)")
_RANGE = re.compile(r"([0-9.]+?)\.\.([0-9.]+)(?: by ([0-9.]+))?")
_MIXED = re.compile(r"mixed (\S+) over (.+)")
_MOST_DRAWS = 300


def solved_unless_trivial(text: str) -> SolvedEquations | None:
    """An answer of 0 or 1 is too easy to guess."""
    equations = read_and_solve(text)
    if len(equations.solutions) == 1 and any(value.number in (0, 1) for value in equations.solutions[0].values()):
        return None
    return equations


def draw_equations(pattern: Pattern, currency: str | None, rng: random.Random) -> str | None:
    """Return the pattern's equations with numbers that meet its rules, or None if none came up."""
    conditions = Conditions(whole=list(pattern.whole), require=list(pattern.require))
    for _ in range(_MOST_DRAWS):
        numbers = _Numbers(rng)
        try:
            for names, rule in pattern.numbers.items():
                numbers.draw(names, rule)
            if conditions.misfit(numbers.values) is not None and numbers.suit(pattern.equations):
                return _GAP.sub(numbers.text_of_gap, pattern.equations).replace("$", currency or "$")
        except EquationError:  # a formula divided by zero
            continue
    return None


@dataclass
class _Numbers:
    """One draw of a pattern's numbers."""

    rng: random.Random
    values: dict[str, Fraction] = field(default_factory=dict)
    fractions: set[str] = field(default_factory=set)  # the names that are written as fractions

    def draw(self, name: str, rule: str) -> None:
        """docs/skills.md lists the rules."""
        mixed = _MIXED.fullmatch(rule)
        if " " in name:
            row = self.rng.choice(rule.split("|")).split()
            self.values.update(zip(name.split(), map(Fraction, row), strict=True))
        elif rule.startswith("= "):
            self.values[name] = self._value_of(rule[2:])
            if self._is_a_fraction(rule[2:]):
                self.fractions.add(name)
        elif rule.startswith("fraction "):
            self.values[name] = self._proper_fraction(rule.removeprefix("fraction "))
            self.fractions.add(name)
        elif rule.startswith("1 over "):
            self.values[name] = 1 / self._one_of(rule.removeprefix("1 over "))
            self.fractions.add(name)
        elif mixed:
            self.values[name] = self._one_of(mixed[1]) + self._proper_fraction(mixed[2])
            self.fractions.add(name)
        else:
            self.values[name] = self._one_of(rule)

    def suit(self, equations: str) -> bool:
        """Tell whether the gaps get different numbers, none of them 0 or a trivial 1, that a pupil can write."""
        gaps_by_value: dict[Fraction, str] = {}
        for gap, slash in _GAP.findall(equations):
            value = self._value_of(gap)
            if value <= 0 or (value == 1 and not slash) or gaps_by_value.setdefault(value, gap) != gap:
                return False
            if not self._is_a_fraction(gap) and not is_printable(value):
                return False
        return True

    def text_of_gap(self, gap: re.Match[str]) -> str:
        value = self._value_of(gap[1])
        if value.denominator == 1 or not self._is_a_fraction(gap[1]):
            return decimal_text(value) + gap[2]
        whole, part = divmod(value, 1)
        return (f"{whole} {part}" if whole else str(part)) + gap[2]

    def _one_of(self, rule: str) -> Fraction:
        """Draw from `2..9`, `0.5..4 by 0.25`, or a list such as `2 5 10`. In steps below 1, no number is whole."""
        bounds = _RANGE.fullmatch(rule)
        if not bounds:
            return self._value_of(self.rng.choice(rule.split()))
        low, high, step = (Fraction(text) for text in bounds.groups(default="1"))
        while True:
            value = low + step * self.rng.randint(0, int((high - low) / step))
            if step >= 1 or value.denominator != 1:
                return value

    def _proper_fraction(self, denominators: str) -> Fraction:
        denominator = int(self._one_of(denominators))
        numerators = [numerator for numerator in range(1, denominator) if math.gcd(numerator, denominator) == 1]
        return Fraction(self.rng.choice(numerators), denominator)

    def _value_of(self, text: str) -> Fraction:
        return evaluate(formula(text)[0], self.values)

    def _is_a_fraction(self, text: str) -> bool:
        return not self.fractions.isdisjoint(formula(text)[1])
