"""How like a corpus's nearest problems a text is."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

from ..text.tokens import tokenize
from .corpus_index import Neighbour

_MAX_REFERENCES = 60  # the nearest problems, which a text is compared with
_TEMPERATURE = 3.0  # of the references' weights; chosen on the validation split

_Ngrams = Counter[tuple[str, ...]]


class Typicality:
    def __init__(self, neighbours: Sequence[Neighbour]) -> None:
        """`neighbours` are those of one system of equations, the nearest first."""
        self._references: list[_Ngrams] = []
        self._weights: list[float] = []
        for neighbour in neighbours[:_MAX_REFERENCES]:
            extra_distance = neighbour.distance - neighbours[0].distance
            self._references.append(_ngrams(neighbour.text))
            self._weights.append(math.exp(-extra_distance / _TEMPERATURE))

        lengths = [reference.total() for reference in self._references]
        self._usual_length = fmean(lengths, self._weights) if lengths else 1

    def of(self, text: str) -> float:
        """Return how many words and word pairs the text shares with the nearest problems, for its length.

        A text that is shorter than usual is scored as if it had the usual length, so being short earns nothing.
        """
        ngrams = _ngrams(text)
        overlaps = []
        for reference, weight in zip(self._references, self._weights, strict=True):
            shared = ngrams & reference
            overlaps.append(weight * shared.total())
        return sum(overlaps) / max(ngrams.total(), self._usual_length)


def _ngrams(text: str) -> _Ngrams:
    """Count the text's words and word pairs, in lower case."""
    words = [word.lower() for word in tokenize(text).words]
    ngrams: _Ngrams = Counter((word,) for word in words)
    ngrams.update(pairwise(words))
    return ngrams
