"""Train the small networks with several learning rates, and score each on the whole validation split."""

import argparse
import json
import math
import multiprocessing
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import replace
from itertools import product
from pathlib import Path

import torch

from model.common.atomic import write_json
from model.common.console import say
from model.common.devices import pick_device
from model.common.errors import UserError
from model.networks.settings import ModelSettings, SearchSettings
from model.systems.neural import codec_class
from pipeline.common.problems import holds_public_corpus, read_problems
from pipeline.common.processes import exit_with_parent
from pipeline.common.tables import Row
from pipeline.evaluation.experiments.comparison import Table
from pipeline.evaluation.experiments.rows import Overrides, overrides
from pipeline.evaluation.results import RESULTS
from pipeline.training.corpus import read_corpus, validation_sample
from pipeline.training.distributed import DistributedContext
from pipeline.training.loop import best_length_reward, train, validation_bleu
from pipeline.training.settings import TrainSettings

SWEEP = "sweep.json"
_SYSTEMS = ("transformer", "disk", "seq2seq", "deepgcn", "dualcg", "seqgan")
_RATES = (0.001, 0.002, 0.004)


def attempt(trial: Row) -> Row:
    """The row's own recipe, but for the learning rate and the seed."""
    torch.set_num_threads(1)
    params = overrides(trial["system"]) | {"train.learning_rate": trial["learning_rate"], "train.seed": trial["seed"]}
    network, settings = ModelSettings(**_section(params, "model")), TrainSettings(**_section(params, "train"))
    corpus, device = read_corpus(settings, network.slots, codec_class(network.name)), pick_device()
    with tempfile.TemporaryDirectory() as folder:
        writer, _ = train(corpus, network, settings, DistributedContext(device), Path(folder), SearchSettings(beam=1))
    writer.length_reward = best_length_reward(writer, corpus, SearchSettings())
    whole = replace(corpus, validation=validation_sample(read_problems(), TrainSettings(validation_sample=sys.maxsize)))
    return trial | {
        "bleu": round(validation_bleu(writer, whole, SearchSettings()), 2),
        "length_reward": writer.length_reward,
        "device": torch.cuda.get_device_name() if device.type == "cuda" else "CPU",
    }


def _section(params: Overrides, name: str) -> Overrides:
    return {key.partition(".")[2]: value for key, value in params.items() if key.startswith(f"{name}.")}


def waiting(done: list[Row], systems: list[str], rates: list[float], seeds: int) -> list[Row]:
    cells = dict.fromkeys(product(range(seeds), systems, rates))
    trials = ({"system": system, "learning_rate": rate, "seed": seed} for seed, system, rate in cells)
    return [trial for trial in trials if not any(trial.items() <= it.items() for it in done)]


def sweep_table(folder: Path) -> Table:
    done = sorted(_read(folder / SWEEP), key=lambda it: it["seed"])
    rates, systems = sorted({it["learning_rate"] for it in done}), {it["system"] for it in done}

    def cell(system: str, rate: float) -> str:
        found = (it["bleu"] for it in done if (it["system"], it["learning_rate"]) == (system, rate))
        return ", ".join(f"{bleu:.1f}" for bleu in found) or "not run"

    note = (
        f"BLEU on the **validation** split, a figure for each seed. Table 1 uses {TrainSettings().learning_rate}. "
        f"From `python -m pipeline.experiments.sweep`, on: {', '.join(sorted({it['device'] for it in done}))}."
    )
    rows = [[system, *(cell(system, rate) for rate in rates)] for system in _SYSTEMS if system in systems]
    return Table("Learning rates", note, ["system", *map(str, rates)], rows)


def _read(path: Path) -> list[Row]:
    try:
        return [*json.loads(path.read_bytes())] if path.exists() else []
    except ValueError as error:
        raise UserError(f"{path} is not JSON: {error}") from None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.experiments.sweep", description=__doc__)
    parser.add_argument("--systems", nargs="+", choices=_SYSTEMS, default=_SYSTEMS)
    parser.add_argument("--rates", nargs="+", type=float, default=_RATES)
    parser.add_argument("--seeds", type=int, default=1, help="how many")
    parser.add_argument("--jobs", type=int, default=1, help="trials to run at once")
    given, path = parser.parse_args(), RESULTS / "public" / SWEEP
    if not all(0 < value < math.inf for value in (given.jobs, given.seeds, *given.rates)):
        raise UserError("--jobs, --seeds and --rates must be above 0")
    if not holds_public_corpus():
        raise UserError("the workspace must hold the public corpus's tables; run `make public`")
    done = _read(path)
    trials = waiting(done, given.systems, given.rates, given.seeds)
    say(f"{len(trials)} trials are left")
    pool = ProcessPoolExecutor(given.jobs, multiprocessing.get_context("spawn"), exit_with_parent)
    try:
        for finished in as_completed([pool.submit(attempt, trial) for trial in trials]):
            done.append(finished.result())
            write_json(path, done)
            say(json.dumps(done[-1]))
    finally:
        pool.shutdown(cancel_futures=True)
