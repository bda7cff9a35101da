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
from pipeline.evaluation.results import Params, write_result
from pipeline.training.curves import CURVES
from pipeline.training.settings import TrainSettings

# Each switch of `model`, and the name of a system that has it off.
_ABLATIONS = {"sketch": "no-cs", "domain_gate": "no-dg", "qcg": "no-qcg", "mtc": "no-mtc", "slots": "no-slots"}
_EDIT_ABLATIONS = {
    "same_shape": "no-shape",
    "aligned_slots": "no-alignment",
    "copy": "no-copy",
    "pretraining_steps": "no-pretraining",
}
# The keys of `model`, `train` and `generate` that, with slots off, make `disk-as-written`.
# How validation searches is no part of a system's name.
PAPER_RECIPE = {
    "domain_prior": False,
    "hard_domains": False,
    "own_pick_rate": 0,
    "cluster_epochs": 0,
    "matcher_negatives": None,
    "length_normalize": False,
    "length_reward": 0,
}


def params_of_last_run() -> Params:
    """Return params.yaml, unless the figures in the workspace come from other params or other code."""
    status = subprocess.run([sys.executable, "-m", "dvc", "status", "--quiet", "--with-deps", "evaluate"], check=False)
    if status.returncode != 0:
        raise UserError("the pipeline is not up to date with params.yaml and the code; run `dvc repro` first")
    return yaml.safe_load(PARAMS.read_bytes())


def system_name(params: Params) -> str:
    """Return the standard name of the system that these params make, such as `no-qcg`."""
    defaults = asdict(ModelSettings()) | asdict(TrainSettings()) | asdict(SearchSettings())
    used = defaults | params["model"] | params["train"] | params["generate"]
    ablations = []
    for switch, ablation in _ABLATIONS.items():
        if not used[switch]:
            ablations.append(ablation)

    follows_the_paper = all(used[key] == value for key, value in PAPER_RECIPE.items())
    if used["name"] == "disk" and ablations == ["no-slots"] and follows_the_paper:
        return "disk-as-written"
    for key in PAPER_RECIPE:
        if used[key] != defaults[key]:
            raise UserError(f"with {key} changed, the system has no standard name; give it one with --name")

    if used["name"] == "disk":
        return "-".join(ablations) or "disk"
    if used["name"] == "disk-edit":
        ablations += [ablation for switch, ablation in _EDIT_ABLATIONS.items() if not used[switch]]
        return "-".join(["edit", *ablations]) if ablations else "disk-edit"
    if not used["slots"]:
        return f"{used['name']}-no-slots"
    return str(used["name"])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.export", description=__doc__)
    parser.add_argument("--name", help="the system's name; by default it follows from the model params")
    name = parser.parse_args().name
    if name and not re.fullmatch(r"[\w-]+", name):
        raise UserError("--name may hold only letters, digits, - and _")

    params = params_of_last_run()
    stem = name or system_name(params)
    seed = params["train"]["seed"]
    if seed:
        stem += f".seed{seed}"

    scores = SCORES.read_arrow().to_pandas()
    curves = pd.read_csv(CURVES)
    metrics = json.loads(METRICS.read_bytes())
    path = write_result(stem, metrics=metrics, params=params, scores=scores, curves=curves)
    say(f"wrote {path}")
