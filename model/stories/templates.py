"""A story's text with its numbers left open, as in `A pen costs {a:money}.`"""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from ..common.errors import UserError
from ..text.slots import spell

SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")  # `{a}` or `{a:money}`: the name, then the form if there is one
FORMS = ("money", "words", "times", "percent", "cents")
_LARGEST_IN_WORDS = 12

Numbers = Mapping[str, Fraction]


class _Notation(NamedTuple):
    """How one number is written, with the text that stands directly around it."""

    spelling: str  # one of the forms of model.text.slots
    prefix: str = ""
    suffix: str = ""


def fill(template: str, numbers: Numbers) -> str:
    """Return the template with each slot's number written in. A name that `numbers` lacks is a KeyError."""
    text = ""
    position = 0
    for slot in SLOT.finditer(template):
        name, form = slot.groups()
        value = numbers[name]
        notation = _notation(value, form)
        text += template[position : slot.start()] + notation.prefix
        text += spell(value, notation.spelling, as_money=text.endswith("$")) or ""
        text += notation.suffix
        position = slot.end()
    return text + template[position:]


def _notation(value: Fraction, form: str | None) -> _Notation:
    is_small = value.denominator == 1 and value <= _LARGEST_IN_WORDS
    word_or_digits = "word" if is_small else "digits"
    match form:
        case None:
            return _Notation("digits")
        case "money":
            return _Notation("digits", prefix="$")
        case "words":
            return _Notation(word_or_digits)
        case "times" if value == 2:
            return _Notation("twice")
        case "times":
            return _Notation(word_or_digits, suffix=" times")
        case "percent":
            return _Notation("percent", suffix="%")
        case "cents":
            return _Notation("cents", suffix=" cents")
    raise UserError(f"a number has the unknown form {form!r}; choose from {', '.join(FORMS)}")
