"""A story's text with its numbers left open, as in `A pen costs {a:money}.`"""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction

from ..common.errors import UserError
from ..text.slots import spell

SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
FORMS = ("money", "words", "times", "percent", "cents")

Numbers = Mapping[str, Fraction]
Mention = tuple[Fraction, str]  # a value, and one of the forms of model.text.slots


def parts(template: str, numbers: Numbers) -> Iterator[str | Mention]:
    """Plain text and mentions in turn, starting and ending with text. A name that `numbers` lacks is a KeyError."""
    end, after = 0, ""
    for slot in SLOT.finditer(template):
        value = numbers[slot[1]]
        before, form, following = _written(value, slot[2])
        yield after + template[end : slot.start()] + before
        yield value, form
        end, after = slot.end(), following
    yield after + template[end:]


def fill(template: str, numbers: Numbers) -> str:
    text = ""
    for part in parts(template, numbers):
        text += part if isinstance(part, str) else spell(*part, as_money=text.endswith("$")) or ""
    return text


def _written(value: Fraction, form: str | None) -> tuple[str, str, str]:
    """What stands before the number, its form, and what follows it."""
    small = "word" if value.denominator == 1 and value <= 12 else "digits"
    match form:
        case None:
            return "", "digits", ""
        case "money":
            return "$", "digits", ""
        case "words":
            return "", small, ""
        case "times":
            return ("", "twice", "") if value == 2 else ("", small, " times")
        case "percent":
            return "", "percent", "%"
        case "cents":
            return "", "cents", " cents"
    raise UserError(f"a number has the unknown form {form!r}; choose from {', '.join(FORMS)}")
