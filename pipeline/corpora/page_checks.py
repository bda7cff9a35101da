"""Whether a page is the one that the annotators edited. The diffs carry no checksum, so this is inference."""

import re
from collections.abc import Sequence
from fractions import Fraction

from model.text.quantities import find_quantities
from model.text.tokens import tokenize
from pipeline.corpora.diffs import Edit, inserts_stand, replay

# Equations use these for unit conversions, coins and "consecutive", with no mention in the text.
IMPLIED_NUMBERS = frozenset(map(Fraction, "0 1 2 12 60 100 180 360 1000 0.01 0.05 0.1 0.25 3.14".split()))


def failed_check(page: str, edits: Sequence[Edit], equations: str) -> str | None:
    text = replay(page, edits)
    if any(edit.end > len(page) for edit in edits):
        return "too short"
    if not inserts_stand(text, edits) or "\r" in text:
        return "edits misplaced"
    if _ends_after_its_last_cut(page, edits):
        return "edits misplaced"
    return None if holds_numbers(text, equations) else "numbers missing"


def holds_numbers(text: str, equations: str) -> bool:
    """At least half of them: automatic annotations often hold numbers that were worked out, not stated."""
    bodies = re.sub(r"unkn:.*", "", equations)
    wanted = set(map(Fraction, re.findall(r"[0-9]*\.[0-9]+|[0-9]+", bodies))) - IMPLIED_NUMBERS
    stated = {number for quantity in find_quantities(tokenize(text).words) for number in quantity.readings()}
    return 2 * len(wanted & stated) >= len(wanted)


def _ends_after_its_last_cut(page: str, edits: Sequence[Edit]) -> bool:
    """A cut of the closing chatter that leaves a character or two behind means that the page has moved."""
    if not edits or edits[-1].tag != "delete" or edits[-1].end - edits[-1].start < 10:
        return False
    rest = page[edits[-1].end :]
    return 0 < len(rest) < 4 and any(map(str.isalpha, rest))
