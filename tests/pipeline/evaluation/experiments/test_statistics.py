"""The bootstrap, and the verdicts that rest on it."""

import random
from statistics import NormalDist

import numpy as np
import pandas as pd
import pytest

from pipeline.evaluation.experiments.claims import claims
from pipeline.evaluation.experiments.comparison import Comparison
from pipeline.evaluation.experiments.statistics import estimate
from pipeline.evaluation.metrics.scoring import distinct, distinct_shares, item_scores
from pipeline.evaluation.results import Result
from pipeline.training.bleu import bleu, bleu4

REFERENCES = [random.Random(seed).choices("bcdefghjk", k=12) for seed in range(90)]


def garbled_references(error_rate, seed):
    """Return the references, some cut short, with a share of their words spoilt."""
    rng = random.Random(seed)
    outputs = []
    for reference in REFERENCES:
        words = []
        for word in reference[: rng.randint(9, 12)]:
            words.append(word if rng.random() > error_rate else "?")
        outputs.append(words)
    return outputs


def scored_items(outputs):
    items = pd.DataFrame(map(item_scores, outputs, REFERENCES))
    return items.assign(distinct_bigrams=distinct_shares(outputs, 2), n_unknowns=np.arange(len(items)) % 3 + 1)


def distribution_of_mean(values):
    return NormalDist(mu=values.mean(), sigma=values.std() / len(values) ** 0.5)


@pytest.mark.slow
def test_figures_from_the_items_sums_equal_the_corpus_scores():
    outputs = garbled_references(error_rate=0.3, seed=0)
    items = scored_items(outputs)
    assert estimate(items, "bleu").value == pytest.approx(bleu(outputs, REFERENCES))
    assert estimate(items, "bleu4").value == pytest.approx(bleu4(outputs, REFERENCES))
    assert estimate(items, "dist2").value == pytest.approx(distinct(outputs, 2))


def test_intervals_and_paired_tests_agree_with_the_normal_approximation():
    rng = np.random.default_rng(0)
    first_scores = rng.normal(loc=30, scale=10, size=400)
    second_scores = first_scores + rng.normal(loc=0.2, scale=2, size=400)
    first = estimate(pd.DataFrame({"meteor": first_scores}), "meteor")
    second = estimate(pd.DataFrame({"meteor": second_scores}), "meteor")

    mean = distribution_of_mean(first_scores)
    assert first.interval == pytest.approx((mean.inv_cdf(0.025), mean.inv_cdf(0.975)), abs=0.1)
    below_zero = distribution_of_mean(second_scores - first_scores).cdf(0)
    assert (second - first).p_value == pytest.approx(2 * min(below_zero, 1 - below_zero), abs=0.025)


@pytest.mark.slow
def test_a_claim_can_hold_fail_or_be_within_noise():
    error_rates = {"disk": 0.3, "disk.seed1": 0.3, "seq2seq": 0.6, "bart": 0.1, "no-qcg": 0.3, "no-cs": 0.6}
    results = {}
    for row, error_rate in error_rates.items():
        results[row] = Result(figures={}, items=scored_items(garbled_references(error_rate, seed=row)))

    verdicts = {}
    for claim, _, verdict in claims(Comparison(results)).rows:
        if "ROUGE" not in claim:
            verdicts[claim] = verdict
    assert verdicts == {
        "`disk` beats `seq2seq`": "holds",
        "`disk` beats `bart`": "fails",
        "the ablation `no-qcg` hurts `disk`": "within noise",
        "the ablation `no-cs` hurts `disk`": "holds",
        "the graph is worth 16.78% of BLEU": "fails",
        "the gain of `disk` grows with the unknowns": "within noise",
    }
