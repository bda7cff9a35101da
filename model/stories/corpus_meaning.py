"""Whether a corpus's problem can take other numbers, and still say what its equations say."""

from collections import defaultdict
from fractions import Fraction

from ..text.slots import SLOT_PIECES, spell
from .corpus_index import CorpusProblem, Neighbour

_LARGEST_IDIOMATIC = 3  # "one of them", "two numbers": up to here, a number in words may be no quantity


def keeps_its_meaning(neighbour: Neighbour) -> bool:
    """Return whether the renumbered text still says what the renumbered equations say."""
    problem = neighbour.corpus_problem
    replacements = dict(neighbour.renumbering)
    for old, new in neighbour.renumbering:
        if replacements[old] != new:  # one number would have to become two
            return False

    mention_forms = _mention_forms(problem)
    if not mention_forms.keys() <= replacements.keys():
        return False

    for old, new in replacements.items():
        if old == new:
            continue
        forms = mention_forms.get(old, [])
        if not _is_plainly_stated(problem, old, forms):
            return False
        if not _can_replace(old, new, forms):
            return False
    return True


def _mention_forms(problem: CorpusProblem) -> dict[Fraction, list[str]]:
    """Return, for each number of the equations that the text states, the form of each mention."""
    mention_forms: dict[Fraction, list[str]] = defaultdict(list)
    for piece in problem.pieces:
        if piece in SLOT_PIECES:
            slot, form = SLOT_PIECES[piece]
            mention_forms[problem.slots[slot]].append(form)
    return mention_forms


def _is_plainly_stated(problem: CorpusProblem, number: Fraction, forms: list[str]) -> bool:
    """Return whether the text states the number, and every mention can be trusted to be the equations' quantity."""
    if not forms:
        return False
    if len(forms) > problem.values.count(number):  # as in "Bus 5 had 5 riders"
        return False
    may_be_idiom = number <= _LARGEST_IDIOMATIC and "word" in forms
    return not may_be_idiom


def _can_replace(old: Fraction, new: Fraction, forms: list[str]) -> bool:
    """Return whether the new number is of the old one's kind, and can be written in each of its forms."""
    if old.denominator == 1 and new.denominator != 1:
        return False
    if (old < 1) != (new < 1):
        return False
    return all(spell(new, form) for form in forms)
