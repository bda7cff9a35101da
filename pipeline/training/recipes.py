"""The ways to train a system. Each entry of model/systems/registry.py names one, and each writes the checkpoint."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

import torch

from model.common.console import say
from model.common.devices import pick_device
from model.common.errors import UserError
from model.networks.settings import ModelSettings
from model.systems.base import TrainingPair
from model.systems.checkpoint import save_system
from model.systems.neural import NeuralWriter
from model.systems.registry import Recipe, network_class, writer_class
from pipeline.common.problems import as_pair, read_problems, read_split_pairs
from pipeline.common.stage import read_params
from pipeline.common.tables import (
    CHECKPOINT,
    EDGES,
    LABELS,
    MATCHES,
    NODES,
    OWN_STORIES,
    PAIRS,
    POOL,
    PRETRAINED,
    SPLITS,
)
from pipeline.training.corpus import Corpus, read_corpus
from pipeline.training.curves import write_curves
from pipeline.training.distributed import DistributedContext, launch, needs_launch
from pipeline.training.edit.fine_tuning import edit_task
from pipeline.training.encoder_decoder import start_encoder_decoder
from pipeline.training.fixed_text import best_fixed_text
from pipeline.training.loop import fit
from pipeline.training.network_task import NetworkTask
from pipeline.training.pretrained import Pretrained, fits_our_layers
from pipeline.training.progress import run_folder, source_files
from pipeline.training.settings import BartSettings, TrainSettings
from pipeline.training.validation import best_length_reward

_TABLES = (PAIRS, SPLITS, NODES, EDGES, POOL, LABELS)


def train_on_pairs(model: ModelSettings, settings: TrainSettings) -> None:
    """Hand the training split to a system that learns without gradients."""
    pairs = []
    for problem in read_problems():
        if problem["split"] == "train":
            system, tokens = as_pair(problem)
            pairs.append(TrainingPair(id=problem["id"], system=system, tokens=tokens))
    writer = writer_class(model.name).train(pairs, model)
    saved_name = writer.save()["config.json"]["model"]["name"]
    if saved_name != model.name:
        raise UserError(f"{model.name} saves itself under the name {saved_name!r}, so it could not be loaded again")
    save_system(writer, CHECKPOINT)
    write_curves([])
    say(f"{model.name} learnt from {len(pairs):,} pairs; see {CHECKPOINT}")


def choose_fixed_text(model: ModelSettings, settings: TrainSettings) -> None:
    writer, validation_bleu = best_fixed_text(read_split_pairs())
    save_system(writer, CHECKPOINT)
    write_curves([])
    say(f"{model.name} takes the words of {writer.instance}, with validation BLEU {validation_bleu:.1f}")


def train_network(model: ModelSettings, settings: TrainSettings) -> None:
    """Train one network from random weights."""
    distributed = _start_processes(settings)
    corpus = read_corpus(settings, use_slots=model.slots, codec_class=network_class(model.name).codec_class)
    writer = new_writer(model, corpus, seed=settings.seed)
    folder = _resume_folder(model, settings)
    _fit_and_save(NetworkTask(writer=writer, corpus=corpus, settings=settings, distributed=distributed), folder)


def fine_tune(model: ModelSettings, settings: TrainSettings) -> None:
    """Train one network from the weights that `bart.model` names."""
    distributed = _start_processes(settings)
    bart = read_params("bart", BartSettings)
    settings = bart.applied_to(settings)
    if fits_our_layers(bart.model) and model.name == "bart":
        pretrained = Pretrained(bart.model)
        model = pretrained.sized(model)
        corpus = pretrained.corpus(read_problems(), settings, use_slots=model.slots)
        writer = new_writer(model, corpus, seed=settings.seed)
        pretrained.load_into(writer)
    else:
        writer, corpus = start_encoder_decoder(bart.model, problems=read_problems(), model=model, settings=settings)
    folder = _resume_folder(model, settings, bart)
    _fit_and_save(NetworkTask(writer=writer, corpus=corpus, settings=settings, distributed=distributed), folder)


def train_edit(model: ModelSettings, settings: TrainSettings) -> None:
    """Train disk-edit from the weights of the `pretrain` stage."""
    task = edit_task(model, settings, distributed=_start_processes(settings))
    inputs = [*(table.path for table in (*_TABLES, OWN_STORIES, MATCHES)), *sorted(PRETRAINED.iterdir())]
    _fit_and_save(task, folder=run_folder(inputs=inputs + source_files(), settings=(model, settings)))


def train_plus(model: ModelSettings, settings: TrainSettings) -> None:
    """Draw examples from our own stories, and train disk-plus's writer and reader on them."""
    from pipeline.training.plus import recipe  # it loads spaCy, which the other systems train without

    recipe.train_plus(model, settings)


RECIPES: dict[Recipe, Callable[[ModelSettings, TrainSettings], None]] = {
    "pairs": train_on_pairs,
    "fixed": choose_fixed_text,
    "network": train_network,
    "pretrained": fine_tune,
    "edit": train_edit,
    "plus": train_plus,
}


def new_writer(model: ModelSettings, corpus: Corpus, seed: int) -> NeuralWriter:
    """Build an untrained network for the corpus."""
    torch.manual_seed(seed)
    return NeuralWriter(settings=model, codec=corpus.codec, text_length=corpus.text_length, pool=corpus.pool)


def _start_processes(settings: TrainSettings) -> DistributedContext:
    """Join the training processes. Where several are wanted, this one only starts them, and exits when they do."""
    if needs_launch(settings.processes):
        sys.exit(launch("pipeline.train", settings.processes))
    if settings.threads:
        torch.set_num_threads(settings.threads)
    return DistributedContext.join(pick_device(settings.device))


def _resume_folder(*settings: object) -> Path:
    table_paths = [table.path for table in _TABLES]
    return run_folder(inputs=table_paths + source_files(), settings=settings)


def _fit_and_save(task: NetworkTask, folder: Path) -> None:
    distributed = task.distributed
    if distributed.leads:
        pairs = task.batcher.pair_count
        say(f"training {task.name} on {pairs:,} pairs, on {distributed.size} x {distributed.device.type}")
    progress = fit(task, distributed=distributed, folder=folder)
    if distributed.leads:
        if task.settings.tune_length_reward:
            search = task.settings.validation_search()
            task.writer.length_reward = best_length_reward(task.writer, task.corpus, search)
        save_system(task.writer, CHECKPOINT)
        write_curves(progress.curves, domain_shares=progress.domain_shares[progress.best_epoch - 1])
        shutil.rmtree(folder, ignore_errors=True)
        say(f"kept epoch {progress.best_epoch} in {CHECKPOINT}")
    distributed.leave()
