"""Training the English reader, from a pretrained encoder to its files."""

import shutil
from dataclasses import replace
from pathlib import Path

import torch

from model.common.devices import pick_device
from model.systems.plus.english import SETTINGS_FILE
from model.systems.plus.english.checker import EnglishChecker, Thresholds
from model.systems.plus.english.network import EnglishReader
from model.systems.plus.english.word_pieces import WordPieces
from pipeline.reader.episodes import LIBRARY, all_episodes
from pipeline.reader.examples import ExampleDrawer
from pipeline.reader.folders import load_checker, save_checker
from pipeline.reader.pretrained import start_reader
from pipeline.reader.sources import kept_files, training_families, training_sources
from pipeline.reader.task import EnglishReaderTask, ReaderTraining
from pipeline.synthesis.families import FAMILIES
from pipeline.training.distributed import DistributedContext
from pipeline.training.loop import fit
from pipeline.training.progress import run_folder


def train_reader(encoder: str, training: ReaderTraining, workers: int, output: Path) -> None:
    device = pick_device()
    torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for each length, and every batch has its own
    if device.type == "cpu":
        torch.backends.cuda.enable_flash_sdp(False)  # the switch holds for a CPU too, where this kernel learns slowly
    sources = training_sources(device)
    for episode in all_episodes():
        assert episode.plans  # derived once here, and not again in each worker

    torch.manual_seed(training.seed)
    reader, word_pieces = starting_point(encoder, dropout=training.dropout)
    drawer = ExampleDrawer(sources, word_pieces, families=training_families())
    task = EnglishReaderTask(reader.to(device), drawer=drawer, training=training, workers=workers)
    own_files = sorted([*Path(__file__).parent.glob("*.py"), *LIBRARY.glob("*.yaml"), *FAMILIES.glob("*.txt")])
    folder = run_folder(inputs=kept_files() + own_files, settings=(encoder, training))
    fit(task, distributed=DistributedContext(device), folder=folder)

    save_checker(EnglishChecker(reader, word_pieces, Thresholds()), output)
    shutil.rmtree(folder, ignore_errors=True)


def starting_point(encoder: str, dropout: float) -> tuple[EnglishReader, WordPieces]:
    """Return the trained reader that the folder `encoder` holds, or else a new one on that pretrained encoder."""
    if not (Path(encoder) / SETTINGS_FILE).is_file():
        return start_reader(encoder, dropout=dropout)
    trained = load_checker(Path(encoder))
    reader = EnglishReader(replace(trained.reader.sizes, dropout=dropout))
    reader.load_state_dict(trained.reader.state_dict())
    return reader, trained.word_pieces
