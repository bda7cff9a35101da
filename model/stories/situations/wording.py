"""Filling a story's text with its cast and its numbers."""

import random
import re
from dataclasses import replace
from fractions import Fraction

from ...algebra.forms import NumberForm
from ...algebra.typed_numbers import number_text
from ...algebra.units import Unit
from ...text.agreement import agree_articles
from ...text.number_words import in_words
from ..keys import with_separators
from .casting import Cast
from .degrees import DEGREES, is_in_degrees, scale_of
from .matching import Fit
from .quantities import MONEY_KINDS, Quantity

# {n}, {n:item.box}, {who.their}, {item+}, {task.verb+ed}
FIELD = re.compile(r"\{(?P<path>[\w.]+)(?P<ending>\+\w*)?(?::(?P<form>[^{}]+))?\}")
_ALTERNATIVES = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")  # [buys|gets]
_NUMERAL_AT_A_START = re.compile(r"(?:^|(?<=[.?] ))[0-9]{1,2}(?= [a-z])")  # "4 years ago", but not "2 1/2 cups"
_PLACE_OF_ENDING = {None: 0, "+": 1, "+ed": 2, "+ing": 3}
_LARGEST_IN_WORDS = 12
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Wording:
    def __init__(self, fit: Fit, cast: Cast, currency: str) -> None:
        self.fit = fit
        self.cast = cast
        self.currency = currency

    def text(self, rng: random.Random) -> str:
        template = _ALTERNATIVES.sub(lambda choice: rng.choice(choice[1].split("|")), self.fit.story.text)
        text = " ".join(self.fill(template).split())
        text = _NUMERAL_AT_A_START.sub(lambda numeral: in_words(int(numeral[0])), text)
        return agree_articles(self._with_later_mentions_definite(text))

    def _with_later_mentions_definite(self, text: str) -> str:
        """What is first "a choir" is "the choir" from then on."""
        for member in self.cast.members.values():
            name = member.get("name", "")
            article, _, noun = name.partition(" ")
            if article in ("a", "an"):
                before, first_mention, after = text.partition(name)
                text = before + first_mention + after.replace(name, f"the {noun}")
        return text

    def fill(self, template: str) -> str:
        return FIELD.sub(self._field, template)

    def _field(self, field: re.Match[str]) -> str:
        if field["path"] in self.fit.quantities:
            return self._quantity(field["path"], form=field["form"] or "")
        return self.word(field["path"], place=_PLACE_OF_ENDING[field["ending"]])

    def word(self, path: str, place: int) -> str:
        """Return one form of a noun or verb, given as `item.box` of the cast or written out as `day/days`."""
        member, _, field = path.partition(".")
        if member not in self.cast.members:
            return path.split("/")[place]
        forms = self.cast.members[member][field or "name"]
        unit = self.cast.unit_told(forms) if field == "unit" else None
        if unit:
            return unit.plural if place else unit.singular
        return forms.split("/")[place] if place else forms.split("/")[0]

    def unit_words(self, name: str, form: str, is_plural: bool, abbreviate: bool = False) -> str:
        """Return what follows the quantity's number, such as "cones", "square feet" or "miles per hour"."""
        spec = self.fit.story.quantities[name]
        if form not in ("", "abs"):
            return self.word(form, place=int(is_plural))
        declared = self.cast.declared_unit(spec)
        unit = self.cast.unit_told(declared)
        if declared == DEGREES:
            return f"{self.word(declared, place=int(is_plural))} {scale_of(self.fit)}".strip()
        if unit is None:
            return self.word(declared, place=int(is_plural)) if declared else ""
        return _unit_phrase(unit, kind=spec.kind, is_plural=is_plural, abbreviate=abbreviate)

    def currency_of(self, name: str) -> str:
        """Return the story's one currency, or in an exchange the one that was typed for this side of it."""
        for side in self.fit.story.exchange:
            if name in side:
                return max(self.fit.quantities[member].form.currency for member in side)
        return self.currency

    def _quantity(self, name: str, form: str) -> str:
        quantity = self.fit.quantities[name]
        kind = self.fit.story.quantities[name].kind
        size = abs(quantity.value)
        if kind == "pi":
            return self._pi_sentence(quantity)
        if form == "letter":
            typed_name = self.fit.typed_names[name]
            return typed_name if len(typed_name) == 1 else name
        if form == "coefficient" and quantity.value == 1:
            return ""
        if form in ("power", "exponent"):
            return superscript(int(quantity.value))
        if form in ("words", "times"):
            return _in_words(quantity, as_multiple=form == "times")

        sign = "-" if quantity.value < 0 and form != "abs" else ""
        if kind in MONEY_KINDS:
            return sign + with_separators(number_text(size, NumberForm(currency=self.currency_of(name))))
        if kind == "percent" or (kind == "part" and not quantity.form.denominator):
            return number_text(size, replace(quantity.form, is_percent=True))
        digits = sign + with_separators(number_text(size, replace(quantity.form, unit="", degrees="")))
        if form in ("bare", "coefficient"):
            return digits
        if quantity.form.degrees and is_in_degrees(self.fit.story.quantities[name]):
            return digits + quantity.form.degrees
        is_plural = size > 1 or size == 0 or (size < 1 and not quantity.form.denominator)
        return f"{digits} {self.unit_words(name, form, is_plural, abbreviate=bool(quantity.form.unit))}".strip()

    def _pi_sentence(self, pi: Quantity) -> str:
        if not pi.form.is_pi:
            return f"Use {number_text(pi.value, pi.form)} for π."
        if not any(quantity.exact_text for quantity in self.fit.quantities.values()):
            return ""
        if self.fit.story.rounding:  # a pupil who took 3.14 would not get the key's digits
            return "Use the π key on a calculator."
        return "Give the answer in terms of π."


def superscript(exponent: int) -> str:
    return str(exponent).translate(_SUPERSCRIPTS)


def _unit_phrase(unit: Unit, kind: str, is_plural: bool, abbreviate: bool) -> str:
    words = unit.plural if is_plural else unit.singular
    if kind == "speed":
        return f"{words} per hour"
    if kind in ("area", "volume"):
        return f"square {words}" if kind == "area" else f"cubic {words}"
    return unit.symbol if abbreviate and unit.is_metric else words


def _in_words(quantity: Quantity, as_multiple: bool) -> str:
    if as_multiple and quantity.value == 2:
        return "twice"
    words = number_text(quantity.value, quantity.form)
    if quantity.value.denominator == 1 and Fraction(0) <= quantity.value <= _LARGEST_IN_WORDS:
        words = in_words(int(quantity.value))
    return f"{words} times" if as_multiple else words
