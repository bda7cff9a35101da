"""Follows docs/extending.md in a copy of the code: each baseline is one new file and one line in the registry."""

import json
import os
import re
import shutil
import subprocess
import sys

import pandas as pd
import pytest
import yaml

from tests.support.imports import ROOT

pytestmark = pytest.mark.slow

GUIDE = (ROOT / "docs/extending.md").read_text()
NEW_FILES = re.findall(r"(?s)Save it as `(\S+)`:\n\n```python\n(.*?)```", GUIDE)
REGISTRY_LINES = re.findall(r'```python\n( +"(\w+)": Registration\(.*\n)```', GUIDE)

TRAIN_AND_ASK = """
import runpy, model.cli
runpy.run_module("pipeline.train", run_name="__main__")
runpy.run_module("pipeline.generate", run_name="__main__")
model.cli.main(["generate", "3x + 5 = 26", "--model", "data/checkpoint", "--format", "jsonl"])
"""


@pytest.fixture
def workspace(tmp_path):
    for folder in ("model", "pipeline"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.safetensors"))
    shutil.copytree(ROOT / "tests/release/v1/tables", tmp_path / "data")
    (tmp_path / "data/candidates.parquet").unlink()
    return tmp_path


@pytest.mark.parametrize("guide", [0, 1], ids=["without a network", "a network"])
def test_a_baseline_from_the_guide_trains_and_writes(workspace, guide):
    path, source = NEW_FILES[guide]
    line, name = REGISTRY_LINES[guide]
    (workspace / path).write_text(source)
    registry = workspace / "model/systems/registry.py"
    registry.write_text(registry.read_text().replace("SYSTEMS = {\n", "SYSTEMS = {\n" + line))
    params = {"model": {"name": name, "width": 16}, "train": {"epochs": 1}}
    (workspace / "params.yaml").write_text(yaml.safe_dump(params))

    environment = os.environ | {"PYTHONPATH": ""}
    command = [sys.executable, "-c", TRAIN_AND_ASK]
    done = subprocess.run(command, cwd=workspace, env=environment, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["answer"] == "x = 7"
    assert pd.read_parquet(workspace / "data/candidates.parquet").text.str.len().min() > 0
