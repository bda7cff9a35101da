"""Which numbers of a text get a cell. An operand is a number that the problem calculates with."""

import re
from collections.abc import Collection, Sequence

from model.algebra.expressions import decimal_text
from model.text.quantities import Quantity, find_quantities

_UNKNOWN_NOUNS = frozenset({"number", "numbers", "integer", "integers"})
_KINDS_OF_NUMBER = frozenset(
    {"consecutive", "even", "odd", "whole", "positive", "negative", "natural", "real", "different", "prime"}
)
_AVERAGES = frozenset({"average", "mean"})
_TIME_UNITS = frozenset({"second", "minute", "hour", "day", "week", "month", "year"})
_AFTER_AN_OPERAND = frozenset({"more", "less", "fewer", "greater", "times", "plus", "minus", "%", "-"})
_BEFORE_A_PRONOUN = frozenset(
    {"the", "these", "those", "this", "each", "which", "other", "first", "last", "larger", "smaller"}
)
_COUNTERPARTS = frozenset({"other", "another"})  # "one side ... the other"
_PERIODS_OF_A_GAME = frozenset({"first", "second"})  # "the first half"
_YEAR = re.compile(r"(?:19|20)[0-9]{2}")
_LETTERS_OF_CHOICES = frozenset("abcde")
_BEFORE_A_LABEL = frozenset({"", ".", "?"})
_LABEL_ENDS = frozenset(".)")


def find_operands(words: Sequence[str], unused_numbers: Collection[str]) -> list[Quantity]:
    """Return the quantities among lower-case words, without those that only count the unknowns or point at a thing.

    `unused_numbers` are the text's numbers that its equations lack, as in the pairs table.
    """
    operands = []
    for quantity in find_quantities(words):
        is_unused = decimal_text(quantity.value) in unused_numbers
        if _is_a_name(words, quantity, is_unused) or _counts_unknowns(words, quantity, is_unused):
            continue
        if not _only_points(words, quantity, is_unused):
            operands.append(quantity)
    return operands


def word_at(words: Sequence[str], token: int) -> str:
    """Return the word, or an empty one outside the text."""
    return words[token] if 0 <= token < len(words) else ""


def _is_a_name(words: Sequence[str], quantity: Quantity, is_unused: bool) -> bool:
    """Tell whether this is a year, an exercise's number, an offered answer, or part of "mp3" or "the first half"."""
    word = words[quantity.start]
    previous_word = word_at(words, quantity.start - 1)
    if word == "half":
        return previous_word in _PERIODS_OF_A_GAME
    if previous_word == "mp":
        return True
    if not is_unused:
        return False
    if _YEAR.fullmatch(word):
        return previous_word != "$"
    if previous_word in _LABEL_ENDS and word_at(words, quantity.start - 2) in _LETTERS_OF_CHOICES:
        return True
    return previous_word in _BEFORE_A_LABEL and word_at(words, quantity.end) in _LABEL_ENDS


def _counts_unknowns(words: Sequence[str], quantity: Quantity, is_unused: bool) -> bool:
    """Tell whether this is the count in "two numbers" or "4 consecutive integers". An average divides by it."""
    noun = quantity.end
    while word_at(words, noun) in _KINDS_OF_NUMBER:
        noun += 1
    if word_at(words, noun) not in _UNKNOWN_NOUNS or quantity.style not in ("word", "digits"):
        return False
    if quantity.value > 1 and not _AVERAGES.isdisjoint(words):
        return False
    return is_unused or quantity.value in (1, 2) or "consecutive" in words[quantity.end : noun]


def _only_points(words: Sequence[str], quantity: Quantity, is_unused: bool) -> bool:
    """Tell whether a "one" or "two" picks out things, as in "two trains", "one of them" or "the larger one"."""
    if quantity.style != "word" or quantity.value not in (1, 2):
        return False
    next_word = word_at(words, quantity.end)
    if next_word in _AFTER_AN_OPERAND or next_word.removesuffix("s") in _TIME_UNITS:
        return False  # the equations may hold "two weeks" as 14
    if is_unused or word_at(words, quantity.start - 1) in _BEFORE_A_PRONOUN:
        return True
    return quantity.value == 1 and (next_word == "of" or not _COUNTERPARTS.isdisjoint(words[quantity.end :]))
