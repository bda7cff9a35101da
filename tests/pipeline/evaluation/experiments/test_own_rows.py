import shutil
from pathlib import Path

import pytest

from model.common.errors import UserError
from pipeline.evaluation.experiments.comparison import Comparison
from pipeline.evaluation.experiments.own_rows import OWN_ROWS, RowList
from pipeline.evaluation.experiments.page import results_page
from pipeline.evaluation.results import Result
from tests.release.support import python_m
from tests.support.imports import ROOT

DOCUMENTED = (ROOT / "docs/benchmark.md").read_text().split("```yaml\n")[1].split("```")[0]
FOLDER = Path("results/public")


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "params.yaml", tmp_path)
    FOLDER.mkdir(parents=True)


def store(row, like):
    for suffix in ("json", "items.csv"):
        shutil.copy(ROOT / FOLDER / f"{like}.{suffix}", FOLDER / f"{row}.{suffix}")


def test_the_documented_file_adds_its_rows():
    OWN_ROWS.write_text(DOCUMENTED)
    added = set(RowList.read().rows) - set(RowList.built_in().rows)
    assert added == {"no-cs.seed1", "no-cs.seed2", "wide", "wide.seed1", "t5", "mine", "mine.seed1"}


@pytest.mark.slow
def test_experiments_would_run_own_rows_but_no_outside_one(tmp_path):
    OWN_ROWS.write_text(DOCUMENTED)
    lines = python_m("pipeline.experiments", "--print", folder=tmp_path).output.splitlines()
    commands = dict(line.split(": ", maxsplit=1) for line in lines)
    assert {"model.width=256", "train.learning_rate=0.001", "train.seed=1"} <= set(commands["wide.seed1"].split())
    assert "model.sketch=false" in commands["no-cs.seed2"]
    assert "mine" not in commands


def test_own_rows_and_seeds_reach_the_tables_and_others_are_named():
    OWN_ROWS.write_text("disk: {seeds: [7]}\nmine: {outside: true, seeds: [42, 13]}")
    stored = {
        "disk": "disk",
        "disk.seed7": "disk.seed1",
        "mine.seed13": "bart",
        "mine.seed42": "no-cs",
        "stray": "bart",
    }
    for row, like in stored.items():
        store(row, like)
    bleu = {row: Result.read(FOLDER, row).figures["bleu"] for row in stored}
    page = results_page(FOLDER)
    assert f"| disk | 0, 7 | {bleu['disk']:.2f}, {bleu['disk.seed7']:.2f};" in page
    assert f"| mine | 13, 42 | {bleu['mine.seed13']:.2f}, {bleu['mine.seed42']:.2f};" in page
    assert f"| mine | {bleu['mine.seed13']:.1f} (" in page
    assert "does not list them: `stray`." in page
    assert Comparison.read(FOLDER).seed_spread() == pytest.approx(abs(bleu["disk.seed7"] - bleu["disk"]), abs=0.01)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("- mine", "an entry for each system"),
        ("mine: [", "not valid YAML"),
        ("mine: {outside: true}\nmine: {like: bart}", "duplicate key"),
        ("format_version: 2", "format 2"),
        ("../mine: {outside: true}", "lower-case letters"),
        ("sweep: {outside: true}", "is taken"),
        ("mine:", "must hold some of the keys"),
        ("mine: {seed: 1}", "mine.seed is not a key"),
        ("mine: {seeds: [1]}", "needs either"),
        ("mine: {outside: true, like: disk}", "needs either"),
        ("mine: {like: disc}", "'disc' is neither"),
        ("disk: {params: {model.width: 8}}", "takes only seeds"),
        ("disk: {seeds: 3}", "such as"),
        ("disk: {seeds: [3, 3]}", "different whole numbers"),
        ("disk: {seeds: [-1]}", "whole numbers"),
        ("mine: {params: {model: {width: 8}}}", "section.key"),
        ("mine: {params: {split.seed: 1}}", "all rows share"),
        ("mine: {params: {train.seed: 1}}", "under `seeds`"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(content, complaint):
    OWN_ROWS.write_text(content)
    with pytest.raises(UserError, match=f"rows.yaml: .*{complaint}"):
        RowList.read()
