"""A real `dvc repro` on a tiny config, in a workspace made by the wheel's `init`, and what its outputs allow."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
import yaml
from bs4 import BeautifulSoup

import model
from pipeline.corpora.starter import read_starter
from tests.support.imports import ROOT

pytestmark = pytest.mark.slow

STAGES = yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"]
TINY = {
    "crawl": {"corpus": "starter", "starter_size": 100},
    "filter": {"max_tokens": 90},
    "label": {"pool_size": 12, "layer": 1},
    "model": {"width": 16, "heads": 2, "feed_forward": 32, "domains": 3},
    "train": {"epochs": 3, "min_count": 1, "device": "cpu"},
    "evaluate": {"bertscore_layer": 1},
}


def run(folder, *command, status=0):
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    environment |= {"PYTHONPATH": "", "CUDA_VISIBLE_DEVICES": "", "DVC_SITE_CACHE_DIR": str(folder.parent / "dvc")}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stdout + done.stderr
    return done.stdout + done.stderr


def stages_run(folder, *arguments):
    return re.findall(r"Running stage '(\w+)'", run(folder, "dvc", *arguments))


def set_params(folder, changes):
    params = yaml.safe_load((folder / "params.yaml").read_text())
    (folder / "params.yaml").write_text(
        yaml.safe_dump({name: keys | changes.get(name, {}) for name, keys in params.items()})
    )


@pytest.fixture(scope="module")
def finished(tmp_path_factory, installed):
    folder = tmp_path_factory.mktemp("finished") / "clone"
    run(folder.parent, installed / "disk-mwp", "init", folder, "--no-download")
    shutil.copytree(ROOT / "tests/support", folder / "tests/support")
    set_params(folder, TINY)
    run(folder, "git", "config", "user.name", "test")
    run(folder, "git", "config", "user.email", "test@example.invalid")
    assert stages_run(folder, "repro") == list(STAGES)
    run(folder, "git", "add", ".")
    run(folder, "git", "commit", "--no-gpg-sign", "-m", "Run once")
    return folder


@pytest.fixture
def clone(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "clone")


def test_a_second_run_does_nothing(finished):
    assert stages_run(finished, "repro") == []
    metrics = json.loads(run(finished, "dvc", "metrics", "show", "--json"))[""]["data"]["results/metrics.json"]["data"]
    assert metrics["synthetic"]
    assert metrics["n"] == (pd.read_parquet(finished / "data/splits.parquet").split == "test").sum()
    candidates = pd.read_parquet(finished / "data/candidates.parquet").groupby("id")
    assert set(candidates.domain.nunique()) == {3}
    assert set(candidates.chosen.sum()) == {1}


def test_an_ablation_reruns_only_train_and_what_follows(clone):
    assert stages_run(clone, "exp", "run", "-n", "ablated", "-S", "model.qcg=false") == [
        "pretrain",  # it does nothing for `disk`
        "train",
        "generate",
        "evaluate",
        "report",
    ]
    header, *rows = (line.split(",") for line in run(clone, "dvc", "exp", "show", "--csv").splitlines())
    assert [row[header.index("model.qcg")] for row in rows if row and row[0] == "ablated"] == ["False"]
    run(clone, "python", "-m", "pipeline.export")
    assert json.loads((clone / "results/starter/no-qcg.json").read_text())["params"]["model"]["qcg"] is False
    set_params(clone, {"model": {"mtc": False}})
    assert "not up to date" in run(clone, "python", "-m", "pipeline.export", status=1)


def test_disk_edit_runs_from_its_stories_to_the_report_and_its_seeds_share_the_pretraining(clone):
    first_file, *other_files = sorted((clone / "data/families").glob("*.txt"))
    first_file.write_text("\n\n".join(first_file.read_text().split("\n\n")[:10]))
    for path in other_files:
        path.unlink()
    set_params(clone, {"model": {"name": "disk-edit", "pretraining_steps": 2}, "train": {"epochs": 1}})
    assert stages_run(clone, "repro") == ["recipe", "edits", "pretrain", "train", "generate", "evaluate", "report"]
    set_params(clone, {"train": {"seed": 1}})
    assert list(json.loads(run(clone, "dvc", "status", "--json"))) == ["train"]


def test_decoding_and_other_systems_params_retrain_nothing(clone):
    set_params(clone, {"generate": {"beam": 2}, "plus": {"samples": 5}, "bart": {"epochs": 5}})
    assert stages_run(clone, "repro", "generate") == ["recipe", "generate"]


def test_experiments_run_once_through_dvc_and_reach_the_tables_the_sheets_and_the_report(clone):
    command = ["python", "-m", "pipeline.experiments", "retrieval", "-S", "crawl.corpus=starter"]
    command += ["-S", "evaluate.bertscore_model=distilbert-base-uncased"]
    assert "wrote results/starter/retrieval.json" in run(clone, *command)
    assert run(clone, "git", "status", "--short") == "?? results/starter/\n"
    assert "1 of 1 rows are finished" in run(clone, *command)
    run(clone, "python", "-m", "pipeline.rating", "export", "retrieval", "--corpus", "starter", "--items", "4")
    sheet = pd.read_csv(clone / "data/rating/rater1.csv").assign(fluency=4, coherence=3, s1=0, s2=1)
    sheet.to_csv(clone / "filled.csv", index=False)
    run(clone, "python", "-m", "pipeline.rating", "score", "filled.csv", "--by", "models")
    page = (clone / "results/starter/README.md").read_text()
    assert "synthetic" in page
    assert "| retrieval | 4.00 | 3.00 | 0.0" in page
    assert stages_run(clone, "repro") == ["report"]
    report = BeautifulSoup((clone / "data/report.html").read_bytes(), "html.parser")
    assert sheet.problem[0] in report.get_text()
    assert len(report.select("section")[0].select("img")) == 3
    assert all(element["src"].startswith("data:") for element in report.select("[src]"))
    assert not report.select("link, script")


def outputs_of(stage, folder):
    paths = [folder / name for name in STAGES[stage]["outs"]]
    return [file for path in paths for file in (sorted(path.iterdir()) if path.is_dir() else [path])]


# The stages left out write as these do, and are slow to start.
@pytest.mark.parametrize("stage", ["crawl", "filter", "split", "graph", "train", "generate"])
def test_a_killed_stage_leaves_no_half_file_and_its_rerun_repeats_every_byte(clone, stage):
    expected = {path: path.read_bytes() for path in outputs_of(stage, clone)}
    for path in expected:
        path.unlink()
    write = "2" if stage == "train" else "1"  # training is killed while saving its second epoch
    run(clone, "python", "-m", "tests.support.kill_while_writing", stage, write, status=-signal.SIGKILL)
    assert not any(path.exists() for path in expected)
    assert ("resuming after epoch 1" in run(clone, "python", "-m", f"pipeline.{stage}")) == (stage == "train")
    assert [path.name for path, content in expected.items() if path.read_bytes() != content] == []


def test_changing_the_test_references_changes_no_output(clone):
    before = (clone / "data/candidates.parquet").read_bytes()
    pairs, splits = (pd.read_parquet(clone / f"data/{name}.parquet") for name in ("pairs", "splits"))
    is_test = pairs.id.isin(splits.id[splits.split == "test"])
    for column in ("text", "tokens", "space_after"):
        pairs[column] = [
            pairs[column][0] if test else value for test, value in zip(is_test, pairs[column], strict=True)
        ]
    pairs.to_parquet(clone / "data/pairs.parquet")
    for stage in ("parse", "graph", "label", "train", "generate"):
        run(clone, "python", "-m", f"pipeline.{stage}")
    assert is_test.any()
    assert (clone / "data/candidates.parquet").read_bytes() == before


def test_a_users_spreadsheet_is_a_dependency_and_its_bad_rows_are_named(clone):
    rows = [
        {"Equation": record.equations, "Text": record.text} for record in read_starter(100, 5, ROOT / "data/starter")
    ]
    rows[6]["Equation"] = "x + = 4"
    pd.DataFrame(rows).to_excel(clone / "mine.xlsx", index=False)
    set_params(clone, {"crawl": {"corpus": "file", "file": "mine.xlsx"}})
    assert "row 8 is left out: position 5" in run(clone, "dvc", "repro", "split")
    assert len(pd.read_parquet(clone / "data/splits.parquet")) == 99
    pd.DataFrame(rows[:2]).to_excel(clone / "mine.xlsx", index=False)
    assert "split is empty: the corpus has 2 pairs" in run(clone, "dvc", "repro", "split", status=255)


def test_disk_plus_trains_and_falls_back_while_its_networks_know_nothing(clone):
    for path in (clone / "model/stories/library/frames").glob("*.yaml"):
        if path.name not in ("tickets.yaml", "words.yaml"):
            path.unlink()
    sizes = {"frame_instances": 1, "composed_instances": 30, "stories": 100, "writer_steps": 2, "reader_steps": 2}
    sizes["paraphrases"] = 40
    set_params(clone, {"model": {"name": "disk-plus"}, "plus": sizes})
    run(clone, "python", "-m", "pipeline.train")
    run(clone, "python", "-m", "pipeline.generate")
    assert pd.read_parquet(clone / "data/candidates.parquet").text.str.len().min() > 20
    problems = model.load(clone / "data/checkpoint").generate("x + y = 40; 5x + 3y = 180", n=50)
    assert {problem.method for problem in problems} == {"renumbered"}


def test_a_real_corpus_out_of_reach_is_an_error_that_names_the_mirror(clone, monkeypatch, tmp_path):
    monkeypatch.setenv("DISK_MWP_MIRROR", str(tmp_path / "absent"))
    set_params(clone, {"crawl": {"corpus": "dolphin"}})
    assert "DISK_MWP_MIRROR" in run(clone, "python", "-m", "pipeline.crawl", status=1)


def test_inspect_shows_tables_and_follows_a_problem(finished, tmp_path):
    def inspect(*arguments, status=0):
        return run(finished, "python", "-m", "pipeline.inspect", *arguments, status=status)

    chosen = pd.read_parquet(finished / "data/candidates.parquet").iloc[0]
    assert "data/pairs.parquet: 100 rows" in inspect("filter")
    assert "SYNTHETIC" in inspect("--samples")
    journey = inspect(chosen.id)
    for part in (chosen.equations, chosen.text, "dependency tree", "[NP ", "quantity cells", "best match"):
        assert part in journey
    inspect(chosen.id, "--draw", str(tmp_path / "graph.png"))
    assert (tmp_path / "graph.png").read_bytes().startswith(b"\x89PNG")
    assert "no table or problem" in inspect("nonsense", status=1)
