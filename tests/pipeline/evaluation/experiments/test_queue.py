"""Running rows through DVC, in a toy repository whose stages only record that they ran."""

import json
import subprocess
from pathlib import Path

import pandas as pd
import pytest
import yaml
from dvc.repo import Repo

from pipeline.evaluation.experiments.queue import run_rows
from tests.support.imports import ROOT

pytestmark = pytest.mark.slow

PARAMS = {"crawl": {"corpus": "starter"}, "model": {"name": "none", "width": 1}, "evaluate": {"split": "test"}}
STAGES = {
    "graph": {"cmd": "python stage.py graph", "params": ["crawl"], "outs": ["data/graph"]},
    "label": {"cmd": "python stage.py label", "params": ["crawl"], "outs": ["data/label"]},
    "evaluate": {
        "cmd": "python stage.py evaluate",
        "deps": ["data/graph", "data/label"],
        "params": ["model"],
        "outs": ["data/candidates.parquet", "data/scores.parquet", "data/curves.csv"],
        "metrics": [{"results/metrics.json": {"cache": False}}],
    },
}
# The systems `first` and `second` wait for each other, so they finish only if they run at once.
STAGE_SCRIPT = """
import json, os, shutil, sys, time
from pathlib import Path
import yaml

stage = sys.argv[1]
system = yaml.safe_load(Path("params.yaml").read_text())["model"]["name"]
record = Path(os.environ["STAGE_RECORD"])
with record.open("a") as file:
    print(stage, system, file=file)
Path("data").mkdir(exist_ok=True)
if stage != "evaluate":
    Path("data", stage).write_text(stage)
    sys.exit()
if system == "broken":
    sys.exit("error: no such system")

deadline = time.monotonic() + 120
while not {"first", "second"} <= set(record.read_text().split()):
    if time.monotonic() > deadline:
        sys.exit("error: the other row never started")
    time.sleep(0.05)
shutil.copy("table.parquet", "data/candidates.parquet")
shutil.copy("table.parquet", "data/scores.parquet")
Path("data/curves.csv").write_text("epoch\\n1\\n")
Path("results").mkdir(exist_ok=True)
Path("results/metrics.json").write_text(json.dumps({"threads": os.environ.get("OMP_NUM_THREADS")}))
"""


def git(*arguments):
    return subprocess.run(["git", *arguments], check=True, capture_output=True, text=True).stdout


def make_toy_repository():
    """Fill the current folder, and leave an uncommitted change in params.yaml."""
    git("init")
    git("config", "user.name", "Toy")
    git("config", "user.email", "toy@example.com")
    Repo.init().close()
    Path(".dvc/config").write_text("[core]\nanalytics = false\ncheck_update = false\n")
    Path(".gitignore").write_text("/data/*\n/results/outputs\n")
    Path("dvc.yaml").write_text(yaml.safe_dump({"stages": STAGES}))
    Path("params.yaml").write_text(yaml.safe_dump(PARAMS))
    Path("stage.py").write_text(STAGE_SCRIPT)
    pd.DataFrame({"id": ["a"]}).to_parquet("table.parquet")
    git("add", ".")
    git("commit", "-m", "Start")

    Path("params.yaml").write_text(yaml.safe_dump(PARAMS).replace("width: 1", "width: 2"))
    Path("data").mkdir()
    Path("data/graph").write_text("the workspace's own")


def test_rows_run_at_once_after_the_data_stages_and_a_failure_stops_no_other(tmp_path, monkeypatch, capsys):
    record = tmp_path / "record.txt"
    (tmp_path / "workspace").mkdir()
    monkeypatch.chdir(tmp_path / "workspace")
    monkeypatch.setenv("STAGE_RECORD", str(record))
    monkeypatch.setenv("DISK_MWP_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "dvc"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    make_toy_repository()
    params_before = Path("params.yaml").read_text()

    rows = {row: {"crawl.corpus": "toy", "model.name": row, "train.seed": 3} for row in ("first", "broken", "second")}
    assert run_rows(rows, jobs=2) == ["broken"]

    stages_run = sorted(record.read_text().splitlines())
    assert stages_run == ["evaluate broken", "evaluate first", "evaluate second", "graph none", "label none"]
    for row in ("first", "second"):
        result = json.loads(Path(f"results/toy/{row}.json").read_text())
        assert result["params"]["model"] == {"name": row, "width": 2}
        assert result["params"]["train"] == {"seed": 3}  # params.yaml has no such section
        assert result["threads"] == "1"
        assert Path(f"results/outputs/toy/{row}.parquet").exists()

    messages = capsys.readouterr().err
    assert "broken: the experiment failed: failed to reproduce 'evaluate'" in messages
    assert "error: no such system" in messages
    assert "Running stage 'evaluate'" in (tmp_path / "cache/experiments/broken.log").read_text()

    assert Path("params.yaml").read_text() == params_before
    assert Path("data/graph").read_text() == "the workspace's own"
    assert git("status", "--short") == " M params.yaml\n?? results/\n"
