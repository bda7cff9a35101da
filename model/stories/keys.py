"""The wording of an answer: each value in the form that the equations were typed in, with its unit and its label."""

import re
from collections.abc import Sequence
from fractions import Fraction

from ..algebra import System
from ..algebra.characters import CURRENCY_SIGNS
from ..algebra.expressions import Number, decimal_text
from ..algebra.forms import PLAIN, NumberForm
from ..algebra.typed_numbers import number_text
from ..algebra.values import Value
from ..text.agreement import agree, singular_after_fractions
from ..text.english import listed
from .conditions import is_printable

_SIGNS = CURRENCY_SIGNS + "%"
_UNIT_IN_A_LABEL = re.compile(r" in (dollars|euros|pounds|yen|rupees|degrees)$")


def key_text(
    values: Sequence[Fraction], units: Sequence[str], labels: Sequence[str], typed: System, as_fractions: bool = False
) -> str:
    """Write an answer, such as `30 adults and 10 children`. With `labels`, it is like `length: 9 m; width: 4 m`."""
    texts = [
        value_text(value, unit, typed, as_fraction=as_fractions) for value, unit in zip(values, units, strict=True)
    ]
    if not labels:
        return listed(texts)
    labelled = []
    for label, unit, text in zip(labels, units, texts, strict=True):
        short_label = _UNIT_IN_A_LABEL.sub("", label.removeprefix("the ").removesuffix(f" in {unit}"))
        labelled.append(f"{short_label}: {text}")
    return "; ".join(labelled)


def units_tell_apart(units: Sequence[str]) -> bool:
    """Tell whether values with these units need no labels, as with adults and children, but not feet and feet."""
    distinct = {unit.strip(_SIGNS) for unit in units} - {""}
    return len(units) < 2 or len(distinct) == len(units)


def value_text(value: Fraction, unit: str, typed: System, as_fraction: bool = False) -> str:
    """Write one value with its unit, which is a word, a currency sign, `%` or nothing."""
    sign = "-" if value < 0 else ""
    size = abs(value)
    if unit and unit in CURRENCY_SIGNS:
        return sign + with_separators(_money_text(size, currency=unit))
    if unit == "%":
        return sign + number_text(size, PLAIN) + "%"
    digits = with_separators(number_text(size, _answer_form(size, typed, as_fraction=as_fraction)))
    return sign + singular_after_fractions(agree(f"{digits} {unit}")).strip()


def with_separators(number: str) -> str:
    """Write 12500 as 12,500. Decimals and fractions stay as they are."""
    return re.sub(r"(?<![0-9./])[0-9]{4,40}(?![0-9/])", lambda digits: f"{int(digits[0]):,}", number)


def in_terms_of_pi(value: Value, unit: str) -> str:
    """Write a value such as 25*pi as `25π cm² (about 78.54)`."""
    exact = re.sub(r"(?<=[0-9])\*pi", "π", value.text).replace("pi", "π")
    exact = f"{unit}{exact}" if unit in CURRENCY_SIGNS else f"{exact} {unit}"
    return f"{exact} (about {decimal_text(round(value.number, 2))})"


def _money_text(size: Fraction, currency: str) -> str:
    form = NumberForm(currency=currency)
    exact = number_text(size, form)
    if "/" not in exact:
        return exact
    return f"{exact} (about {number_text(round(size, 2), form)})"


def _answer_form(size: Fraction, typed: System, as_fraction: bool) -> NumberForm:
    """Answer fractions with a fraction: a mixed number, unless the equations have only improper ones.

    Beside a typed decimal, as in 1/2 × 3.14 × 16, the answer is a decimal if it can be.
    """
    fractions = []
    has_decimals = False
    for node in typed.nodes():
        if isinstance(node, Number) and node.form.denominator and not node.form.is_percent:
            fractions.append(node)
        elif isinstance(node, Number) and node.value.denominator != 1:
            has_decimals = True
    if has_decimals and is_printable(size) and not as_fraction:
        return PLAIN
    if not (fractions or as_fraction) or size.denominator == 1:
        return PLAIN
    is_mixed = all(fraction.form.is_mixed or fraction.value < 1 for fraction in fractions)
    return NumberForm(denominator=size.denominator, is_mixed=is_mixed)
