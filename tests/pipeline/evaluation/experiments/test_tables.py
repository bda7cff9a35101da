import random
import shutil
from pathlib import Path
from statistics import NormalDist

import numpy as np
import pandas as pd
import pytest
import yaml

from model.common.errors import UserError
from model.networks.settings import ModelSettings
from pipeline.common.tables import SCORES
from pipeline.evaluation.experiments.claims import claims
from pipeline.evaluation.experiments.comparison import Comparison
from pipeline.evaluation.experiments.page import results_page
from pipeline.evaluation.experiments.queue import is_finished
from pipeline.evaluation.experiments.rows import ROWS, SYSTEMS, overrides
from pipeline.evaluation.experiments.statistics import METRICS, estimate
from pipeline.evaluation.metrics.scoring import distinct, distinct_shares, item_scores
from pipeline.evaluation.results import Result
from pipeline.training.bleu import bleu, bleu4
from pipeline.training.plus.stage import train_plus
from pipeline.training.settings import TrainSettings
from tests.support.imports import ROOT

PUBLIC = Path("results/public")


def items_of(outputs, references):
    items = pd.DataFrame(map(item_scores, outputs, references))
    return items.assign(distinct_bigrams=distinct_shares(outputs, 2), n_unknowns=np.arange(len(items)) % 3 + 1)


def garbled(references, rate, seed):
    rng = random.Random(seed)
    return [[word if rng.random() > rate else "?" for word in text[: rng.randint(9, 12)]] for text in references]


@pytest.fixture(scope="module")
def references():
    return [random.Random(at).choices("bcdefghjk", k=12) for at in range(90)]


def test_figures_from_the_items_sums_equal_the_corpus_scores(references):
    outputs = garbled(references, 0.3, 0)
    found = [estimate(items_of(outputs, references), name).value for name in ("bleu", "bleu4", "dist2")]
    assert found == pytest.approx([bleu(outputs, references), bleu4(outputs, references), distinct(outputs, 2)])


def test_intervals_and_paired_tests_agree_with_the_normal_approximation():
    rng = np.random.default_rng(0)
    first = rng.normal(30, 10, 400)
    second = first + rng.normal(0.2, 2, 400)
    one, other = (estimate(pd.DataFrame({"meteor": it}), "meteor") for it in (first, second))
    mean, gap = (NormalDist(it.mean(), it.std() / 20) for it in (first, second - first))
    assert one.interval == pytest.approx((mean.inv_cdf(0.025), mean.inv_cdf(0.975)), abs=0.1)
    assert (other - one).p_value == pytest.approx(2 * min(gap.cdf(0), 1 - gap.cdf(0)), abs=0.025)


def test_a_claim_can_hold_fail_or_be_within_noise(references):
    rates = {"disk": 0.3, "disk.seed1": 0.3, "seq2seq": 0.6, "bart": 0.1, "no-qcg": 0.3, "no-cs": 0.6}
    results = {row: Result({}, items_of(garbled(references, rate, row), references)) for row, rate in rates.items()}
    verdicts = {claim: verdict for claim, _, verdict in claims(Comparison(results)).rows if "ROUGE" not in claim}
    assert verdicts == {
        "`disk` beats `seq2seq`": "holds",
        "`disk` beats `bart`": "fails",
        "the ablation `no-qcg` hurts `disk`": "within noise",
        "the ablation `no-cs` hurts `disk`": "holds",
        "the graph is worth 16.78% of BLEU": "fails",
        "the gain of `disk` grows with the unknowns": "within noise",
    }


def test_the_committed_tables_come_from_the_committed_results(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert (PUBLIC / "README.md").read_text() == results_page(PUBLIC)
    for row, result in Comparison.read(PUBLIC).results.items():
        assert [estimate(result.items, it).value for it in METRICS] == pytest.approx(
            [*map(result.figures.get, METRICS)], abs=0.01
        )
        assert "text" not in result.items and result.figures["params"]["evaluate"]["split"] == "test"
        assert is_finished(row, overrides(row)) and not is_finished(row, overrides(row) | {"train.epochs": 99})


def test_the_page_names_a_row_that_was_run_with_other_params(tmp_path):
    shutil.copy(ROOT / PUBLIC / "disk.items.csv", tmp_path)
    (tmp_path / "disk.json").write_text(
        (ROOT / PUBLIC / "disk.json").read_text().replace('"epochs": 12', '"epochs": 2')
    )
    assert "`disk` was run with `train.epochs=2`." in results_page(tmp_path)


@pytest.mark.parametrize("params", ["crawl: {corpus: dolphin}", "{crawl: {corpus: public}, split: {seed: 1}}"])
def test_the_packaged_model_is_never_tested_on_a_split_that_it_may_have_seen(tmp_path, monkeypatch, params):
    monkeypatch.chdir(tmp_path)
    Path("params.yaml").write_text(yaml.safe_dump(yaml.safe_load(params) | {"plus": {"packaged": True}}))
    with pytest.raises(UserError, match="may have been trained on"):
        train_plus(ModelSettings(name="disk-plus"), TrainSettings())


def test_rows_are_fourteen_systems_and_four_more_seeds():
    assert (len(SYSTEMS), len({str(overrides(row)) for row in ROWS})) == (14, 18)


def test_results_on_different_items_are_not_compared(tmp_path):
    for row, item in (("disk", "a"), ("bart", "b")):
        (tmp_path / f"{row}.json").write_text("{}")
        (tmp_path / f"{row}.items.csv").write_text(f"{','.join(SCORES.columns)}\n{item}\n")
    with pytest.raises(UserError, match="different items"):
        Comparison.read(tmp_path)
