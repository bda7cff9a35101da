"""Finding texts that tell the same story with other names or numbers."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from model.text.quantities import mask_numbers

_NUMBER_MASK = "#"  # what `mask_numbers` writes
PERSON_MASK = "@"
PRONOUNS = frozenset({"he", "she", "him", "her", "his", "hers"})
_CAPITALS_PER_LOWER_CASE = 4  # a word that is capitalised more often than this is a name
_ROUNDING_MARGIN = 1e-9

Outline = tuple[str, ...]
_Bigram = tuple[str, str]


class SimilarPair(NamedTuple):
    """The indices of two outlines, the lower one first, and their similarity."""

    first: int
    second: int
    similarity: float


def outlines(texts: Sequence[Sequence[str]]) -> list[Outline]:
    """Return each text's words in lower case, without punctuation and with numbers, names and pronouns masked."""
    worded_texts = [masked_words(text) for text in texts]
    person_words = find_names(worded_texts) | PRONOUNS
    masked_texts = []
    for words in worded_texts:
        outline = []
        for word in words:
            lowered = word.lower()
            outline.append(PERSON_MASK if lowered in person_words else lowered)
        masked_texts.append(tuple(outline))
    return masked_texts


def similar_pairs(stories: Sequence[Outline], threshold: float) -> Iterator[SimilarPair]:
    """Yield every two outlines whose sets of bigrams have at least that Jaccard similarity.

    Two sets so alike must share one of their rarest bigrams, so only those are indexed (prefix filtering).
    """
    bigram_sets = []
    frequency: Counter[_Bigram] = Counter()
    for story in stories:
        bigrams = frozenset(pairwise(("", *story, "")))
        bigram_sets.append(bigrams)
        frequency.update(bigrams)

    stories_with: dict[_Bigram, list[int]] = defaultdict(list)
    for index, bigrams in enumerate(bigram_sets):
        fewest_shared = math.ceil(threshold * len(bigrams) - _ROUNDING_MARGIN)
        most_unshared = len(bigrams) - fewest_shared
        rarest_first = sorted(bigrams, key=lambda bigram: (frequency[bigram], bigram))

        candidates: set[int] = set()
        for bigram in rarest_first[: most_unshared + 1]:
            candidates.update(stories_with[bigram])
            stories_with[bigram].append(index)

        for candidate in sorted(candidates):
            other_bigrams = bigram_sets[candidate]
            shared = len(bigrams & other_bigrams)
            similarity = shared / (len(bigrams) + len(other_bigrams) - shared)
            if similarity >= threshold:
                yield SimilarPair(first=candidate, second=index, similarity=similarity)


def masked_words(tokens: Sequence[str]) -> list[str]:
    """Return the tokens without punctuation, and with one # for each number."""
    words = []
    for token in mask_numbers(tokens):
        if token == _NUMBER_MASK or token[0].isalnum():
            words.append(token)
    return words


def find_names(texts: Sequence[Sequence[str]]) -> set[str]:
    """Return, in lower case, the words that the texts nearly always capitalise."""
    capitalised: Counter[str] = Counter()
    lower_case: Counter[str] = Counter()
    for words in texts:
        for word in words:
            if word[0].isupper():
                capitalised[word.lower()] += 1
            else:
                lower_case[word.lower()] += 1
    names = set()
    for word, count in capitalised.items():
        if count > _CAPITALS_PER_LOWER_CASE * lower_case[word]:
            names.add(word)
    return names
