"""Corpus figures from per-item statistics, with the bootstrap over items (Koehn 2004)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

RESAMPLES = 2000
# Each metric's title in the tables.
METRICS = {
    "bleu": "BLEU",
    "rouge_l": "ROUGE-L",
    "meteor": "METEOR",
    "bertscore": "BERTScore",
    "dist1": "Dist-1",
    "dist2": "Dist-2",
    "number_recall": "Number Recall",
    "bleu4": "BLEU-4",
    "length_ratio": "Length ratio",
    "copy_share": "Copies",
    "near_copy_share": "Near copies",
    "confirmed": "Confirmed",
}
# The metrics that a result may lack, and the column that each needs.
_OPTIONAL_COLUMNS = {"bertscore": "bertscore", "near_copy_share": "nearly_copies_training", "confirmed": "confirmed"}
_MATCH_COLUMNS = ("unigram_matches", "bigram_matches", "trigram_matches", "fourgram_matches")
_INTERVAL_PERCENTILES = (2.5, 97.5)
_LEAST_P = 2 / (RESAMPLES + 1)  # when no resample lies on the other side of zero

Values = NDArray[np.float64]


@dataclass(frozen=True)
class Estimate:
    """A figure, and its value in each resample. Sets of one size are resampled alike, so differences are paired."""

    value: float
    resampled: Values  # (RESAMPLES,)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval."""
        low, high = np.percentile(self.resampled, _INTERVAL_PERCENTILES)
        return float(low), float(high)

    @property
    def p_value(self) -> float:
        """The two-sided p-value of the figure being zero."""
        on_rarer_side = min((self.resampled <= 0).sum(), (self.resampled >= 0).sum())
        return min(1.0, 2 * (int(on_rarer_side) + 1) / (len(self.resampled) + 1))

    def __sub__(self, other: "Estimate") -> "Estimate":
        return Estimate(value=self.value - other.value, resampled=self.resampled - other.resampled)

    def with_interval(self, signed: bool = False) -> str:
        """Return text such as `27.5 (26.1 to 28.9)`."""
        low, high = self.interval
        value = f"{self.value:+.1f}" if signed else f"{self.value:.1f}"
        return f"{value} ({low:.1f} to {high:.1f})"


@dataclass(frozen=True)
class PValue:
    value: float
    is_bound: bool  # more resamples might give a smaller value

    def __str__(self) -> str:
        return f"p {'≤' if self.is_bound else '='} {self.value:.3f}"


def holm(differences: Sequence[Estimate]) -> list[PValue]:
    """Return the p-value of each difference being zero, corrected for testing them all (Holm 1979)."""
    smallest_first = sorted(range(len(differences)), key=lambda index: differences[index].p_value)
    corrected = {}
    largest = 0.0
    for rank, index in enumerate(smallest_first):
        uncorrected = differences[index].p_value
        tests_left = len(differences) - rank
        largest = max(largest, min(1.0, tests_left * uncorrected))
        corrected[index] = PValue(value=largest, is_bound=uncorrected <= _LEAST_P)
    return [corrected[index] for index in range(len(differences))]


def is_measured(items: pd.DataFrame, metric: str) -> bool:
    """Tell whether the items hold what the metric needs."""
    if metric not in _OPTIONAL_COLUMNS:
        return True
    column = _OPTIONAL_COLUMNS[metric]
    return column in items and bool(items[column].notna().all())


def mean(estimates: Sequence[Estimate]) -> Estimate:
    values = [figure.value for figure in estimates]
    resampled = [figure.resampled for figure in estimates]
    return Estimate(value=float(np.mean(values)), resampled=np.mean(resampled, axis=0))


def estimate(items: pd.DataFrame, metric: str) -> Estimate:
    """Compute a corpus figure from the items' scores. `metric` is one of METRICS, or any column to average."""
    values = _figures(items.sort_index(), metric)
    return Estimate(value=float(values[0]), resampled=values[1:])


def _figures(items: pd.DataFrame, metric: str) -> Values:
    """Return the figure of the items themselves, and then that of each resample: (1 + RESAMPLES,)."""
    match metric:
        case "bleu":
            return (_bleu(items, order=1) + _bleu(items, order=2)) / 2
        case "unpenalized_bleu":
            return (_precision(items, order=1) + _precision(items, order=2)) / 2
        case "length_ratio":
            return 100 * _totals(items.output_length) / _totals(items.reference_length)
        case "bleu4":
            return _bleu(items, order=4)
        case "dist1":
            return 100 * _per_ngram(items, column="distinct_unigrams", order=1)
        case "dist2":
            return 100 * _per_ngram(items, column="distinct_bigrams", order=2)
        case "number_recall":
            return 100 * _totals(items.recalled_numbers) / _totals(items.reference_numbers).clip(min=1)
        case "copy_share":
            return 100 * _totals(items.copies_training) / len(items)
        case "near_copy_share":
            return 100 * _totals(items.nearly_copies_training) / len(items)
        case "confirmed":
            return 100 * _totals(items.confirmed.astype(float)) / len(items)
        case _:
            return _totals(items[metric]) / len(items)


def _bleu(items: pd.DataFrame, order: int) -> Values:
    shortness = _totals(items.reference_length) / _totals(items.output_length).clip(min=1)
    brevity_penalty = np.exp(np.minimum(0, 1 - shortness))
    return brevity_penalty * _precision(items, order)


def _precision(items: pd.DataFrame, order: int) -> Values:
    """Return BLEU without its brevity penalty: the geometric mean of the n-gram precisions."""
    precisions = []
    for length, column in enumerate(_MATCH_COLUMNS[:order], start=1):
        precisions.append(_per_ngram(items, column=column, order=length))
    return 100 * np.prod(precisions, axis=0) ** (1 / order)


def _per_ngram(items: pd.DataFrame, column: str, order: int) -> Values:
    """Divide the column's total by the number of n-grams in the outputs."""
    ngrams = (items.output_length - order + 1).clip(lower=0)
    return _totals(items[column]) / _totals(ngrams).clip(min=1)


def _totals(column: "pd.Series[float]") -> Values:
    return _draws(len(column)) @ column.to_numpy(float)


@cache
def _draws(count: int) -> Values:
    """Return how often each item is drawn: (1 + RESAMPLES, count). The first row is the sample itself."""
    generator = np.random.RandomState(count)  # the legacy generator, whose stream no numpy release changes
    resamples = generator.multinomial(n=count, pvals=np.full(count, 1 / count), size=RESAMPLES)
    return np.vstack([np.ones(count), resamples])
