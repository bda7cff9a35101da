"""Whether a page is the one that the annotators edited. The diffs carry no checksum, so this is inference."""

import re
from collections.abc import Sequence
from fractions import Fraction

from model.text.quantities import find_quantities
from model.text.tokens import tokenize
from pipeline.corpora.diffs import Edit, inserts_stand, replay

# Equations use these for unit conversions, coins and "consecutive", with no mention in the text.
IMPLIED_NUMBERS = frozenset(map(Fraction, "0 1 2 12 60 100 180 360 1000 0.01 0.05 0.1 0.25 3.14".split()))
_MOST_REPAIRED_WORDS = 2


def failed_check(page: str, edits: Sequence[Edit], equations: str) -> str | None:
    text = replay(page, edits)
    if any(edit.end > len(page) for edit in edits):
        return "too short"
    if not inserts_stand(text, edits) or "\r" in text or _leaves_a_stub(page, edits):
        return "edits misplaced"
    # Fixing a typo makes a word that neither the page nor an insert holds. So does every cut in the wrong place.
    words = _words(text)
    new_words = set(words) - set(_words(" ".join([page, *(edit.inserted for edit in edits)])))
    if len(new_words) > _MOST_REPAIRED_WORDS or (text[:1].islower() and new_words & set(words[:1])):
        return "broken words"
    # Automatic annotations often hold numbers that were worked out, not stated, so a few may be missing.
    written = re.findall(r"[0-9]*\.[0-9]+|[0-9]+", re.sub(r"unkn:.*", "", equations))
    wanted = set(map(Fraction, written)) - IMPLIED_NUMBERS
    found = wanted & {number for quantity in find_quantities(tokenize(text).words) for number in quantity.readings()}
    if (len(wanted) > 1 and not found) or (new_words and 2 * len(found) < len(wanted)):
        return "numbers missing"
    return None


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+|[0-9]+", text.lower())


def _leaves_a_stub(page: str, edits: Sequence[Edit]) -> bool:
    """A cut of the closing chatter that leaves a letter or two behind means that the page has moved."""
    if not edits or edits[-1].tag != "delete" or edits[-1].end - edits[-1].start < 10:
        return False
    rest = page[edits[-1].end :]
    return 0 < len(rest) < 4 and any(map(str.isalpha, rest))
