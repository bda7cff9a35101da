"""The last guard on a problem: read the numbers back from its finished text, and compare them with those typed.

It sees only the text and the equations, and shares nothing with the code that writes stories or puzzles.
"""

import re
from dataclasses import dataclass
from fractions import Fraction

from ..algebra import System
from ..algebra.characters import CURRENCY_SIGNS
from ..algebra.expressions import Number, Power, Product, decimal_text, walk
from ..algebra.forms import NumberForm
from ..algebra.typed_numbers import number_text
from ..algebra.units import POWER_MARKS, SPEEDS, UNIT_OF_SPELLING, exponents_of
from .quantities import Quantity, find_quantities
from .tokens import tokenize

# A text may leave a number unsaid where these words stand for it.
_IMPLIED_NUMBERS = {
    r"": "0 1",
    r"perimeter|around|fenc|border|frame|rectang|triang|trapez|square|circ|double|both|twin|pair|each side": "2 4 1/2",
    r"consecutive|in a row|in turn|apart|next": "2 3 4 5 6 7 8 9 10",
    r"average|mean": "2 3 4 5 6",
    r"legs|wheels|tricycle|cube|equilateral|pentagon|hexagon": "2 3 4 5 6 8",
    r"\byears?\b": "2 3",  # each of two or three people grows older
    r"penn|nickel|dime|quarter": "5 10 25 100 1/100 1/20 1/10 1/4",
    r"digit": "10 100",
    r"%|percent|cents": "100 1/100",
    r"angle|degree": "2 90 180 360",
    r"\bcones?\b|conical|pyramid": "3 1/3",
    r"sphere|spherical|\bballs?\b": "3 4 2/3 4/3",
    r"surface|paint|wrap": "2 4 6",
    r"half|halves|midpoint|between|diameter": "2 1/2",
    r"triple": "3",
    r"dozen|month|inch": "12",
    r"yard": "3 36",
    r"ounce|\bcups?\b|pint|quart|gallon": "2 4 8 16",
    r"centimet|millimet": "10 100",
    r"kilo|milli": "1000",
    r"minute|second": "60",
    r"\bdays?\b": "7 24",
}
_FILLERS_BEFORE_A_UNIT = frozenset("- more fewer less extra of a an square cubic per / every each".split())
_WORDS_IN_A_UNIT = 5  # "of a mile per hour"
_RAISED_DIGITS = re.compile(r"(?<=[0-9])[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_PERCENT_ADDED = re.compile(r"% (?:sales tax|tip|raise)|(?:sales tax is|markup of) [0-9.]+%")
_PERCENT_TAKEN_OFF = re.compile(r"% off")
_DEGREES = re.compile(r"°|degree|\bangles?\b")
_PLACE = re.compile(r"\bin place [0-9]+")  # how a puzzle names its eleventh unknown


@dataclass(frozen=True)
class _Mention:
    quantity: Quantity
    text: str
    currency: str
    units: list[str]  # the symbols of the units that follow it


def find_mismatch(text: str, typed: System) -> str | None:
    """Return how the text's numbers differ from the equations', or None when they agree.

    `typed` holds each fraction and mixed number as one quantity. Every number must be stated in the form in which it
    was typed, and the text may state no other in digits.
    """
    mentions = _read_mentions(text)
    numbers = [node for node in typed.nodes() if isinstance(node, Number)]
    factors = _growth_factors_told(mentions, typed) | _multipliers_told(text, mentions, typed)
    implied = _implied_values(text) | factors
    if any(number.form.degrees for number in numbers) and not _DEGREES.search(text):
        return "it does not speak of degrees"
    for number in _outside_exponents(typed):
        if any(_states(mention, number) for mention in mentions):
            continue
        if number.form.is_pi:
            continue
        if number.value in implied and _is_bare_fraction(number):  # the 1/2 of a triangle's area
            continue
        if number.value in implied and number.form.degrees:  # the 90° of a right angle
            continue
        if number.form.is_percent and number.value == 1 and "percent" in text:  # × 100% asks for a percent
            continue
        if not number.form.is_plain:
            return f"it does not say {number_text(number.value, number.form)}"
        if number.value not in implied and not _holds_a_long_numeral(text, number):
            return f"it does not say {decimal_text(number.value)}"

    values = {number.value for number in numbers} | {abs(factor - 1) for factor in factors}
    for mention in mentions:
        if mention.text[0].isdigit() and not _comes_from(mention.quantity, values):
            return f"it says {mention.text}, which the equations lack"
    return None


def stated_values(text: str) -> set[Fraction]:
    """Return every number by which equations might express one of the text's quantities."""
    values: set[Fraction] = set()
    for mention in _read_mentions(text):
        values |= mention.quantity.readings()
    return values


def _growth_factors_told(mentions: list[_Mention], typed: System) -> set[Fraction]:
    """Return the bases of powers that the text tells as a percent of change: 4% for 1.04, and 15% for 0.85."""
    percents = {mention.quantity.value for mention in mentions if mention.quantity.unit == "percent"}
    factors = set()
    for node in typed.nodes():
        if isinstance(node, Power) and isinstance(node.base, Number) and abs(node.base.value - 1) * 100 in percents:
            factors.add(node.base.value)
    return factors


def _multipliers_told(text: str, mentions: list[_Mention], typed: System) -> set[Fraction]:
    """Return the factors that the text tells as a percent added or taken off: 6% tax for 1.06, 20% off for 0.8."""
    percents = {mention.quantity.value for mention in mentions if mention.quantity.unit == "percent"}
    told: set[Fraction] = set()
    if _PERCENT_ADDED.search(text):
        told.update(1 + percent / 100 for percent in percents)
    if _PERCENT_TAKEN_OFF.search(text):
        told.update(1 - percent / 100 for percent in percents)
    factors: set[Fraction] = set()
    for node in typed.nodes():
        if isinstance(node, Product):
            factors.update(factor.value for _, factor in node.factors if isinstance(factor, Number))
    return told & factors


def _is_bare_fraction(number: Number) -> bool:
    return number.form == NumberForm(denominator=number.value.denominator)


def _read_mentions(text: str) -> list[_Mention]:
    text = _PLACE.sub("", text).replace(":", " : ")  # the ratio 10:12 is no time of day
    text = _RAISED_DIGITS.sub("", text)
    for mark in POWER_MARKS.values():
        text = text.replace(mark, "")
    words = tokenize(text).words
    mentions = []
    for quantity in find_quantities(words):
        before = words[quantity.start - 1] if quantity.start else ""
        currency = before if before in list(CURRENCY_SIGNS) else ""
        following = words[quantity.end : quantity.end + _WORDS_IN_A_UNIT]
        if following[:1] in [("dollar",), ("dollars",)]:
            currency = "$"
        said = " ".join(words[quantity.start : quantity.end])
        mentions.append(_Mention(quantity=quantity, text=said, currency=currency, units=_leading_units(following)))
    return mentions


def _leading_units(words: tuple[str, ...]) -> list[str]:
    units: list[str] = []
    for word in words:
        if word in SPEEDS:
            units += exponents_of(SPEEDS[word])
        elif word in UNIT_OF_SPELLING and word != "in":
            units.append(UNIT_OF_SPELLING[word].symbol)
        elif word not in _FILLERS_BEFORE_A_UNIT:
            break
    return units


def _outside_exponents(system: System) -> list[Number]:
    """Return the numbers that a text has to state. It tells an exponent as "the square of", or by an area."""
    in_exponents: set[int] = set()
    for node in system.nodes():
        if isinstance(node, Power):
            in_exponents.update(id(part) for part in walk(node.exponent))
    return [node for node in system.nodes() if isinstance(node, Number) and id(node) not in in_exponents]


def _states(mention: _Mention, number: Number) -> bool:
    quantity = mention.quantity
    form = number.form
    if form.is_plain:
        return number.value in _readings(quantity)
    if form.currency == "$" and quantity.unit == "cents":
        return quantity.value / 100 == number.value
    if form.is_percent != (quantity.unit == "percent") or form.currency != mention.currency:
        return False
    if quantity.value != (number.value * 100 if form.is_percent else number.value):
        return False
    if form.unit and mention.units[: len(exponents_of(form.unit))] != list(exponents_of(form.unit)):
        return False
    if form.denominator is None:
        return True
    is_mixed = len(quantity.parts) == 3
    return quantity.style == "fraction" and quantity.parts[-1] == form.denominator and is_mixed == form.is_mixed


def _readings(quantity: Quantity) -> set[Fraction]:
    """Return what a mention can stand for. 3/4 can be 3 and 4, but 1 1/2 is one number."""
    if len(quantity.parts) == 3:
        return {quantity.value}
    return quantity.readings()


def _comes_from(quantity: Quantity, values: set[Fraction]) -> bool:
    sayable = values | {Fraction(1)}  # "1/3 of" tells x/3, and "$1 each" tells x
    if quantity.value in sayable or (quantity.unit and quantity.value / 100 in values):
        return True
    return len(quantity.parts) == 2 and set(quantity.parts) <= sayable


def _implied_values(text: str) -> set[Fraction]:
    values: set[Fraction] = set()
    for cue, numbers in _IMPLIED_NUMBERS.items():
        if re.search(cue, text, re.IGNORECASE):
            values.update(Fraction(number) for number in numbers.split())
    return values


def _holds_a_long_numeral(text: str, number: Number) -> bool:
    """Tell whether the text has the number's digits, where they are too many to be read as a quantity."""
    digits = decimal_text(number.value)
    return len(digits) > 40 and digits in text
