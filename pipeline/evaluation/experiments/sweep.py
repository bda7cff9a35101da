"""Train the small networks with several learning rates, and score each on the whole validation split."""

import argparse
import json
import math
import multiprocessing
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import asdict, dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

import torch

from model.common.atomic import write_json
from model.common.console import say
from model.common.devices import pick_device
from model.common.errors import UserError
from model.networks.settings import ModelSettings, SearchSettings
from model.systems.registry import network_class
from pipeline.common.problems import holds_public_corpus, read_problems
from pipeline.common.processes import exit_with_parent
from pipeline.common.tables import Row
from pipeline.evaluation.experiments.rows import Overrides, overrides
from pipeline.evaluation.experiments.sweep_table import SWEEP, SWEPT_SYSTEMS, read_finished_trials
from pipeline.evaluation.results import RESULTS
from pipeline.training.corpus import read_corpus, validation_sample
from pipeline.training.distributed import DistributedContext
from pipeline.training.loop import fit
from pipeline.training.network_task import NetworkTask
from pipeline.training.recipes import new_writer
from pipeline.training.settings import TrainSettings
from pipeline.training.validation import best_length_reward, validation_bleu

_RATES = (0.001, 0.002, 0.004)


@dataclass(frozen=True)
class Trial:
    system: str
    learning_rate: float
    seed: int


def run_trial(trial: Trial) -> Row:
    """Train the system as its row does, but for the learning rate and the seed. Return the entry for sweep.json."""
    torch.set_num_threads(1)
    params = overrides(trial.system) | {"train.learning_rate": trial.learning_rate, "train.seed": trial.seed}
    model = ModelSettings(**_section(params, "model"))
    settings = TrainSettings(**_section(params, "train"))
    corpus = read_corpus(settings, use_slots=model.slots, codec_class=network_class(model.name).codec_class)

    device = pick_device()
    distributed = DistributedContext(device)
    writer = new_writer(model, corpus, seed=settings.seed)
    task = NetworkTask(writer=writer, corpus=corpus, settings=settings, distributed=distributed)
    with tempfile.TemporaryDirectory() as folder:
        fit(task, distributed=distributed, folder=Path(folder))
    writer.length_reward = best_length_reward(writer, corpus, search=settings.validation_search())

    whole_split = validation_sample(read_problems(), TrainSettings(validation_sample=sys.maxsize))
    bleu = validation_bleu(writer, replace(corpus, validation=whole_split), search=SearchSettings())
    device_name = torch.cuda.get_device_name() if device.type == "cuda" else device.type.upper()
    return asdict(trial) | {"bleu": round(bleu, 2), "length_reward": writer.length_reward, "device": device_name}


def _section(params: Overrides, section: str) -> dict[str, Any]:
    """Return the overrides of one section, by their keys within it."""
    values = {}
    for name, value in params.items():
        if name.startswith(f"{section}."):
            values[name.removeprefix(f"{section}.")] = value
    return values


def waiting_trials(finished: list[Row], systems: list[str], rates: list[float], seeds: int) -> list[Trial]:
    """Return each unfinished trial once, with all those of one seed before any of the next."""
    seen = set()
    for entry in finished:
        seen.add(Trial(system=entry["system"], learning_rate=entry["learning_rate"], seed=entry["seed"]))

    waiting = []
    for seed, system, rate in product(range(seeds), systems, rates):
        trial = Trial(system=system, learning_rate=rate, seed=seed)
        if trial not in seen:
            seen.add(trial)
            waiting.append(trial)
    return waiting


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m pipeline.experiments.sweep", description=__doc__)
    parser.add_argument("--systems", nargs="+", choices=SWEPT_SYSTEMS, default=SWEPT_SYSTEMS)
    parser.add_argument("--rates", nargs="+", type=float, default=_RATES)
    parser.add_argument("--seeds", type=int, default=1, help="how many")
    parser.add_argument("--jobs", type=int, default=1, help="trials to run at once")
    return parser.parse_args()


def main() -> None:
    arguments = _parse_arguments()
    for value in (arguments.jobs, arguments.seeds, *arguments.rates):
        if not 0 < value < math.inf:
            raise UserError("--jobs, --seeds and --rates must be above 0")
    if not holds_public_corpus():
        raise UserError("the workspace must hold the public corpus's tables; run `make public`")

    path = RESULTS / "public" / SWEEP
    finished = read_finished_trials(path)
    trials = waiting_trials(finished, systems=arguments.systems, rates=arguments.rates, seeds=arguments.seeds)
    say(f"{len(trials)} trials are left")

    pool = ProcessPoolExecutor(
        max_workers=arguments.jobs, mp_context=multiprocessing.get_context("spawn"), initializer=exit_with_parent
    )
    try:
        futures = [pool.submit(run_trial, trial) for trial in trials]
        for future in as_completed(futures):
            entry = future.result()
            finished.append(entry)
            write_json(path, finished)
            say(json.dumps(entry))
    finally:
        pool.shutdown(cancel_futures=True)
