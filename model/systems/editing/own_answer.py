"""Reading the values of an answer that the teacher typed, for the quizzes."""

import re
import unicodedata
from dataclasses import replace
from fractions import Fraction

from ...algebra.expressions import fraction_text
from ...algebra.values import Value
from ...problem import Amount
from ...text.number_words import BELOW_HUNDRED, DENOMINATORS, MULTIPLES, SCALES
from ..amounts import amounts_by_size
from .words import stems_of

_MAX_LENGTH = 500
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_SEPARATOR = re.compile(r"[;,]? (?:and|or) |; ?|, |,(?=[^\W\d])")
_AMOUNT = re.compile(
    r"""
    (?: (?P<label>[^:=]*[^\W\d][^:=]*) [:=] [ ]? )?       # large tables:
    (?P<minus>-)? (?P<currency>[$£€¥₹])? [ ]?
    (?: (?: (?P<whole>[0-9]+) [ ] )? (?P<fraction>[0-9]+/[1-9][0-9]*)
      | (?P<decimal> [1-9][0-9]{0,2} (?:,[0-9]{3})+ (?:\.[0-9]+)? | [0-9]*\.?[0-9]+ )
    )
    [ ]? (?P<unit> [%$£€¢] | (?:°|[^\W\d_²³¹⁴-⁹]) (?:[^\W\d_]|[-'/ ])* )?
    """,
    re.VERBOSE,
)
# After a number, these make another value of it: 5 million, 2 thirds, 3 pi.
_PART_OF_A_NUMBER = frozenset(
    {*BELOW_HUNDRED, *DENOMINATORS, *MULTIPLES, *SCALES, *"dozen hundredth pi π k x squared cubed below".split()}
) - {"quarter"}


def typed_amounts(answer: str) -> tuple[Amount, ...]:
    """Return the values of an answer such as "$4.50" or "pens: 10; pads: 1 1/2". Any doubt gives none at all."""
    if len(answer) > _MAX_LENGTH:
        return ()
    answer = _VULGAR_FRACTION.sub(lambda match: " " + unicodedata.normalize("NFKC", match[0]), answer)
    answer = answer.replace("\N{FRACTION SLASH}", "/").replace("\N{MINUS SIGN}", "-")
    values: list[Value] = []
    units: list[str] = []
    labels: list[str] = []
    for part in _SEPARATOR.split(" ".join(answer.split()).removesuffix(".")):
        match = _AMOUNT.fullmatch(part)
        if match is None or set(stems_of(match["unit"] or "")) & _PART_OF_A_NUMBER:
            return ()
        if values and match["fraction"] and not (units[-1] or labels[-1]) and " and " in answer:
            return ()  # "2 and 1/2" is one value or two
        values.append(_value(match))
        units.append(match["currency"] or match["unit"] or "")
        labels.append((match["label"] or match["unit"] or "").strip())

    if len(values) == 1 or len(set(labels) - {""}) < len(values):
        return amounts_by_size(values, units)
    amounts = []
    for value, unit, label in zip(values, units, labels, strict=True):
        (amount,) = amounts_by_size([value], [unit])
        amounts.append(replace(amount, label=label))
    return tuple(amounts)


def _value(match: re.Match[str]) -> Value:
    if match["decimal"]:
        number = Fraction(match["decimal"].replace(",", ""))
    else:
        number = int(match["whole"] or 0) + Fraction(match["fraction"])
    if match["minus"]:
        number = -number
    return Value(fraction_text(number), number)
