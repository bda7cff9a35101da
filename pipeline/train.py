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
from model.errors import UserError
from model.plus.bundle import save_bundle
from model.plus.settings import PlusConfig, PlusSettings
from pipeline import stories, training
from pipeline.stage import read_params, run
from pipeline.stories.frames import FOLDER
from pipeline.tables import CHECKPOINT, EDGES, LABELS, NODES, PAIRS, POOL, SPLITS
from pipeline.training.corpus import read_corpus
from pipeline.training.loop import train
from pipeline.training.progress import Progress, run_folder
from pipeline.training.settings import TrainSettings
from pipeline.training.team import Team, launch, needs_launch

CURVES, DOMAIN_USE = Path("data/curves.csv"), Path("data/domain_use.csv")
LOSSES = ("generation", "matching", "orthogonality", "cluster", "prior")


def write_curves(progress: Progress) -> None:
    curves = pd.DataFrame(progress.curves).reindex(columns=["epoch", *LOSSES, "validation_bleu"], fill_value=0.0)
    write_text(CURVES, curves.fillna(0.0).round(4).to_csv(index=False))
    shares = enumerate(progress.domain_shares[progress.best_epoch - 1] or [1.0])
    write_text(DOMAIN_USE, pd.DataFrame(shares, columns=["domain", "share"]).round(4).to_csv(index=False))


def train_plus(config: PlusConfig, settings: TrainSettings) -> None:
    """It has no epochs and no validation, so the curves count saves, and there is no BLEU or domain use to plot."""
    from pipeline import plus  # it loads spaCy, which plain DISK trains without
    from pipeline.plus.build import build_from_tables

    if settings.processes > 1:
        raise UserError("train.processes must be 1 for disk-plus, which trains its two networks side by side")
    code = sorted(path for package in (model, plus, stories) for path in Path(package.__path__[0]).rglob("*.py"))
    folder = run_folder([PAIRS.path, SPLITS.path, *sorted(FOLDER.rglob("*.yaml")), *code], (config, settings))
    bundle, curves = build_from_tables(config, settings, folder)
    save_bundle(bundle, CHECKPOINT)
    rows = pd.DataFrame([{"epoch": number, **losses} for number, losses in enumerate(curves, 1)])
    write_text(CURVES, rows.reindex(columns=["epoch", *LOSSES, "validation_bleu"]).round(4).to_csv(index=False))
    write_text(DOMAIN_USE, "domain,share\n")
    shutil.rmtree(folder, ignore_errors=True)


def main() -> None:
    model_settings, settings = read_params("model", ModelSettings), read_params("train", TrainSettings)
    if model_settings.name == "disk-plus":
        return train_plus(PlusConfig(model_settings, read_params("plus", PlusSettings)), settings)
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
    return team.leave()


if __name__ == "__main__":
    run(main)
