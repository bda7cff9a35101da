"""`python -m pipeline.scoring`, on the small tables that the release wrote."""

import hashlib
import json
import shutil

import pandas as pd
import pytest
import yaml

from pipeline.evaluation.metrics import paired
from pipeline.evaluation.results import read_outputs
from tests.release.support import V1, python_m, tiny_params

pytestmark = pytest.mark.slow


@pytest.fixture
def workspace(tmp_path):
    """It has only the tables up to `split`, and the released system's outputs in a file."""
    (tmp_path / "data").mkdir()
    for table in ("pairs", "splits"):
        shutil.copy(V1 / f"tables/{table}.parquet", tmp_path / "data")
    params = tiny_params()
    params["evaluate"]["bertscore_model"] = None
    (tmp_path / "params.yaml").write_text(yaml.safe_dump(params))
    (tmp_path / "rows.yaml").write_text("mine: {outside: true}\nother: {outside: true}")
    chosen = pd.read_parquet(V1 / "tables/candidates.parquet").query("chosen")
    chosen[["id", "text"]][::-1].to_csv(tmp_path / "mine.csv", index=False)
    return tmp_path


def scoring(workspace, *arguments):
    return python_m("pipeline.scoring", *arguments, folder=workspace)


def test_the_export_holds_each_pair_once_in_its_split(workspace):
    assert scoring(workspace, "export").status == 0
    manifest = json.loads((workspace / "data/splits/manifest.json").read_text())
    stored = pd.read_parquet(V1 / "tables/pairs.parquet").merge(pd.read_parquet(V1 / "tables/splits.parquet"), on="id")
    for split, pairs in stored.groupby("split"):
        path = workspace / f"data/splits/{split}.jsonl"
        exported = pd.read_json(path, lines=True)
        assert (
            exported[["id", "equations", "reference"]].values.tolist()
            == pairs[["id", "equations", "text"]].values.tolist()
        )
        assert manifest["sha256"][split] == hashlib.sha256(path.read_bytes()).hexdigest()


def test_an_export_replaces_an_earlier_one_but_nothing_else(workspace):
    scoring(workspace, "export")
    assert scoring(workspace, "export").status == 0
    (workspace / "data/splits/mine.csv").write_text("my work")
    assert "holds other files" in scoring(workspace, "export").messages
    assert (workspace / "data/splits/mine.csv").exists()


def test_a_file_of_outputs_scores_as_the_release_scored_them_and_reaches_the_tables(workspace):
    outcome = scoring(workspace, "score", "mine.csv", "--name", "mine")
    assert outcome.status == 0, outcome.messages
    released = pd.read_parquet(V1 / "tables/scores.parquet").drop(columns=["bertscore", "distinct_candidates"])
    scored = pd.read_csv(workspace / "results/starter/mine.items.csv")[released.columns]
    pd.testing.assert_frame_equal(scored, released, check_dtype=False, atol=0.001)
    assert "| mine | " in (workspace / "results/starter/README.md").read_text()
    assert len(read_outputs(workspace / "results/outputs/starter", "mine")) == len(released)


def test_the_paired_test_tells_better_outputs_from_the_same_ones(workspace):
    def bleu_line(file):
        lines = scoring(workspace, "score", file, "--against", "mine").output.splitlines()
        return next(line for line in lines if line.startswith("| BLEU |"))

    scoring(workspace, "score", "mine.csv", "--name", "mine")
    scoring(workspace, "export")
    references = pd.read_json(workspace / "data/splits/test.jsonl", lines=True).reference
    (workspace / "perfect.txt").write_text("\n".join(references))
    assert bleu_line("mine.csv").endswith("| p = 1.000 |")
    assert bleu_line("perfect.txt").startswith("| BLEU | 100.0")
    assert "p ≤ 0.01" in bleu_line("perfect.txt")


def test_a_partial_test_set_is_refused(workspace):
    pd.read_csv(workspace / "mine.csv")[1:].to_csv(workspace / "part.csv", index=False)
    outcome = scoring(workspace, "score", "part.csv", "--name", "mine")
    assert outcome.status == 1
    assert "part.csv: 1 of the" in outcome.messages
    assert not (workspace / "results").exists()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--split", "validation"], "is in the test split"),
        (["--name", "disk"], "choose another --name"),
        (["--name", "mine.seed1"], "does not list the row"),
        (["--against", "other"], "no result of other"),
    ],
)
def test_a_wrong_option_is_refused(workspace, options, complaint):
    assert complaint in scoring(workspace, "score", "mine.csv", *options).messages


def test_results_of_other_items_are_compared_with_nothing(workspace):
    scoring(workspace, "score", "mine.csv", "--name", "other")
    items = workspace / "results/starter/other.items.csv"
    pd.read_csv(items)[1:].to_csv(items, index=False)
    assert "is of other items" in scoring(workspace, "score", "mine.csv").messages
    assert scoring(workspace, "score", "mine.csv", "--alone").status == 0


def test_bertscore_takes_the_model_of_the_stored_results(workspace, monkeypatch):
    monkeypatch.setattr(paired, "bertscores", lambda outputs, references, model, layer: [0.5] * len(outputs))
    params = workspace / "params.yaml"
    without_bertscore = params.read_text()
    params.write_text(without_bertscore.replace("bertscore_model: null", "bertscore_model: roberta-large"))
    scoring(workspace, "score", "mine.csv", "--name", "other")
    params.write_text(without_bertscore)
    assert "bertscore:roberta-large_L" in scoring(workspace, "score", "mine.csv").output
    assert "BERTScore" not in scoring(workspace, "score", "mine.csv", "--no-bertscore").output
