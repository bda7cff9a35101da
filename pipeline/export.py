"""Copy the last run's figures to results/<corpus>/<system>.json, with its per-item scores beside them."""

import argparse
import json
import re
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from model.atomic import write_json, write_text
from model.config import ModelSettings, SearchSettings
from model.console import say
from model.errors import UserError
from pipeline.stage import PARAMS, run
from pipeline.tables import METRICS, SCORES
from pipeline.training.settings import TrainSettings

_ABLATIONS = {"sketch": "no-cs", "domain_gate": "no-dg", "qcg": "no-qcg", "mtc": "no-mtc", "slots": "no-slots"}
PAPER_RECIPE = {
    "domain_prior": False,
    "hard_domains": False,
    "own_pick_rate": 0,
    "cluster_epochs": 0,
    "matcher_negatives": None,
    "length_normalize": False,
    "length_reward": 0,
}
_LOCAL_PATHS = ("file", "pages")


def params_of_last_run() -> dict[str, dict[str, Any]]:
    """Figures of an earlier run must never be filed under the params of an unfinished one."""
    if subprocess.run([sys.executable, "-m", "dvc", "status", "--quiet"], check=False).returncode:
        raise UserError("the pipeline is not up to date with params.yaml and the code; run `dvc repro` first")
    return yaml.safe_load(PARAMS.read_bytes())


def system_name(params: dict[str, dict[str, Any]]) -> str:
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
    folder = Path("results") / params["crawl"]["corpus"]
    params["crawl"] = {key: value for key, value in params["crawl"].items() if key not in _LOCAL_PATHS}
    write_text(folder / f"{stem}.items.csv", SCORES.read_arrow().to_pandas().round(3).to_csv(index=False))
    write_json(folder / f"{stem}.json", json.loads(METRICS.read_bytes()) | {"params": params})
    say(f"wrote {folder / stem}.json")


if __name__ == "__main__":
    run(main)
