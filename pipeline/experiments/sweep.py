"""Train each small network with other learning rates, and score it on the validation split. Meant for a GPU."""

import argparse
import json
import multiprocessing
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path

import torch

from model.atomic import write_json
from model.config import ModelSettings, SearchSettings
from model.console import say
from model.devices import pick_device
from model.errors import UserError
from model.writer import codec_class
from pipeline.benchmarks.workspace import holds_public_corpus
from pipeline.experiments.rows import SWEEP, Overrides, overrides, trials
from pipeline.processes import exit_with_parent
from pipeline.results import RESULTS
from pipeline.stage import run
from pipeline.tables import Row
from pipeline.training.corpus import read_corpus, read_problems, validation_sample
from pipeline.training.loop import best_length_reward, train, validation_bleu
from pipeline.training.settings import TrainSettings
from pipeline.training.team import Team


def attempt(trial: Row) -> Row:
    """The row's own recipe, with the trial's changes. `bleu` is over the whole validation split."""
    torch.set_num_threads(1)
    params = overrides(trial["system"]) | trial["changes"] | {"train.seed": trial["seed"]}
    network, settings = ModelSettings(**_section(params, "model")), TrainSettings(**_section(params, "train"))
    corpus, device = read_corpus(settings, network.slots, codec_class(network.name)), pick_device()
    with tempfile.TemporaryDirectory() as folder:
        writer, _ = train(corpus, network, settings, Team(device), Path(folder), SearchSettings(beam=1))
    writer.length_reward = best_length_reward(writer, corpus, SearchSettings())
    whole = replace(corpus, validation=validation_sample(read_problems(), TrainSettings(validation_sample=sys.maxsize)))
    return trial | {
        "bleu": round(validation_bleu(writer, whole, SearchSettings()), 2),
        "length_reward": writer.length_reward,
        "device": torch.cuda.get_device_name() if device.type == "cuda" else "CPU",
    }


def _section(params: Overrides, name: str) -> Overrides:
    return {key.partition(".")[2]: value for key, value in params.items() if key.startswith(f"{name}.")}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.experiments.sweep", description=__doc__)
    parser.add_argument("--jobs", type=int, default=1, help="trials to run at once")
    jobs, path = parser.parse_args().jobs, RESULTS / "public" / SWEEP
    if jobs < 1:
        raise UserError("--jobs must be at least 1")
    if not holds_public_corpus():
        raise UserError("the workspace must hold the public corpus's tables; run `make public`")
    done = json.loads(path.read_bytes()) if path.exists() else []
    waiting = [trial for trial in trials() if not any(trial.items() <= it.items() for it in done)]
    say(f"{len(waiting)} trials are left")
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), exit_with_parent)
    try:
        for finished in as_completed(pool.submit(attempt, trial) for trial in waiting):
            done.append(finished.result())
            write_json(path, done)
            say(json.dumps(done[-1]))
    finally:
        pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    run(main)
