"""Keeping our own problems apart from the held-out ones, which a few of them resemble by chance."""

from collections.abc import Sequence

from model.text.tokens import tokenize
from pipeline.corpora.similarity import outlines, similar_pairs
from pipeline.synthesis.families import Family

_TWIN_SIMILARITY = 0.5  # stricter than `split.twin_similarity`


def families_unlike(families: Sequence[Family], held_out: Sequence[str]) -> list[Family]:
    """Return the families whose first problem is no twin of a held-out text."""
    words = [tokenize(text).words for text in held_out]
    words += [tokenize(family[0].text).words for family in families]
    with_twins = set()
    for pair in similar_pairs(outlines(words), _TWIN_SIMILARITY):
        if pair.first < len(held_out) <= pair.second:
            with_twins.add(pair.second - len(held_out))
    return [family for index, family in enumerate(families) if index not in with_twins]
