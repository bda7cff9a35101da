"""Run the benchmarks on the public corpus, and write results/benchmarks.json, or benchmarks.gpu.json."""

import argparse
import json
import platform
import re
import tempfile
from collections.abc import Sequence
from contextlib import chdir, suppress
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import torch

from model.common.atomic import write_json
from model.common.console import say
from model.common.devices import pick_device
from model.common.errors import UserError
from pipeline.common.problems import holds_public_corpus
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.workspace import DATA_STAGES, lay_out, run_stage

RESULTS = {"cpu": Path("results/benchmarks.json"), "cuda": Path("results/benchmarks.gpu.json")}

# Each module has a function `benchmark(device)`. It is imported only when it runs, so that a machine needs only the
# libraries of the benchmarks that it is asked for.
BENCHMARKS = {
    "label": "pipeline.tools.benchmarks.labelling",
    "train": "pipeline.tools.benchmarks.training",
    "decode": "pipeline.tools.benchmarks.decoding",
}
_PACKAGES = ("torch", "transformers", "bert-score", "ctranslate2")
_CPU_INFO = Path("/proc/cpuinfo")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.benchmarks", description=__doc__)
    parser.add_argument("--only", choices=list(BENCHMARKS), help="update this figure alone")
    only = parser.parse_args().only
    names = [only] if only else list(BENCHMARKS)

    device = pick_device()
    if device.type not in RESULTS:
        raise UserError(f"the benchmarks run on {' or '.join(RESULTS)}, not on {device.type}")
    if holds_public_corpus():
        figures = measure(names, device)
    else:
        say("the workspace does not hold the public corpus, so its tables are built in a scratch folder")
        figures = _measure_in_scratch_folder(names, device)

    path = RESULTS[device.type]
    earlier_figures = {}
    if only and path.is_file():
        earlier_figures = json.loads(path.read_bytes())
    write_json(path, earlier_figures | figures)
    print(json.dumps(figures, indent=2))


def measure(names: Sequence[str], device: torch.device) -> Row:
    """Run these benchmarks on the tables of the working directory."""
    figures = {}
    for name in names:
        say(name)
        figures[name] = import_module(BENCHMARKS[name]).benchmark(device)
    return {**figures, "corpus": "public", "machine": _describe_machine(device)}


def _measure_in_scratch_folder(names: Sequence[str], device: torch.device) -> Row:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lay_out(folder, corpus="public")
        for stage in DATA_STAGES:
            run_stage(stage, folder)
        with chdir(folder):
            return measure(names, device)


def _describe_machine(device: torch.device) -> Row:
    machine: Row = {
        "processor": _processor_name(),
        "threads": torch.get_num_threads(),
        "gpu": torch.cuda.get_device_name() if device.type == "cuda" else None,
    }
    for package in _PACKAGES:
        with suppress(PackageNotFoundError):
            machine[package] = version(package)
    return machine


def _processor_name() -> str:
    if _CPU_INFO.exists():
        model_name = re.search(r"model name\s*: (.*)", _CPU_INFO.read_text(encoding="utf-8"))
        if model_name:
            return model_name[1]
    return platform.processor()
