"""Stage `train`: fit the model, and write its checkpoint and curves."""

import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pandas as pd
import torch

import model
from model.atomic import write_text
from model.checkpoint import save_checkpoint
from model.config import ModelSettings, SearchSettings
from model.console import say
from model.devices import pick_device
from pipeline import training
from pipeline.stage import read_params, run
from pipeline.tables import CHECKPOINT, EDGES, LABELS, NODES, PAIRS, POOL, SPLITS
from pipeline.training.corpus import read_corpus
from pipeline.training.loop import train
from pipeline.training.progress import Progress, run_folder
from pipeline.training.settings import TrainSettings
from pipeline.training.team import Team, launch, needs_launch

CURVES, DOMAIN_USE = Path("data/curves.csv"), Path("data/domain_use.csv")


def write_curves(progress: Progress) -> None:
    losses = ("generation", "matching", "orthogonality", "cluster", "prior")
    curves = pd.DataFrame(progress.curves).reindex(columns=["epoch", *losses, "validation_bleu"], fill_value=0.0)
    write_text(CURVES, curves.fillna(0.0).round(4).to_csv(index=False))
    shares = enumerate(progress.domain_shares[progress.best_epoch - 1] or [1.0])
    write_text(DOMAIN_USE, pd.DataFrame(shares, columns=["domain", "share"]).round(4).to_csv(index=False))


def main() -> None:
    model_settings, settings = read_params("model", ModelSettings), read_params("train", TrainSettings)
    search = replace(read_params("generate", SearchSettings), beam=1)  # validation is greedy, for speed
    if needs_launch(settings.processes):
        sys.exit(launch("pipeline.train", settings.processes))
    if settings.threads:
        torch.set_num_threads(settings.threads)
    team = Team.join(pick_device(settings.device))
    corpus = read_corpus(settings, model_settings.slots)
    code = sorted(path for package in (model, training) for path in Path(package.__path__[0]).rglob("*.py"))
    data = [table.path for table in (PAIRS, SPLITS, NODES, EDGES, POOL, LABELS)]
    folder = run_folder([*data, *code], (model_settings, settings, search))
    if team.leads:
        say(f"training {model_settings.name} on {len(corpus.examples):,} pairs, on {team.size} x {team.device.type}")
    writer, progress = train(corpus, model_settings, settings, team, folder, search)
    if team.leads:
        save_checkpoint(writer, CHECKPOINT)
        write_curves(progress)
        shutil.rmtree(folder, ignore_errors=True)
        say(f"kept epoch {progress.best_epoch} in {CHECKPOINT}")
    team.leave()


if __name__ == "__main__":
    run(main)
