"""What a judged text is about: people and things, bare numbers, or the equations themselves as formulas."""

from model.stories.index import PUZZLE
from model.stories.situations.formulas import FORMULA

THINGS = "about_things"
BARE_NUMBERS = "about_bare_numbers"
FORMULAS = "quoting_formulas"
SUBJECTS = (THINGS, BARE_NUMBERS, FORMULAS)

# These frames may name a person, but only as someone who thinks of a number.
FRAMES_OF_BARE_NUMBERS = frozenset(
    """
    consecutive-integers consecutive-product consecutive-smallest-against-largest consecutive-squares-sum
    consecutive-weighted-sum difference-and-multiple digits-multiple-reversed digits-reversed-change
    four-consecutive-sum fraction-both-changed fraction-terms-from-value fraction-two-parts-of-a-number
    number-and-reciprocal number-square-and-multiple number-square-offset numbers-apart-standard-form
    one-number-multiple-offset pairwise-sums percent-find-the-base-number percent-of-a-number product-and-sum-system
    product-of-two-apart reciprocals-of-multiples scaled-number-plus smaller-number-from-sum sum-and-difference
    sum-and-multiple sum-multiple-plus sum-product-standard-form three-consecutive-sum three-numbers-related
    two-consecutive-sum two-numbers-quotient two-numbers-sum-and-gap two-numbers-two-combinations
    """.split()
)


def subject_of(method: str, scenario: str | None) -> str:
    """Return one of `SUBJECTS`. A plain network's text has no scenario, and is taken to be about things."""
    if method == "literal" or scenario == PUZZLE or scenario in FRAMES_OF_BARE_NUMBERS:
        return BARE_NUMBERS
    if scenario and scenario.startswith(FORMULA):
        return FORMULAS
    return THINGS
