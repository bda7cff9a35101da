"""The bootstrap, and the verdicts that rest on it."""

import random
from statistics import NormalDist

import numpy as np
import pandas as pd
import pytest
from sacrebleu import BLEU

from pipeline.evaluation.experiments.claims import claims
from pipeline.evaluation.experiments.comparison import Comparison
from pipeline.evaluation.experiments.statistics import RESAMPLES, Estimate, estimate, holm
from pipeline.evaluation.metrics.scoring import distinct, distinct_shares, item_scores
from pipeline.evaluation.results import Result
from pipeline.training.bleu import bleu, bleu4
from tests.support.imports import ROOT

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
        "the graph is worth 16.78% of BLEU to `disk`": "fails",
        "the gain of `disk` grows with the unknowns": "within noise",
    }


@pytest.mark.slow
def test_the_length_ratio_and_the_unpenalized_bleu_agree_with_sacrebleu():
    outputs = garbled_references(error_rate=0.3, seed=0)
    theirs = BLEU(tokenize="none").corpus_score(list(map(" ".join, outputs)), [list(map(" ".join, REFERENCES))])
    items = scored_items(outputs)
    assert estimate(items, "length_ratio").value == pytest.approx(100 * theirs.ratio)
    assert estimate(items, "unpenalized_bleu").value == pytest.approx(bleu(outputs, REFERENCES) / theirs.bp)


def difference_with(p_value):
    resampled = np.ones(RESAMPLES)
    resampled[: round(p_value * RESAMPLES / 2) - 1] = -1
    return Estimate(value=1, resampled=resampled)


def test_holms_correction_equals_one_worked_out_on_paper():
    corrected = holm([difference_with(p) for p in (0.01, 0.04, 0.03, 0.005, 0.9)])
    assert [p.value for p in corrected] == pytest.approx([0.04, 0.09, 0.09, 0.025, 0.9], abs=0.001)


def test_a_p_value_that_the_resamples_limit_is_shown_as_a_bound():
    assert [str(p) for p in holm([difference_with(0.001), difference_with(0.2)])] == ["p ≤ 0.002", "p = 0.200"]


def test_a_claim_that_holds_alone_is_within_noise_among_many():
    def verdict(rows):
        results = {
            row: Result.read(ROOT / "results/public", row) for row in ["disk", "disk.seed1", "disk.seed2", *rows]
        }
        return {claim: verdict for claim, _, verdict in claims(Comparison(results)).rows}["`disk` beats `retrieval`"]

    assert verdict(["retrieval"]) == "holds"
    assert verdict(["retrieval", "no-dg", "no-mtc", "no-cs"]) == "within noise"
