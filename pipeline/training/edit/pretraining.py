"""Pretraining disk-edit on edits of our own stories. Of the corpus it uses only the training split."""

import random
import shutil
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import nn

from model.common.console import say
from model.common.devices import moved, pick_device
from model.networks.base import Losses
from model.networks.batches import Batch
from model.networks.settings import ModelSettings
from model.systems.checkpoint import save_system
from model.systems.disk_edit.writer import EditWriter
from model.text.rare_words import RareWordCodec
from model.text.slots import slots_of, to_pieces
from pipeline.common.problems import as_pair, read_split_pairs
from pipeline.common.tables import OWN_EDGES, OWN_NODES, OWN_STORIES, PAIRS, PRETRAINED, SPLITS, Row
from pipeline.training.batching import Indices
from pipeline.training.distributed import DistributedContext
from pipeline.training.edit.examples import EditExample, batch_of
from pipeline.training.edit.problems import clean_training_pairs, with_graphs
from pipeline.training.fixed_steps import FixedStepsTask
from pipeline.training.loop import fit
from pipeline.training.progress import run_folder, source_files

_BATCH_SIZE = 32
_SEED = 0  # the seeds of `train` share one pretraining
_MIN_WORD_COUNT = 4
_STORIES_PER_COUNTED = 12  # one in so many of our own stories adds to the vocabulary, so that the corpus's words lead


class PretrainingTask(FixedStepsTask):
    name = "disk-edit, pretraining"

    def __init__(self, writer: EditWriter, stories: Sequence[Row], total_steps: int) -> None:
        originals = [story for story in stories if story["original"] is None]
        self.writer = writer
        self.problems = {problem.id: problem for problem in with_graphs(originals, nodes=OWN_NODES, edges=OWN_EDGES)}
        self.examples = []
        rng = random.Random(_SEED)
        for story in stories:
            instance = story["original"] or story["id"]
            if instance not in self.problems:  # a puzzle for a real problem's equations
                instance = rng.choice(originals)["id"]
            self.examples.append(EditExample(target=story, instance=instance))
        lengths = [len(story["tokens"]) for story in stories]
        super().__init__(writer.network, lengths, batch_size=_BATCH_SIZE, total_steps=total_steps, seed=_SEED)

    def batch(self, members: Indices, rng: np.random.Generator) -> Batch:
        batch = batch_of([self.examples[index] for index in members], problems=self.problems, writer=self.writer)
        noise = rng.gumbel(size=(len(members), self.writer.network.domains))
        return replace(batch, gumbel=torch.from_numpy(noise).float())

    def losses(self, network: nn.Module, batch: Batch) -> Losses:
        return network(moved(batch, self.device), smoothing=0.0)


def pretrain(settings: ModelSettings) -> None:
    stories = OWN_STORIES.read()
    pairs = clean_training_pairs(read_split_pairs())
    counted = [as_pair(row) for row in pairs + stories[::_STORIES_PER_COUNTED]]
    codec = RareWordCodec.learn(counted, use_slots=True, min_count=_MIN_WORD_COUNT)
    torch.manual_seed(_SEED)
    # There are too many stories to overfit, so dropout would only slow it down.
    writer = EditWriter(replace(settings, dropout=0.0), codec=codec, text_length=_longest(pairs + stories), problems=[])

    if settings.pretraining_steps:
        device = pick_device()
        writer.network.to(device)
        say(f"pretraining on {len(stories):,} stories, with {len(codec.text_vocabulary):,} pieces, on {device.type}")
        tables = [table.path for table in (PAIRS, SPLITS, OWN_STORIES, OWN_NODES, OWN_EDGES)]
        folder = run_folder(inputs=tables + source_files(), settings=settings)
        task = PretrainingTask(writer, stories, total_steps=settings.pretraining_steps)
        fit(task, distributed=DistributedContext(device), folder=folder)
        shutil.rmtree(folder, ignore_errors=True)
    save_system(writer, PRETRAINED)


def _longest(rows: Sequence[Row]) -> int:
    """Return the most pieces in a text, with its end mark."""
    longest = 0
    for row in rows:
        most_pieces = len(row["tokens"]) + 2 * row["text"].count("/")  # a fraction can be three pieces
        if most_pieces > longest:
            system, tokens = as_pair(row)
            longest = max(longest, sum(len(pieces) for pieces in to_pieces(tokens, slots_of(system))))
    return longest + 1
