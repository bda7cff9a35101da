"""Finding texts that tell the same story with other names or numbers."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from model.text.quantities import mask_numbers

_PRONOUNS = frozenset({"he", "she", "him", "her", "his", "hers"})

Outline = tuple[str, ...]


def outlines(texts: Sequence[Sequence[str]]) -> list[Outline]:
    """Each text's words, with numbers, names and pronouns masked. A name is a word that is mostly capitalised."""
    masked = [[word for word in mask_numbers(text) if word == "#" or word[0].isalnum()] for text in texts]
    capitals: Counter[str] = Counter()
    for text in masked:
        for word in text:
            capitals[word.lower()] += 1 if word[0].isupper() else -4
    return [
        tuple("@" if capitals[word] > 0 or word in _PRONOUNS else word for word in map(str.lower, text))
        for text in masked
    ]


def similar_pairs(stories: Sequence[Outline], threshold: float) -> Iterator[tuple[int, int, float]]:
    """Every two stories whose sets of word pairs have at least that Jaccard similarity.

    Two sets so alike must share one of their rarest members, so only those are indexed.
    """
    sets = [frozenset(pairwise(("", *story, ""))) for story in stories]
    frequency = Counter(member for members in sets for member in members)
    holders: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, members in enumerate(sets):
        indexed = len(members) - math.ceil(threshold * len(members) - 1e-9) + 1
        rarest = sorted(members, key=lambda member: (frequency[member], member))[:indexed]
        for other in sorted({other for member in rarest for other in holders[member]}):
            shared = len(members & sets[other])
            if (similarity := shared / (len(members) + len(sets[other]) - shared)) >= threshold:
                yield other, index, similarity
        for member in rarest:
            holders[member].append(index)
