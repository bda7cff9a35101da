"""The committed results, and the page that is made from them."""

import json
import shutil
from pathlib import Path

import pytest

from model.common.errors import UserError
from pipeline.common.tables import SCORES
from pipeline.evaluation.experiments.comparison import Comparison
from pipeline.evaluation.experiments.differences import ABSENT
from pipeline.evaluation.experiments.own_rows import RowList
from pipeline.evaluation.experiments.page import results_page
from pipeline.evaluation.experiments.row_params import is_finished
from pipeline.evaluation.experiments.rows import overrides
from pipeline.evaluation.experiments.statistics import METRICS, estimate
from pipeline.evaluation.experiments.tables import all_tables
from pipeline.evaluation.results import Result
from tests.support.imports import ROOT

PUBLIC = Path("results/public")
# The page itself names the rows that have not been run.
ROWS = [row for row in RowList.built_in().rows if (ROOT / PUBLIC / f"{row}.json").exists()]


@pytest.mark.slow
def test_the_committed_page_comes_from_the_committed_results(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert (PUBLIC / "README.md").read_text() == results_page(PUBLIC)


@pytest.mark.parametrize("row", ROWS)
def test_a_committed_results_figures_come_from_its_items(row):
    result = Result.read(ROOT / PUBLIC, row)
    for metric in METRICS.keys() & result.figures.keys():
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


@pytest.mark.parametrize(("row", "finished"), [("disk", True), ("edit-no-cs", True), ("disk-edit.seed1", False)])
def test_another_edit_level_outdates_only_the_rows_that_edit(row, finished, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert is_finished(row, overrides(row) | {"generate.edit_level": 3}) == finished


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


def store_without(folder, row, columns, figures):
    result = Result.read(ROOT / PUBLIC, row)
    result.items.drop(columns=columns).to_csv(folder / f"{row}.items.csv")
    kept = {name: figure for name, figure in result.figures.items() if name not in figures}
    (folder / f"{row}.json").write_text(json.dumps(kept))


def test_a_figure_that_a_result_lacks_is_shown_as_absent(tmp_path):
    store_without(tmp_path, "fixed-text", columns=["confirmed"], figures=["confirmed"])
    # Earlier versions stored neither of these.
    store_without(tmp_path, "disk", ["nearly_copies_training", "confirmed"], figures=["near_copy_share", "confirmed"])
    results = {row: Result.read(tmp_path, row) for row in ("fixed-text", "disk")}
    table_1, paired_tests, *_ = all_tables(Comparison(results))
    floor, disk = (dict(zip(table_1.header, row, strict=True)) for row in table_1.rows)
    assert [title for title, cell in floor.items() if cell == ABSENT] == ["BERTScore", "Confirmed"]
    assert [title for title, cell in disk.items() if cell == ABSENT] == ["Near copies", "Confirmed"]
    assert paired_tests.rows[0].count(ABSENT) == 3


def test_results_by_different_bertscore_models_are_not_compared(tmp_path):
    for row in ("fixed-text", "bart", "disk"):
        shutil.copy(ROOT / PUBLIC / f"{row}.items.csv", tmp_path)
        shutil.copy(ROOT / PUBLIC / f"{row}.json", tmp_path)
    (tmp_path / "disk.json").write_text((tmp_path / "disk.json").read_text().replace("large_L17", "base_L10"))
    with pytest.raises(UserError, match="different settings"):
        Comparison.read(tmp_path)
