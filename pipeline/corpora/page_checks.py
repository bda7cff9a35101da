"""Whether a page is the one that the annotators edited. The diffs carry no checksum, so this is inference."""

import re
from collections.abc import Sequence
from fractions import Fraction

from model.text.quantities import find_quantities
from model.text.tokens import tokenize
from pipeline.corpora.diffs import Edit, inserts_are_in_place, replay

# Equations use these for unit conversions, coins and "consecutive", with no mention in the text.
IMPLIED_NUMBERS = frozenset(
    Fraction(number) for number in "0 1 2 12 60 100 180 360 1000 0.01 0.05 0.1 0.25 3.14".split()
)
_MOST_REPAIRED_WORDS = 2
_SHORTEST_CLOSING_CUT = 10  # characters
_LONGEST_STUB = 3  # characters
_NUMBER = re.compile(r"[0-9]*\.[0-9]+|[0-9]+")  # 0.5, .5 or 5
_UNKNOWNS_LINE = re.compile(r"unkn:.*")  # unkn: 2*k, 2*k+2
_WORD = re.compile(r"[a-z]+|[0-9]+")


def failed_check(page: str, edits: Sequence[Edit], equations: str) -> str | None:
    """Return the name of the first check that a page's text fails, or None if it passes them all."""
    for edit in edits:
        if edit.end > len(page):
            return "too short"

    text = replay(page, edits)
    if not inserts_are_in_place(text, edits) or "\r" in text or _leaves_a_stub(page, edits):
        return "edits misplaced"

    # Fixing a typo makes a word that neither the page nor an insert holds. So does every cut in the wrong place.
    new_words = set(_words(text)) - set(_words(page))
    for edit in edits:
        new_words -= set(_words(edit.inserted))
    if len(new_words) > _MOST_REPAIRED_WORDS or _starts_inside_a_word(text, new_words):
        return "broken words"

    # Automatic annotations often hold numbers that were worked out, not stated, so a few may be missing.
    expected = _numbers_to_expect(equations)
    present = expected & _stated_numbers(text)
    lacks_all = len(expected) > 1 and not present
    lacks_most = len(present) < len(expected) / 2
    if lacks_all or (lacks_most and new_words):
        return "numbers missing"
    return None


def _words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def _starts_inside_a_word(text: str, new_words: set[str]) -> bool:
    if not new_words or not text[0].islower():
        return False
    return _words(text)[0] in new_words


def _leaves_a_stub(page: str, edits: Sequence[Edit]) -> bool:
    """Return whether the cut of the closing chatter leaves a letter or two behind, as it does if the page has moved."""
    if not edits:
        return False
    last_edit = edits[-1]
    if last_edit.tag != "delete" or last_edit.end - last_edit.start < _SHORTEST_CLOSING_CUT:
        return False
    rest = page[last_edit.end :]
    return len(rest) <= _LONGEST_STUB and any(character.isalpha() for character in rest)


def _numbers_to_expect(equations: str) -> set[Fraction]:
    """Return the numbers in a record's equations that its text ought to state."""
    numbers = set()
    for written in _NUMBER.findall(_UNKNOWNS_LINE.sub("", equations)):
        numbers.add(Fraction(written))
    return numbers - IMPLIED_NUMBERS


def _stated_numbers(text: str) -> set[Fraction]:
    numbers = set()
    for quantity in find_quantities(tokenize(text).words):
        numbers.update(quantity.readings())
    return numbers
