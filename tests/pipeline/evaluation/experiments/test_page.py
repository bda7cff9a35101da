"""The committed results, and the page that is made from them."""

import shutil
from pathlib import Path

import pytest

from model.common.errors import UserError
from pipeline.common.tables import SCORES
from pipeline.evaluation.experiments.comparison import Comparison
from pipeline.evaluation.experiments.page import results_page
from pipeline.evaluation.experiments.row_params import is_finished
from pipeline.evaluation.experiments.rows import ROWS, overrides
from pipeline.evaluation.experiments.statistics import METRICS, estimate
from pipeline.evaluation.results import Result
from tests.support.imports import ROOT

PUBLIC = Path("results/public")


@pytest.mark.slow
def test_the_committed_page_comes_from_the_committed_results(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert (PUBLIC / "README.md").read_text() == results_page(PUBLIC)


@pytest.mark.parametrize("row", ROWS)
def test_a_committed_results_figures_come_from_its_items(row):
    result = Result.read(ROOT / PUBLIC, row)
    for metric in METRICS:
        assert estimate(result.items, metric).value == pytest.approx(result.figures[metric], abs=0.01), metric


@pytest.mark.parametrize("row", ROWS)
def test_a_committed_result_is_of_the_test_split_and_holds_no_text(row):
    result = Result.read(ROOT / PUBLIC, row)
    assert result.figures["params"]["evaluate"]["split"] == "test"
    assert "text" not in result.items


@pytest.mark.parametrize("row", ROWS)
def test_a_committed_row_is_finished_until_a_param_changes(row, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert is_finished(row, overrides(row))
    assert not is_finished(row, overrides(row) | {"train.epochs": 99})


def test_the_page_names_a_row_that_was_run_with_other_params(tmp_path):
    shutil.copy(ROOT / PUBLIC / "disk.items.csv", tmp_path)
    figures = (ROOT / PUBLIC / "disk.json").read_text()
    (tmp_path / "disk.json").write_text(figures.replace('"epochs": 12', '"epochs": 2'))
    assert "`disk` was run with `train.epochs=2`." in results_page(tmp_path)


def test_results_on_different_items_are_not_compared(tmp_path):
    for row, item in (("disk", "a"), ("bart", "b")):
        (tmp_path / f"{row}.json").write_text("{}")
        (tmp_path / f"{row}.items.csv").write_text(f"{','.join(SCORES.columns)}\n{item}\n")
    with pytest.raises(UserError, match="different items"):
        Comparison.read(tmp_path)
