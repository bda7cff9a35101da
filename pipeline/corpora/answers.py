"""The numbers in a corpus's answers, which are free text such as `6; 9`, `5 or -2` and `1/3 | 0.33`."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from model.text.tokens import normalize

_BETWEEN_ALTERNATIVES = re.compile(r"\bor\b")
_BETWEEN_VALUES = re.compile(r";|,\s|\band\b")
_THOUSANDS_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9]{3}\b)")  # 1,250
_MIXED_NUMBER = re.compile(r"\b(?P<whole>[0-9]{1,30}) (?P<numerator>[0-9]{1,30})/(?P<denominator>[0-9]{1,30})")  # 2 1/2
_NUMBER = re.compile(
    r"""
    (?P<decimal> -? [0-9]* \.? [0-9]{1,30} (?: [eE] [-+]? [0-9]{1,2} )? )   # 12, -.5 or 2.5e-3
    (?: / (?P<denominator> 0* [1-9] [0-9]{0,30} ) )?                        # /4, but never /0
    """,
    re.VERBOSE,
)
_RELATIVE_TOLERANCE = Fraction(1, 10**6)


class _Spelling(NamedTuple):
    number: Fraction
    tolerance: Fraction


class StatedValue:
    """One value of an answer, which may be spelled in several ways: `1/3 | 0.33`."""

    def __init__(self, spellings: list[_Spelling]) -> None:
        self._spellings = spellings

    def is_among(self, numbers: Sequence[Fraction]) -> bool:
        """Return whether one of the numbers equals this value, as far as its rounding lets one tell."""
        for spelling in self._spellings:
            for number in numbers:
                if abs(number - spelling.number) <= spelling.tolerance:
                    return True
        return False


def read_alternatives(answer: str) -> list[list[StatedValue]]:
    """Return the values of each alternative that holds a number: `1; 2 or 3; 4` gives two lists of two."""
    alternatives = []
    for alternative in _BETWEEN_ALTERNATIVES.split(normalize(answer)):
        values = _read_values(alternative)
        if values:
            alternatives.append(values)
    return alternatives


def _read_values(alternative: str) -> list[StatedValue]:
    values = []
    for written_value in _BETWEEN_VALUES.split(_THOUSANDS_COMMA.sub("", alternative)):
        without_mixed_numbers = _MIXED_NUMBER.sub(_as_improper_fraction, written_value)
        spellings = []
        for match in _NUMBER.finditer(without_mixed_numbers):
            spellings.append(_read_spelling(match))
        if spellings:
            values.append(StatedValue(spellings))
    return values


def _as_improper_fraction(mixed: re.Match[str]) -> str:
    denominator = int(mixed["denominator"])
    numerator = int(mixed["whole"]) * denominator + int(mixed["numerator"])
    return f"{numerator}/{denominator}"


def _read_spelling(match: re.Match[str]) -> _Spelling:
    """Return the number with its tolerance, which for a decimal is at least half a unit of its last place."""
    number = Fraction(match["decimal"])
    if match["denominator"]:
        number /= int(match["denominator"])
    tolerance = abs(number) * _RELATIVE_TOLERANCE

    _, _, after_point = match["decimal"].partition(".")
    places = len(after_point.rstrip("0"))
    if places:
        tolerance = max(tolerance, Fraction(1, 2 * 10**places))
    return _Spelling(number=number, tolerance=tolerance)
