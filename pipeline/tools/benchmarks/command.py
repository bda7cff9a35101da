"""Run the benchmarks, and write results/benchmarks.json, or benchmarks.gpu.json, and the table in docs/speed.md."""

import argparse
import json
import platform
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from importlib import import_module
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import NamedTuple

import torch

from model.common.atomic import write_json
from model.common.console import say
from model.common.devices import pick_device
from model.common.errors import UserError
from pipeline.common.problems import holds_public_corpus
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.table import PAGE, refresh_page
from pipeline.tools.benchmarks.workspace import DATA_STAGES, lay_out, run_stage

RESULTS = {"cpu": Path("results/benchmarks.json"), "cuda": Path("results/benchmarks.gpu.json")}


class Part(NamedTuple):
    """A module with a function `benchmark(device)`, and the stages whose tables of the public corpus it reads.

    A module is imported only when it runs, so that a machine needs only the libraries of the parts that it runs.
    """

    module: str
    stages: tuple[str, ...] = ()


_TEXT_STAGES = ("crawl", "filter", "split")
PARTS = {
    "start": Part("pipeline.tools.benchmarks.starting"),
    "file": Part("pipeline.tools.benchmarks.long_file"),
    "label": Part("pipeline.tools.benchmarks.labelling", stages=_TEXT_STAGES),
    "train": Part("pipeline.tools.benchmarks.training", stages=_TEXT_STAGES),
    "decode": Part("pipeline.tools.benchmarks.decoding", stages=_TEXT_STAGES),
    "disk": Part("pipeline.tools.benchmarks.disk_epoch", stages=DATA_STAGES),
}
_USUAL_PARTS = ["start", "file", "label", "train", "decode"]  # `disk`'s tables alone take as long as all of these
_PACKAGES = ("torch", "transformers", "bert-score", "ctranslate2")
_CPU_INFO = Path("/proc/cpuinfo")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.benchmarks", description=__doc__)
    parser.add_argument("--only", choices=list(PARTS), nargs="+", help="run these parts, and keep the others' figures")
    parser.add_argument("--table", action="store_true", help=f"run nothing, and only refresh the table in {PAGE}")
    options = parser.parse_args()
    if not options.table:
        _run(options.only or _USUAL_PARTS)
    refresh_page(_stored_figures(RESULTS["cpu"]))


def _run(names: Sequence[str]) -> None:
    """Run the parts, and store each one's figures as soon as it ends."""
    device = pick_device()
    if device.type not in RESULTS:
        raise UserError(f"the benchmarks run on {' or '.join(RESULTS)}, not on {device.type}")
    path = RESULTS[device.type].absolute()
    with _in_workspace_for(names):
        for name in names:
            figures = measure(name, device)
            print(json.dumps({name: figures}, indent=2))
            write_json(
                path, _stored_figures(path) | {name: figures, "corpus": "public", "machine": _describe_machine(device)}
            )


def measure(name: str, device: torch.device) -> Row:
    """Run one part on the tables of the working directory."""
    say(name)
    return import_module(PARTS[name].module).benchmark(device)


def _stored_figures(path: Path) -> Row:
    return json.loads(path.read_bytes()) if path.is_file() else {}


@contextmanager
def _in_workspace_for(names: Sequence[str]) -> Iterator[None]:
    """Stay here if the tables that the parts need are here, and else make them in a scratch folder."""
    stages = max((PARTS[name].stages for name in names), key=len)
    if not stages or holds_public_corpus():
        yield
        return
    say("the workspace does not hold the public corpus, so its tables are built in a scratch folder")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lay_out(folder, corpus="public")
        for stage in stages:
            run_stage(stage, folder)
        with chdir(folder):
            yield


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
