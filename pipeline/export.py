"""Copy the last run's figures to results/<corpus>/<system>.json, with its per-item scores beside them."""

import argparse
import json
import re
from pathlib import Path
from typing import Any

import yaml

from model.atomic import write_json, write_text
from model.console import say
from model.errors import UserError
from pipeline.stage import run
from pipeline.tables import METRICS, SCORES

LOCK = Path("dvc.lock")
_ABLATIONS = {"sketch": "no-cs", "domain_gate": "no-dg", "qcg": "no-qcg", "mtc": "no-mtc", "slots": "no-slots"}
_AS_WRITTEN = {
    "hard_domains": False,
    "own_pick_rate": 0,
    "cluster_epochs": 0,
    "length_normalize": False,
    "domain_prior": False,
    "length_reward": 0,
}
_LOCAL_PATHS = ("file", "pages")


def params_of_last_run() -> dict[str, dict[str, Any]]:
    """From the lock file, since params.yaml may have been edited since."""
    if not (LOCK.is_file() and METRICS.is_file()):
        raise UserError("there is no finished run to export; run `dvc repro`")
    sections: dict[str, dict[str, Any]] = {}
    for stage in yaml.safe_load(LOCK.read_bytes())["stages"].values():
        sections |= {name: keys for name, keys in stage["params"]["params.yaml"].items() if "." not in name}
    return sections


def system_name(params: dict[str, dict[str, Any]]) -> str:
    model, train = params["model"], params["train"]
    if model["name"] != "disk":
        return str(model["name"]) + ("" if model["slots"] else "-no-slots")
    removed = [name for switch, name in _ABLATIONS.items() if not model[switch]]
    if removed == ["no-slots"] and _AS_WRITTEN.items() <= (model | train | params["generate"]).items():
        return "disk-as-written"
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
