"""Finding the numbers that a text mentions, in digits or in words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from .number_words import BELOW_HUNDRED, DENOMINATORS, MULTIPLES, SCALES, TENS

Style = Literal["digits", "word", "fraction", "multiple"]
Unit = Literal["percent", "cents"]

# A run of more than about 40 digits is no quantity.
_DECIMAL = re.compile(r"[0-9][0-9,]{0,40}(\.[0-9]{1,40})?|\.[0-9]{1,40}")  # 12, 1,250.50, .5
_FRACTION = re.compile(r"(?P<numerator>[0-9]{1,40})/(?P<denominator>0*[1-9][0-9]{0,40})")  # 3/4, but not 3/0

_WORDS_AFTER_A_FRACTION = ("of", "as")  # "a third of them", "three quarters as many"
_LOOKAHEAD = 3  # the most words past a quantity that are looked at


@dataclass(frozen=True)
class Quantity:
    """The tokens from `start` up to `end` state `value`.

    `parts` are the numbers that it is built from: 2, 1 and 2 in 2 1/2.
    """

    start: int
    end: int
    value: Fraction
    style: Style
    parts: tuple[Fraction, ...] = ()
    unit: Unit | None = None

    def readings(self) -> set[Fraction]:
        """Return the numbers by which equations might express this quantity."""
        readings = {self.value, *self.parts}
        if self.unit:
            readings.add(self.value / 100)
        return readings


def find_quantities(words: Sequence[str]) -> list[Quantity]:
    """Return the quantities among a text's tokens, from left to right. They never overlap."""
    padded = [word.lower() for word in words] + [""] * _LOOKAHEAD
    quantities = []
    start = 0
    while start < len(words):
        quantity = _read_digits(padded, start) or _read_words(padded, start)
        if quantity is None:
            start += 1
        else:
            quantities.append(quantity)
            start = quantity.end
    return quantities


def mask_numbers(words: Sequence[str]) -> list[str]:
    """Return the words with one # for each quantity."""
    masked = list(words)
    for quantity in reversed(find_quantities(words)):
        masked[quantity.start : quantity.end] = ["#"]
    return masked


def _read_digits(words: list[str], start: int) -> Quantity | None:
    """Read a quantity such as 3/4, 2 1/2, 4.9 million or 1,250, if one starts here."""
    word = words[start]
    fraction = _FRACTION.fullmatch(word)
    if fraction:
        numerator = int(fraction["numerator"])
        denominator = int(fraction["denominator"])
        return _fraction(words, start, end=start + 1, numerator=numerator, denominator=denominator)
    if not _DECIMAL.fullmatch(word):
        return None

    value = Fraction(word.replace(",", ""))
    next_word = words[start + 1]
    fraction = _FRACTION.fullmatch(next_word)
    if fraction and word.isdigit():
        parts = (value, Fraction(fraction["numerator"]), Fraction(fraction["denominator"]))
        rest = Fraction(next_word)
        if rest < 1:
            return _quantity(words, start, end=start + 2, value=value + rest, style="fraction", parts=parts)
    if next_word in SCALES:
        return _quantity(words, start, end=start + 2, value=value * SCALES[next_word], style="digits", parts=(value,))
    return _quantity(words, start, end=start + 1, value=value, style="digits")


def _read_words(words: list[str], start: int) -> Quantity | None:
    """Read a quantity such as "twice", "half", "a third", "two-thirds" or "two hundred", if one starts here."""
    word = words[start]
    if word in MULTIPLES:
        return _quantity(words, start, end=start + 1, value=Fraction(MULTIPLES[word]), style="multiple")
    if word == "half":
        return _fraction(words, start, end=start + 1, numerator=1, denominator=2)
    if word == "dozen":
        return _quantity(words, start, end=start + 1, value=Fraction(12), style="word")
    if word in ("a", "an") and words[start + 1] in DENOMINATORS and words[start + 2] in _WORDS_AFTER_A_FRACTION:
        return _fraction(words, start, end=start + 2, numerator=1, denominator=DENOMINATORS[words[start + 1]])
    if word not in BELOW_HUNDRED and word not in SCALES:
        return None

    count, end = _read_cardinal(words, start)
    fraction = _read_denominator(words, start, numerator_end=end, numerator=count)
    if fraction is not None:
        return fraction
    return _quantity(words, start, end=end, value=Fraction(count), style="word")


def _read_cardinal(words: list[str], start: int) -> tuple[int, int]:
    """Return the value of a whole number such as "one thousand two hundred and five", and where it ends."""
    total = 0
    group = 0  # the part since the last "thousand", "million", ...
    previous = ""
    end = start
    while True:
        word = words[end]
        if word in BELOW_HUNDRED and _continues_a_number(previous, word):
            group += BELOW_HUNDRED[word]
        elif word == "hundred":
            group = max(group, 1) * 100
        elif word in SCALES:
            total += max(group, 1) * SCALES[word]
            group = 0
        elif not (word == "and" and previous in SCALES and _ends_a_number(words, end + 1)):
            return total + group, end
        previous = word
        end += 1


def _continues_a_number(previous: str, word: str) -> bool:
    """Tell whether a word below a hundred belongs with the one before: it does in "thirty nine", not in "two nine"."""
    if previous not in BELOW_HUNDRED:
        return True
    return previous in TENS and 0 < BELOW_HUNDRED[word] < 10


def _ends_a_number(words: list[str], index: int) -> bool:
    """Tell whether the word after "and" ends the number: "two hundred and five", not "two hundred and five hundred"."""
    return words[index] in BELOW_HUNDRED and words[index + 1] != "hundred"


def _read_denominator(words: list[str], start: int, numerator_end: int, numerator: int) -> Quantity | None:
    """Return the whole fraction if a denominator follows the numerator, as in "two-thirds" and "one fourth"."""
    has_hyphen = words[numerator_end] == "-"
    index = numerator_end + 1 if has_hyphen else numerator_end
    word = words[index]
    denominator = DENOMINATORS.get(word.removesuffix("s"))
    if denominator is None or numerator >= denominator:
        return None
    is_plural = word.endswith("s")
    if is_plural != (numerator > 1):  # "two third graders"
        return None
    is_coins = word.startswith("quarter") and not has_hyphen and words[index + 1] not in _WORDS_AFTER_A_FRACTION
    if is_coins:
        return None
    return _fraction(words, start, end=index + 1, numerator=numerator, denominator=denominator)


def _fraction(words: list[str], start: int, end: int, numerator: int, denominator: int) -> Quantity:
    parts = (Fraction(numerator), Fraction(denominator))
    return _quantity(words, start, end=end, value=Fraction(numerator, denominator), style="fraction", parts=parts)


def _quantity(
    words: list[str], start: int, end: int, value: Fraction, style: Style, parts: tuple[Fraction, ...] = ()
) -> Quantity:
    """Return the quantity with the unit that follows it in the text."""
    return Quantity(start=start, end=end, value=value, style=style, parts=parts, unit=_read_unit(words, end))


def _read_unit(words: list[str], index: int) -> Unit | None:
    word = words[index]
    if word in ("%", "percent") or words[index : index + 2] == ["per", "cent"]:
        return "percent"
    if word == "-":  # a 5-cent stamp
        word = words[index + 1]
    if word in ("cent", "cents", "¢"):
        return "cents"
    return None
