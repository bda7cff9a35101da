"""Story frames: a text with slots, its equations, and the conditions on its numbers. See docs/data.md."""

import operator
import random
import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Any

from model.algebra.arithmetic import evaluate
from model.algebra.errors import EquationError
from model.algebra.expressions import decimal_text
from model.algebra.parser import parse_expression
from model.errors import UserError
from model.text.slots import spell

_SLOT = re.compile(r"\{(\w+)(?:\.(\w+))?(?::(\w+))?\}")
_RANGE = re.compile(r"([0-9.]*[0-9])\.\.([0-9.]+)(?: by ([0-9.]+))?")
_COMPARISONS = {"<=": operator.le, ">=": operator.ge, "!=": operator.ne, "<": operator.lt, ">": operator.gt}
_MOST_DECIMALS = 4
_expression = cache(parse_expression)

Numbers = dict[str, Fraction]


@dataclass(frozen=True)
class Story:
    text: str
    equations: str
    solution: Numbers


@dataclass(frozen=True)
class Frame:
    id: str
    text: str
    equations: str
    numbers: dict[str, Any]
    unknowns: dict[str, str]
    asks: list[str]
    words: dict[str, Any] = field(default_factory=dict)
    require: list[str] = field(default_factory=list)
    whole: list[str] = field(default_factory=list)

    def draw(self, rng: random.Random, word_lists: dict[str, list[Any]]) -> Story | None:
        """One story, or None when the numbers drawn break a condition."""
        numbers = self._draw_numbers(rng)
        if numbers is None:
            return None
        words = self._draw_words(rng, word_lists)
        text = _SLOT.sub(lambda slot: _fill(slot, numbers, words), self.text)
        text = re.sub(r"(^|(?<!Mr)(?<!Ms)(?<!Mrs)[.?!] )([a-z])", lambda start: start[0].upper(), text)
        equations = _SLOT.sub(lambda slot: decimal_text(numbers[slot[1]]), self.equations)
        return Story(text, equations, {name: numbers[name] for name in self.unknowns})

    def _draw_numbers(self, rng: random.Random) -> Numbers | None:
        numbers: Numbers = {}
        try:
            for name, rule in self.numbers.items():
                numbers[name] = _draw_number(rule, numbers, rng)
            holds = all(_holds(condition, numbers) for condition in self.require)
        except EquationError as error:
            if error.cause == "division_by_zero":
                return None
            raise
        printed = {slot[1] for slot in _SLOT.finditer(self.text + self.equations)} & set(numbers)
        sensible = (
            all(value > 0 for value in numbers.values())
            and all(numbers[name].denominator == 1 for name in self.whole)
            and all((numbers[name] * 10**_MOST_DECIMALS).denominator == 1 for name in printed)
            and all((numbers[name] * 100).denominator == 1 for name in printed if f"{{{name}:money}}" in self.text)
        )
        return numbers if holds and sensible else None

    def _draw_words(self, rng: random.Random, word_lists: dict[str, list[Any]]) -> dict[str, Any]:
        drawn: dict[str, Any] = {}
        for name, choices in self.words.items():
            if isinstance(choices, str):
                choices = [choice for choice in word_lists[choices] if choice not in drawn.values()]
            drawn[name] = rng.choice(choices)
        return drawn


def _draw_number(rule: object, numbers: Numbers, rng: random.Random) -> Fraction:
    if isinstance(rule, list):
        rule = rng.choice(rule)
    if span := _RANGE.fullmatch(str(rule)):
        low, high, step = Fraction(span[1]), Fraction(span[2]), Fraction(span[3] or 1)
        return low + step * rng.randint(0, (high - low) // step)
    return evaluate(_expression(str(rule)), numbers)


def _holds(condition: str, numbers: Numbers) -> bool:
    left, comparison, right = re.split(f"({'|'.join(_COMPARISONS)})", condition)
    return bool(_COMPARISONS[comparison](evaluate(_expression(left), numbers), evaluate(_expression(right), numbers)))


def _fill(slot: re.Match[str], numbers: Numbers, words: dict[str, Any]) -> str:
    name, part, form = slot.groups()
    if name in words:
        return str(words[name][part] if part else words[name])
    value = numbers[name]
    digits = spell(value, "digits", as_money=form == "money")
    word = spell(value, "word") or digits
    forms = {None: digits, "money": f"${digits}", "words": word, "times": spell(value, "twice") or f"{word} times"}
    if form not in forms:
        raise UserError(f"{slot[0]} has an unknown form; choose from money, words, times")
    return str(forms[form])
