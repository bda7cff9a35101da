"""Finding the shapes of equations that read most like a given one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

_LONGEST_NGRAM = 4
_SHORTEST_NUMBERED_NGRAM = 3  # of those that tell the unknowns apart


class ShapeSearch:
    """An inverted index of shapes, such as `# = #*v0+v1`, by their n-grams of symbols."""

    def __init__(self, shapes: Sequence[str]) -> None:
        self._shapes = shapes
        postings: dict[str, list[int]] = defaultdict(list)
        feature_counts = []
        for index, shape in enumerate(shapes):
            features = _features(shape)
            feature_counts.append(len(features))
            for feature in features:
                postings[feature].append(index)
        self._postings = {feature: np.array(indices) for feature, indices in postings.items()}
        self._feature_counts = np.array(feature_counts)

    def nearest(self, shape: str, count: int) -> Iterator[tuple[str, float]]:
        """Yield the `count` nearest shapes, closest first, each with the Jaccard distance of its features."""
        features = _features(shape)
        intersections = np.zeros(len(self._shapes))
        for feature in features & self._postings.keys():
            intersections[self._postings[feature]] += 1
        unions = self._feature_counts + len(features) - intersections
        distances = 1 - intersections / unions
        for index in np.argsort(distances, kind="stable")[:count]:
            yield self._shapes[index], float(distances[index])


def _features(shape: str) -> set[str]:
    """Return the shape's n-grams, with and without the unknowns told apart. Each repeat is a further feature."""
    # One character a symbol: `# = v0+v1` becomes `<#=0+1>` and `<#=v+v>`.
    numbered = "<" + shape.replace(" ", "").replace("v", "") + ">"
    anonymous = re.sub("[0-9]", "v", numbered)
    ngrams = _ngrams(anonymous, shortest=1) + _ngrams(numbered, shortest=_SHORTEST_NUMBERED_NGRAM)

    features = set()
    for ngram, count in Counter(ngrams).items():
        for repeat in range(count):
            features.add(f"{ngram} {repeat}")
    return features


def _ngrams(symbols: str, shortest: int) -> list[str]:
    ngrams = []
    for length in range(shortest, _LONGEST_NGRAM + 1):
        for start in range(len(symbols) - length + 1):
            ngrams.append(symbols[start : start + length])
    return ngrams
