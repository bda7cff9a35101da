"""Copy the last run's figures to results/<corpus>/<system>.json, with its per-item scores beside them."""

import argparse
import json
import re
import subprocess
import sys
from dataclasses import asdict

import pandas as pd
import yaml

from model.common.console import say
from model.common.errors import UserError
from model.networks.settings import ModelSettings, SearchSettings
from pipeline.common.stage import PARAMS
from pipeline.common.tables import METRICS, SCORES
from pipeline.evaluation.experiments.rows import AS_WRITTEN
from pipeline.evaluation.results import Params, write_result
from pipeline.training.curves import CURVES
from pipeline.training.settings import TrainSettings

_ABLATIONS = {"sketch": "no-cs", "domain_gate": "no-dg", "qcg": "no-qcg", "mtc": "no-mtc", "slots": "no-slots"}
PAPER_RECIPE = {
    key.split(".")[1]: value
    for key, value in AS_WRITTEN.items()
    if key not in ("model.slots", "train.tune_length_reward")
}


def params_of_last_run() -> Params:
    """Figures of an earlier run must never be filed under the params of an unfinished one."""
    if subprocess.run(
        [sys.executable, "-m", "dvc", "status", "--quiet", "--with-deps", "evaluate"], check=False
    ).returncode:
        raise UserError("the pipeline is not up to date with params.yaml and the code; run `dvc repro` first")
    return yaml.safe_load(PARAMS.read_bytes())


def system_name(params: Params) -> str:
    defaults = asdict(ModelSettings()) | asdict(TrainSettings()) | asdict(SearchSettings())
    used = defaults | params["model"] | params["train"] | params["generate"]
    removed = [name for switch, name in _ABLATIONS.items() if not used[switch]]
    if used["name"] == "disk" and removed == ["no-slots"] and PAPER_RECIPE.items() <= used.items():
        return "disk-as-written"
    if changed := [key for key in PAPER_RECIPE if used[key] != defaults[key]]:
        raise UserError(f"with {changed[0]} changed, the system has no standard name; give it one with --name")
    if used["name"] != "disk":
        return str(used["name"]) + ("" if used["slots"] else "-no-slots")
    return "-".join(removed) or "disk"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.export", description=__doc__)
    parser.add_argument("--name", help="the system's name; by default it follows from the model params")
    name = parser.parse_args().name
    if name and not re.fullmatch(r"[\w-]+", name):
        raise UserError("--name may hold only letters, digits, - and _")
    params = params_of_last_run()
    seed = params["train"]["seed"]
    stem = (name or system_name(params)) + (f".seed{seed}" if seed else "")
    scores, curves = SCORES.read_arrow().to_pandas(), pd.read_csv(CURVES)
    say(f"wrote {write_result(stem, json.loads(METRICS.read_bytes()), params, scores, curves)}")
