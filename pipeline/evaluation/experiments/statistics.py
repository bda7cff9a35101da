"""Corpus figures from per-item statistics, with the bootstrap over items (Koehn 2004)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

RESAMPLES = 2000
METRICS = {
    "bleu": "BLEU",
    "rouge_l": "ROUGE-L",
    "meteor": "METEOR",
    "bertscore": "BERTScore",
    "dist1": "Dist-1",
    "dist2": "Dist-2",
    "number_recall": "Number Recall",
    "bleu4": "BLEU-4",
    "copy_share": "Copies",
}
_MATCHES = ("unigram_matches", "bigram_matches", "trigram_matches", "fourgram_matches")

Values = NDArray[np.float64]


@dataclass(frozen=True)
class Estimate:
    """A figure, and its value in each resample. Sets of one size are resampled alike, so differences are paired."""

    value: float
    resampled: Values

    @property
    def interval(self) -> tuple[float, float]:
        low, high = np.percentile(self.resampled, [2.5, 97.5])
        return float(low), float(high)

    @property
    def p_value(self) -> float:
        """Two-sided, against zero."""
        rarer = min((self.resampled <= 0).sum(), (self.resampled >= 0).sum())
        return min(1.0, 2 * (int(rarer) + 1) / (len(self.resampled) + 1))

    def __sub__(self, other: "Estimate") -> "Estimate":
        return Estimate(self.value - other.value, self.resampled - other.resampled)


def mean(estimates: Sequence[Estimate]) -> Estimate:
    return Estimate(float(np.mean([it.value for it in estimates])), np.mean([it.resampled for it in estimates], 0))


def estimate(items: pd.DataFrame, metric: str) -> Estimate:
    values = _figures(items.sort_index(), metric, _weights(len(items)))
    return Estimate(float(values[0]), values[1:])


@cache
def _weights(count: int) -> Values:
    """How often each item is drawn. The first row is the sample itself. The legacy generator's stream is frozen."""
    drawn = np.random.RandomState(count).multinomial(count, np.full(count, 1 / count), RESAMPLES)
    return np.vstack([np.ones(count), drawn])


def _figures(items: pd.DataFrame, metric: str, weights: Values) -> Values:
    def total(column: "pd.Series[float]") -> Values:
        return weights @ column.to_numpy(float)

    def per_ngram(column: str, order: int) -> Values:
        return total(items[column]) / total((items.output_length - order + 1).clip(lower=0)).clip(min=1)

    def bleu(order: int) -> Values:
        precisions = np.prod([per_ngram(column, at) for at, column in enumerate(_MATCHES[:order], 1)], 0)
        brevity = np.exp(np.minimum(0, 1 - total(items.reference_length) / total(items.output_length).clip(min=1)))
        return 100 * brevity * precisions ** (1 / order)

    match metric:
        case "bleu":
            return (bleu(1) + bleu(2)) / 2
        case "bleu4":
            return bleu(4)
        case "dist1":
            return 100 * per_ngram("distinct_unigrams", 1)
        case "dist2":
            return 100 * per_ngram("distinct_bigrams", 2)
        case "number_recall":
            return 100 * total(items.recalled_numbers) / total(items.reference_numbers).clip(min=1)
        case "copy_share":
            return 100 * total(items.copies_training) / len(items)
    return total(items[metric]) / len(items)
