"""Finding the numbers that a text mentions, in digits or in words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from .number_words import BELOW_HUNDRED, MULTIPLES, PARTS, SCALES

Style = Literal["digits", "word", "fraction", "multiple"]
_DECIMAL = re.compile(r"[0-9][0-9,]{0,40}(\.[0-9]{1,40})?|\.[0-9]{1,40}")
_FRACTION = re.compile(r"([0-9]{1,40})/(0*[1-9][0-9]{0,40})")


@dataclass(frozen=True)
class Quantity:
    """Tokens `start` to `end` state `value`. `parts` are the numbers it is built from: 2, 1 and 2 in 2 1/2."""

    start: int
    end: int
    value: Fraction
    style: Style
    parts: tuple[Fraction, ...] = ()
    unit: Literal["percent", "cents"] | None = None

    def readings(self) -> set[Fraction]:
        """The numbers by which equations might express this quantity."""
        return {self.value, *self.parts, *([self.value / 100] if self.unit else [])}


def find_quantities(words: Sequence[str]) -> list[Quantity]:
    lowered = [*(word.lower() for word in words), "", "", ""]
    found = []
    start = 0
    while start < len(words):
        read = _read_digits(lowered, start) or _read_words(lowered, start)
        if read is None:
            start += 1
            continue
        end, value, style, parts = read
        found.append(Quantity(start, end, value, style, tuple(map(Fraction, parts)), _unit(lowered, end)))
        start = end
    return found


_Read = tuple[int, Fraction, Style, tuple[int | Fraction, ...]]


def _read_digits(words: list[str], start: int) -> _Read | None:
    if fraction := _FRACTION.fullmatch(words[start]):
        top, bottom = map(int, fraction.groups())
        return start + 1, Fraction(top, bottom), "fraction", (top, bottom)
    if not _DECIMAL.fullmatch(words[start]):
        return None
    value = Fraction(words[start].replace(",", ""))
    if words[start].isdigit() and (fraction := _FRACTION.fullmatch(words[start + 1])):
        top, bottom = map(int, fraction.groups())
        if top < bottom:
            return start + 2, value + Fraction(top, bottom), "fraction", (value, top, bottom)
    if words[start + 1] in SCALES:
        return start + 2, value * SCALES[words[start + 1]], "digits", (value,)
    return start + 1, value, "digits", ()


def _read_words(words: list[str], start: int) -> _Read | None:
    word = words[start]
    if word in MULTIPLES:
        return start + 1, Fraction(MULTIPLES[word]), "multiple", ()
    if word == "half":
        return start + 1, Fraction(1, 2), "fraction", (1, 2)
    if word == "dozen":
        return start + 1, Fraction(12), "word", ()
    if word in ("a", "an") and words[start + 1] in PARTS and words[start + 2] in ("of", "as"):
        return start + 2, Fraction(1, PARTS[words[start + 1]]), "fraction", (1, PARTS[words[start + 1]])
    if word not in BELOW_HUNDRED and word not in SCALES:
        return None
    end, count = _read_cardinal(words, start)
    at = end + (words[end] == "-")
    bottom = PARTS.get(words[at].removesuffix("s"))
    is_coins = words[at].startswith("quarter") and at == end and words[at + 1] not in ("of", "as")
    if bottom and count < bottom and words[at].endswith("s") == (count > 1) and not is_coins:
        return at + 1, Fraction(count, bottom), "fraction", (count, bottom)
    return end, Fraction(count), "word", ()


def _read_cardinal(words: list[str], start: int) -> tuple[int, int]:
    total = group = 0
    end = start
    while True:
        word, previous = words[end], words[end - 1] if end > start else ""
        after_tens = BELOW_HUNDRED.get(previous) in range(20, 100, 10) and 0 < BELOW_HUNDRED.get(word, 0) < 10
        if word in BELOW_HUNDRED and (previous not in BELOW_HUNDRED or after_tens):
            group += BELOW_HUNDRED[word]
        elif word == "hundred":
            group = max(group, 1) * 100
        elif word in SCALES:
            total, group = total + max(group, 1) * SCALES[word], 0
        elif not (word == "and" and previous in SCALES and _ends_a_number(words, end + 1)):
            return end, total + group
        end += 1


def _ends_a_number(words: list[str], at: int) -> bool:
    """In "two hundred and five" the five does; in "two hundred and five hundred" it starts another."""
    return words[at] in BELOW_HUNDRED and words[at + 1] != "hundred"


def _unit(words: list[str], at: int) -> Literal["percent", "cents"] | None:
    if words[at] in ("%", "percent") or words[at : at + 2] == ["per", "cent"]:
        return "percent"
    return "cents" if words[at + (words[at] == "-")] in ("cent", "cents", "¢") else None


def mask_numbers(words: Sequence[str]) -> list[str]:
    """The words, with # for each quantity."""
    masked = list(words)
    for quantity in reversed(find_quantities(words)):
        masked[quantity.start : quantity.end] = ["#"]
    return masked
