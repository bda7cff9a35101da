"""Training a pretrained disk-edit on the corpus's clean pairs, with some of our own stories among them."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from model.networks.base import Losses
from model.networks.batches import Batch
from model.networks.settings import ModelSettings
from model.systems.checkpoint import load_system_as
from model.systems.disk_edit.writer import EditWriter
from pipeline.common.problems import as_pair, read_split_pairs
from pipeline.common.tables import EDGES, MATCHES, NODES, OWN_STORIES, PRETRAINED, Row
from pipeline.training.batching import share_of
from pipeline.training.clusters import NO_CLUSTER, balanced_clusters
from pipeline.training.corpus import Corpus, validation_sample
from pipeline.training.distributed import DistributedContext
from pipeline.training.edit.examples import EditExample, batch_of
from pipeline.training.edit.matches import ALIKE, RANDOM, SAME_SHAPE
from pipeline.training.edit.problems import clean_training_pairs, with_graphs
from pipeline.training.muon import muon_and_adamw
from pipeline.training.network_task import NetworkTask
from pipeline.training.settings import TrainSettings
from pipeline.training.task import Step

# The chances that a pair is edited from the best of its shortlist, or else from a problem with nearly its words.
# Otherwise it is its own instance, which teaches the network to keep what is right.
_SHORTLIST_RATE = 0.3
_ALIKE_RATE = 0.85
_RIVALS = 3
_LENGTH_JITTER = 4


class EditBatcher:
    """An epoch has each clean pair once, and a fresh sample of the puzzles, so that the network doesn't forget them."""

    def __init__(self, writer: EditWriter, pairs: list[Row], settings: TrainSettings) -> None:
        self.writer = writer
        self.pairs = pairs
        self.pair_count = len(pairs)
        self.settings = settings
        pair_ids = {pair["id"] for pair in pairs}
        self.puzzles = [story for story in OWN_STORIES.read() if story["original"] in pair_ids]
        self.puzzle_count = min(len(self.puzzles), len(pairs))

        self.matches: dict[tuple[str, str], list[str]] = defaultdict(list)  # by id and kind, the best first
        for match in sorted(MATCHES.read(), key=lambda match: -match["bertscore"]):
            self.matches[match["id"], match["kind"]].append(match["instance"])

    def __len__(self) -> int:
        return math.ceil((len(self.pairs) + self.puzzle_count) / self.settings.batch_size)

    def epoch(self, number: int, rank: int = 0, processes: int = 1) -> Iterator[tuple[Batch, float]]:
        """Yield this process's share of each batch, and the weight that makes the shares' losses the batch's mean."""
        rng = random.Random(f"{self.settings.seed} {number}")
        examples = [self._example(pair, rng) for pair in self.pairs]
        for puzzle in rng.sample(self.puzzles, self.puzzle_count):
            examples.append(EditExample(target=puzzle, instance=puzzle["original"]))
        lengths = [len(example.target["tokens"]) + _LENGTH_JITTER * rng.random() for example in examples]
        batches = np.array_split(np.argsort(lengths), len(self))
        rng.shuffle(batches)
        noise = np.random.default_rng([self.settings.seed, number]).gumbel(size=(len(examples), self._domains))
        clusters = self._clusters(number)

        self.writer.network.train()
        for whole in batches:
            share, loss_weight = share_of(whole, rank=rank, processes=processes)
            batch = batch_of([examples[index] for index in share], self.writer.index.problems, writer=self.writer)
            if self.settings.hard_domains:
                batch = replace(batch, gumbel=torch.from_numpy(noise[share]).float())
            if clusters is not None:
                batch = replace(batch, clusters=clusters[share])
            yield batch, loss_weight

    @property
    def _domains(self) -> int:
        return self.writer.network.domains

    def _example(self, pair: Row, rng: random.Random) -> EditExample:
        same_shape = self.writer.settings.same_shape
        shortlist = self.matches[pair["id"], SAME_SHAPE if same_shape else RANDOM]
        alike = self.matches[pair["id"], ALIKE]
        if shortlist and rng.random() < _SHORTLIST_RATE:
            best, *others = shortlist
            return EditExample(pair, instance=best, rivals=rng.sample(others, min(_RIVALS, len(others))))
        if alike and rng.random() < _ALIKE_RATE:
            return EditExample(pair, instance=rng.choice(alike))
        return EditExample(pair, instance=pair["id"])

    def _clusters(self, number: int) -> Tensor | None:
        """Return the domain that each of an epoch's examples is guided towards. The puzzles are guided to none."""
        if self.settings.cluster_epochs is not None and number > self.settings.cluster_epochs:
            return None
        return torch.cat([self._pair_clusters, torch.full((self.puzzle_count,), NO_CLUSTER)])

    @cached_property
    def _pair_clusters(self) -> Tensor:
        texts = []
        for pair in self.pairs:
            system, tokens = as_pair(pair)
            texts.append(self.writer.codec.encode_text(tokens, system)[0])
        return balanced_clusters(texts, count=self._domains, seed=self.settings.seed)


class EditTask(NetworkTask):
    """Its examples differ from epoch to epoch, so it counts them and their pieces as it goes."""

    def new_optimizers(self) -> list[torch.optim.Optimizer]:
        """Those of pretraining. With AdamW alone, it gets worse at the puzzles as it learns the pairs."""
        return muon_and_adamw(self.network)

    def logged(self, losses: Losses, step: Step) -> dict[str, Tensor]:
        layout = step.batch.text.layout
        counts = torch.tensor([layout.batch_size, len(layout.owner)]) * (step.loss_weight > 0)
        return {**super().logged(losses, step), "counts": counts.to(self.distributed.device, non_blocking=True)}

    def counts(self, totals: dict[str, Tensor]) -> tuple[int, int]:
        examples, pieces = totals.pop("counts").tolist()
        return examples, pieces


def edit_task(model: ModelSettings, settings: TrainSettings, distributed: DistributedContext) -> EditTask:
    pretrained = load_system_as(EditWriter, PRETRAINED, "cpu")
    problems = read_split_pairs()
    pairs = clean_training_pairs(problems)
    writer = EditWriter(
        settings=model,
        codec=pretrained.codec,
        text_length=pretrained.text_length,
        problems=with_graphs(pairs, nodes=NODES, edges=EDGES),
    )
    writer.network.load_state_dict(pretrained.network.state_dict())
    corpus = Corpus(
        writer.codec, examples=[], pool=[], pool_groups=[], validation=validation_sample(problems, settings)
    )
    batcher = EditBatcher(writer, pairs=pairs, settings=settings)
    return EditTask(writer=writer, corpus=corpus, settings=settings, distributed=distributed, batcher=batcher)
