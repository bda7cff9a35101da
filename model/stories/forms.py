"""Fitting stories to equations whose numbers have forms: fractions, mixed numbers, percents, money and measures."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from ..algebra import System
from ..algebra.canonical import Leaf, replace_leaves
from ..algebra.expressions import Expression, Number, quotient
from ..algebra.solved import SolvedEquations
from ..algebra.typed_numbers import digits_of, number_text, numbers_with_forms
from ..algebra.units import UNITS, Unit, exponents_of
from ..text.agreement import singular_after_fractions
from .story import Story
from .templates import SLOT, fill

# A story about pounds can be about kilograms, but its sizes would be absurd in grams.
_MAX_UNIT_RATIO = 4
_CURRENCY_NAMES = {"£": "pound", "€": "euro", "₹": "rupee", "₽": "ruble", "₱": "peso"}
_US_COINS = re.compile(r"\b(cents?|penn(y|ies)|nickels?|dimes?|quarters?)\b|:cents")
_DOLLAR = re.compile(r"\bdollar(?=s?\b)")
_POUND = re.compile(r"\bpounds?\b")


def equivalent_systems(equations: SolvedEquations) -> list[System]:
    """Return the ways in which stored stories might hold these equations.

    Some stories have a slot each for a fraction's numerator and denominator, and others one slot for the quantity.
    Some hold 30% as 0.3, and others as 30/100.
    """
    numbers = numbers_with_forms(equations.typed)
    systems = []
    if not any(number.form.is_mixed for number in numbers):
        systems.append(equations.system)
    for system in (equations.typed, replace_leaves(equations.typed, _percent_over_a_hundred)):
        if system not in systems:
            systems.append(system)
    return systems


def _percent_over_a_hundred(leaf: Leaf) -> Expression:
    if isinstance(leaf, Number) and leaf.form.is_percent and leaf.form.denominator is None:
        return quotient(Number(leaf.value * 100), Number(Fraction(100)), position=0)
    return leaf


def in_typed_forms(story: Story, typed: System) -> Story | None:
    """Return the story with the typed fractions, currency and units, or None where it can't take them.

    Whether each number then stands in its own form is for `text.readback` to tell.
    """
    numbers = numbers_with_forms(typed)
    adapted: Story | None = _with_fractions(story, numbers)
    for number in numbers:
        for symbol in exponents_of(number.form.unit):
            adapted = adapted and in_unit(adapted, UNITS[symbol])
    for currency in sorted({number.form.currency for number in numbers} - {"", "$"}):
        adapted = adapted and in_currency(adapted, currency)
    return adapted


def finished_text(story: Story) -> str:
    return singular_after_fractions(story.text)


def _with_fractions(story: Story, numbers: list[Number]) -> Story:
    fractions = {number.value: number for number in numbers if number.form.denominator}

    def written(slot: re.Match[str]) -> str:
        name, slot_form = slot.groups()
        number = fractions.get(story.numbers[name])
        if number is None:
            return slot[0]
        if number.form.is_percent:
            return number_text(number.value, number.form) if slot_form == "percent" else slot[0]
        digits = digits_of(number.value, number.form)
        if slot_form == "times":
            return f"{digits} times"
        return digits if slot_form in (None, "words") else slot[0]

    return replace(story, template=SLOT.sub(written, story.template))


def in_unit(story: Story, unit: Unit) -> Story | None:
    """Put the unit in place of the story's one unit of that dimension."""
    wording = " ".join([story.template, *story.units.values()])
    story_units = []
    for other in UNITS.values():
        if other.dimension == unit.dimension and re.search(names_of(other), wording):
            story_units.append(other)
    if unit in story_units:
        return _abbreviated(story, unit)
    if len(story_units) != 1 or "mph" in wording:
        return None
    (old,) = story_units
    if not 1 / _MAX_UNIT_RATIO <= old.size / unit.size <= _MAX_UNIT_RATIO:
        return None

    def new_name(old_name: re.Match[str]) -> str:
        return unit.singular if old_name[0] == old.singular else unit.plural

    return _abbreviated(reworded(story, lambda text: re.sub(names_of(old), new_name, text)), unit)


def names_of(unit: Unit) -> str:
    return rf"\b(?:{unit.plural}|{unit.singular})\b"


def _abbreviated(story: Story, unit: Unit) -> Story:
    """Write a metric unit after a number as its symbol, as it is typed."""
    if not unit.is_metric:
        return story
    template = re.sub(rf"(?<=[0-9}}] ){unit.plural}\b(?! per)", unit.symbol, story.template)
    units = {name: unit.symbol if words == unit.plural else words for name, words in story.units.items()}
    return replace(story, template=template, units=units)


def in_currency(story: Story, currency: str) -> Story | None:
    """Turn the story's dollars into another currency. Its coins, and pounds of weight beside £, would mislead."""
    wording = " ".join([story.template, *story.units.values()])
    if _US_COINS.search(wording) or (currency == "£" and _POUND.search(wording)):
        return None
    if currency not in _CURRENCY_NAMES and _DOLLAR.search(wording):
        return None

    def priced(slot: re.Match[str]) -> str:
        name, slot_form = slot.groups()
        is_money = slot_form == "money" or story.template[: slot.start()].endswith("$")
        if not is_money:
            return slot[0]
        price = fill("{price:money}", {"price": story.numbers[name]})
        return price if slot_form == "money" else price.removeprefix("$")

    def converted(text: str) -> str:
        text = text.replace("$", currency)
        if currency in _CURRENCY_NAMES:
            return _DOLLAR.sub(_CURRENCY_NAMES[currency], text)
        return text.replace(" in dollars", "").replace("dollars", "money")

    return reworded(replace(story, template=SLOT.sub(priced, story.template)), converted)


def reworded(story: Story, reword: Callable[[str], str]) -> Story:
    return replace(
        story,
        template=reword(story.template),
        units={name: reword(unit) for name, unit in story.units.items()},
        meanings={name: reword(meaning) for name, meaning in story.meanings.items()},
    )
