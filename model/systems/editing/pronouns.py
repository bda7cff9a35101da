"""Whether a story's pronouns point to the same people once those are renamed."""

import re
from collections.abc import Sequence

from .word_lists import HE_NAMES, HE_WORDS, SHE_NAMES, SHE_WORDS
from .words import KIND_OF, Word

_SHE = ("she", "her", "hers", "herself")
_HE = ("he", "him", "his", "himself")
_COUNTERPARTS = [{"she", "he"}, {"her", "him"}, {"her", "his"}, {"hers", "his"}, {"herself", "himself"}]
_KINDS_OF_PEOPLE = ("child", "person", "grandparent", "older relative", "relative", "younger relative")


def are_counterparts(old: Word, new: Word) -> bool:
    return {old.text.lower(), new.text.lower()} in _COUNTERPARTS


def pronouns_point_alike(pairs: Sequence[tuple[Word, Word]]) -> bool:
    """Tell whether each "he" and "she" can mean just the people that it could mean before.

    `pairs` holds each word of the old text with the word in its place in the new one.
    """
    names = {old.stem for old, _ in pairs if old.is_surely_a_name}
    people: dict[str, tuple[Word, Word]] = {}  # those mentioned so far
    for old, new in pairs:
        if old.stem in names or (KIND_OF.get(old.stem) in _KINDS_OF_PEOPLE and not old.is_plural):
            people[old.stem] = (old, new)
        if old.text.lower() not in _SHE + _HE:
            continue
        before = {stem for stem, (person, _) in people.items() if _may_mean(old, person)}
        after = {stem for stem, (_, person) in people.items() if _may_mean(new, person)}
        if old.text == new.text:
            # A "she" that is left behind when Ann becomes Tom misleads only if there is someone else to mean.
            if before != after and len(people) > 1:
                return False
            continue
        renamed = {stem for stem, (_, person) in people.items() if person.stem != stem}
        if before != after or not before & renamed:
            return False
    return True


def _may_mean(pronoun: Word, person: Word) -> bool:
    """A name that the lists lack may be anyone's."""
    name_or_title = re.split("[. ]", person.text.lower())[0]
    if pronoun.text.lower() in _SHE:
        return name_or_title not in HE_NAMES | HE_WORDS
    return name_or_title not in SHE_NAMES | SHE_WORDS
