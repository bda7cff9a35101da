"""Fitting the writer and the reader, each in a process of its own."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from model.common.devices import moved, pick_device
from model.networks.batches import Batch, Choices, Retrieval
from model.networks.instance import Instance
from model.networks.layout import Layout, Packed
from model.systems.plus.checker.reader import Reader
from model.systems.plus.settings import PlusConfig
from model.systems.plus.writer.network import WriterNetwork
from model.text.codec import UNKNOWN
from pipeline.common.workers import SHARES
from pipeline.synthesis.examples import Pieces, ReaderExample, WriterExample
from pipeline.training.clusters import balanced_clusters
from pipeline.training.plus.fitting import Indices, fit
from pipeline.training.settings import TrainSettings

_WRITER_BATCH, _READER_BATCH = 32, 64
_MOST_WORD_DROPOUT = 0.3  # the reader meets words that it never saw

Fitted = tuple[dict[str, Tensor], list[dict[str, float]]]


@dataclass(frozen=True)
class Job:
    config: PlusConfig
    train: TrainSettings
    vocabulary: int
    folder: Path

    def start(self) -> torch.device:
        torch.set_num_threads(max(1, (self.train.threads or torch.get_num_threads()) // SHARES))
        torch.manual_seed(self.train.seed)
        return pick_device(self.train.device)


def fit_writer(job: Job, writer_examples: list[WriterExample], pool: list[Instance]) -> Fitted:
    """The matcher learns to tell an example's instance from the rest of its batch."""
    device = job.start()
    editor = WriterNetwork(job.config, job.vocabulary).to(device)
    domains = balanced_clusters([instance.pieces for instance in pool], job.config.model.domains, job.train.seed)
    no_graph = Instance("", [], [], [], [])

    def loss(members: Indices, rng: np.random.Generator) -> dict[str, Tensor]:
        batch = [writer_examples[at] for at in members]
        instances = [
            replace(no_graph if it.entry is None else pool[it.entry], pieces=it.instance.tolist()) for it in batch
        ]
        size = len(batch)
        retrieval = Retrieval(
            _packed([it.instance for it in batch]),
            torch.zeros(size, size),
            torch.arange(size),
            Choices.of(instances, range(size)),
        )
        clusters = domains[[it.entry or 0 for it in batch]]
        equations, text = _packed([it.equations for it in batch]), _packed([it.text for it in batch])
        return editor(
            moved(Batch(equations, text, torch.zeros(size, editor.domains), clusters, retrieval), device), 0.0
        ).parts

    lengths, steps = [len(it.text) for it in writer_examples], job.config.plus.writer_steps
    curves = fit("writer", editor, loss, lengths, _WRITER_BATCH, steps, job.train.seed, job.folder)
    return editor.cpu().state_dict(), curves


def fit_reader(job: Job, reader_examples: list[ReaderExample]) -> Fitted:
    device = job.start()
    reader = Reader(job.config, job.vocabulary).to(device)

    def loss(members: Indices, rng: np.random.Generator) -> dict[str, Tensor]:
        batch = [reader_examples[at] for at in members]
        reader_inputs, is_wrong = (
            _packed([it.reader_input for it in batch]),
            torch.tensor([it.is_wrong for it in batch]),
        )
        rates = torch.from_numpy(rng.uniform(-_MOST_WORD_DROPOUT, _MOST_WORD_DROPOUT, len(batch))) * ~is_wrong
        is_content = reader_inputs.rows[:, 1] > 0
        reader_inputs.rows[
            is_content & (torch.from_numpy(rng.random(len(is_content))) < rates[reader_inputs.layout.owner]), 0
        ] = UNKNOWN
        return {
            "reading": reader(
                *(moved(it, device) for it in (reader_inputs, _packed([it.reading for it in batch]), is_wrong))
            )
        }

    lengths, steps = [len(it.reader_input) + len(it.reading) for it in reader_examples], job.config.plus.reader_steps
    curves = fit("reader", reader, loss, lengths, _READER_BATCH, steps, job.train.seed, job.folder)
    return reader.cpu().state_dict(), curves


def _packed(sequences: list[Pieces]) -> Packed:
    return Packed(torch.from_numpy(np.concatenate(sequences).astype(np.int64)), Layout.of([*map(len, sequences)]))
