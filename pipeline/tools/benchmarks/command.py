"""Run the benchmarks on the public corpus, and write results/benchmarks.json, or benchmarks.gpu.json."""

import argparse
import json
import platform
import re
import tempfile
from contextlib import chdir
from importlib.metadata import distributions
from itertools import islice
from pathlib import Path

import torch

from model.common.atomic import write_json
from model.common.console import say
from model.common.devices import pick_device
from pipeline.common.problems import holds_public_corpus
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.decoding import benchmark_decoding
from pipeline.tools.benchmarks.labelling import benchmark_labelling
from pipeline.tools.benchmarks.training import benchmark_training, trained_transformer
from pipeline.tools.benchmarks.workspace import DATA_STAGES, lay_out, run_stage
from pipeline.training.corpus import read_corpus
from pipeline.training.settings import TrainSettings

RESULTS = {"cpu": Path("results/benchmarks.json"), "cuda": Path("results/benchmarks.gpu.json")}
REPEATS = 3
NAMES = ["label", "train", "decode"]
_PACKAGES = ("torch", "transformers", "bert-score", "ctranslate2")


def machine(device: torch.device) -> Row:
    described = Path("/proc/cpuinfo")
    name = re.search(r"model name\s*: (.*)", described.read_text()) if described.exists() else None
    return {
        "processor": name[1] if name else platform.processor(),
        "threads": torch.get_num_threads(),
        "gpu": torch.cuda.get_device_name() if device.type == "cuda" else None,
        **{package: it.version for package in _PACKAGES for it in islice(distributions(name=package), 1)},
    }


def measure(names: list[str]) -> Row:
    device, figures = pick_device(), {}
    if "label" in names:
        say("label")
        figures["label"] = benchmark_labelling(device, REPEATS)
    corpus = read_corpus(TrainSettings(), use_slots=True)
    if "train" in names:
        say("train")
        figures["train"] = benchmark_training(corpus, device, REPEATS)
    if "decode" in names:
        say("decode")
        systems = [system for system, _ in corpus.validation]
        figures["decode"] = benchmark_decoding(trained_transformer(corpus, device), systems, 3 * REPEATS)
    return {**figures, "corpus": "public", "machine": machine(device)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.benchmarks", description=__doc__)
    parser.add_argument("--only", choices=NAMES, help="update this figure alone")
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path() if holds_public_corpus() else Path(scratch)
        if folder != Path():
            say("the workspace does not hold the public corpus, so its tables are built in a scratch folder")
            lay_out(folder, corpus="public")
            for stage in DATA_STAGES:
                run_stage(stage, folder)
        with chdir(folder):
            figures = measure([only] if only else NAMES)
    path = RESULTS[pick_device().type]
    earlier = json.loads(path.read_bytes()) if only and path.is_file() else {}
    write_json(path, earlier | figures)
    print(json.dumps(figures, indent=2))
