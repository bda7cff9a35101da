"""The batches and losses of disk-plus's writer and reader."""

from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor, nn

from model.common.devices import moved
from model.networks.base import Losses
from model.networks.batches import Batch, Choices, Retrieval
from model.networks.disk.edit import mark_of
from model.networks.instance import Instance
from model.networks.layout import Layout, Packed
from model.systems.plus.checker.reader import Reader
from model.systems.plus.writer.network import WriterNetwork
from model.text.codec import UNKNOWN
from pipeline.synthesis.examples import Pieces, ReaderExample, WriterExample
from pipeline.training.batching import Indices
from pipeline.training.clusters import NO_CLUSTER, balanced_clusters
from pipeline.training.edit.examples import edit_level
from pipeline.training.fixed_steps import FixedStepsTask

_WRITER_BATCH = 32
_READER_BATCH = 64
_MOST_WORD_DROPOUT = 0.3  # the reader meets words that it never saw
_NO_GRAPH = Instance(id="", pieces=[], nodes=[], pos=[], edges=[])


class WriterTask(FixedStepsTask):
    """The decoder learns to edit an instance, and the matcher to tell that instance from the rest of the batch."""

    name = "writer"

    def __init__(
        self, network: WriterNetwork, examples: list[WriterExample], pool: list[Instance], total_steps: int, seed: int
    ) -> None:
        lengths = [len(example.text) for example in examples]
        super().__init__(network, example_lengths=lengths, batch_size=_WRITER_BATCH, total_steps=total_steps, seed=seed)
        self.examples = examples
        self.pool = pool
        self.domains = network.domains
        self.pool_clusters = balanced_clusters([instance.pieces for instance in pool], count=self.domains, seed=seed)

    def batch(self, members: Indices, rng: np.random.Generator) -> Batch:
        examples = [self.examples[index] for index in members]
        instances = []
        clusters = []
        marks = []
        for example in examples:
            if example.entry_index is None:
                with_graph = example.graph or _NO_GRAPH
                clusters.append(NO_CLUSTER)
            else:
                with_graph = self.pool[example.entry_index]
                clusters.append(int(self.pool_clusters[example.entry_index]))
            pieces = example.instance.tolist()
            instances.append(replace(with_graph, pieces=pieces))
            marks.append(mark_of(example.fits, level=edit_level(pieces, example.text.tolist())))
        size = len(examples)
        retrieval = Retrieval(
            candidates=_packed([example.instance for example in examples]),
            offsets=torch.zeros(size, size),
            labels=torch.arange(size),
            choices=Choices.of(instances, range(size)),
            marks=torch.tensor(marks),
        )
        return Batch(
            equations=_packed([example.equations for example in examples]),
            text=_packed([example.text for example in examples]),
            gumbel=torch.zeros(size, self.domains),
            clusters=torch.tensor(clusters),
            retrieval=retrieval,
        )

    def losses(self, network: nn.Module, batch: Batch) -> Losses:
        return network(moved(batch, self.device), smoothing=0.0)


@dataclass(frozen=True)
class ReaderBatch:
    texts: Packed  # rows of (word, echo, pointer)
    readings: Packed
    is_wrong: Tensor  # (B,) the readings that are to be made unlikely


class ReaderTask(FixedStepsTask):
    name = "reader"

    def __init__(self, network: Reader, examples: list[ReaderExample], total_steps: int, seed: int) -> None:
        lengths = [len(example.reader_input) + len(example.reading) for example in examples]
        super().__init__(network, example_lengths=lengths, batch_size=_READER_BATCH, total_steps=total_steps, seed=seed)
        self.examples = examples

    def batch(self, members: Indices, rng: np.random.Generator) -> ReaderBatch:
        examples = [self.examples[index] for index in members]
        texts = _packed([example.reader_input for example in examples])
        is_wrong = torch.tensor([example.is_wrong for example in examples])

        # Half of the right texts lose some content words. A wrong one keeps them all, since one word makes it wrong.
        rates = torch.from_numpy(rng.uniform(-_MOST_WORD_DROPOUT, _MOST_WORD_DROPOUT, len(examples))) * ~is_wrong
        is_content_word = texts.rows[:, 1] > 0
        is_drawn = torch.from_numpy(rng.random(len(texts.rows))) < rates[texts.layout.owner]
        texts.rows[is_content_word & is_drawn, 0] = UNKNOWN
        return ReaderBatch(texts=texts, readings=_packed([example.reading for example in examples]), is_wrong=is_wrong)

    def losses(self, network: nn.Module, batch: ReaderBatch) -> Losses:
        batch = moved(batch, self.device)
        return Losses({"reading": network(batch.texts, batch.readings, batch.is_wrong)})


def _packed(sequences: list[Pieces]) -> Packed:
    rows = torch.from_numpy(np.concatenate(sequences).astype(np.int64))
    return Packed(rows, Layout.of([len(sequence) for sequence in sequences]))
