"""One epoch's batches. They depend only on the seed, the epoch and the weights, so that a resumed run repeats."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from model.common.devices import moved
from model.networks.batches import Batch, Choices, Retrieval
from model.networks.layout import MASKED, pack
from model.systems.neural import NeuralWriter
from pipeline.training.clusters import balanced_clusters
from pipeline.training.corpus import Corpus
from pipeline.training.settings import TrainSettings

_LENGTH_JITTER = 4  # pieces; without it the same examples would always share a batch
_PICKS_AT_ONCE = 128

Indices = NDArray[np.int64]


class EpochBatches(Protocol):
    pair_count: int

    def __len__(self) -> int: ...

    def epoch(self, number: int, rank: int = 0, processes: int = 1) -> Iterator[tuple[Batch, float]]: ...


def share_of(whole: Indices, rank: int, processes: int) -> tuple[Indices, float]:
    """Return one process's share of a batch, and the weight that makes the shares' losses the batch's mean."""
    share = whole[rank::processes]
    if len(share) == 0:  # every process must take part in every step
        return whole[:1], 0.0
    return share, processes / len(whole)


class Batcher:
    def __init__(self, corpus: Corpus, writer: NeuralWriter, settings: TrainSettings) -> None:
        self.corpus = corpus
        self.writer = writer
        self.settings = settings

        examples = corpus.examples
        self.pair_count = len(examples)
        self.lengths = np.array([len(example.text) + len(example.equations) for example in examples])
        self.labels = np.array([example.label for example in examples])
        self.groups = np.array([example.group for example in examples])
        self.pool_groups = np.array(corpus.pool_groups)
        self.clusters = None
        if writer.network.domains and settings.cluster_epochs != 0:
            texts = [example.text for example in examples]
            self.clusters = balanced_clusters(texts, count=writer.network.domains, seed=settings.seed)

    def __len__(self) -> int:
        return math.ceil(len(self.lengths) / self.settings.batch_size)

    def epoch(self, number: int, rank: int = 0, processes: int = 1) -> Iterator[tuple[Batch, float]]:
        """Yield this process's share of each batch, and the weight that makes the shares' losses the batch's mean."""
        network = self.writer.network
        rng = np.random.default_rng([self.settings.seed, number])
        by_length = np.argsort(self.lengths + _LENGTH_JITTER * rng.random(len(self.lengths)))
        batches = np.array_split(by_length, len(self))

        gumbel = None
        if network.domains and self.settings.hard_domains:
            gumbel = torch.from_numpy(rng.gumbel(size=(len(by_length), network.domains)).astype(np.float32))

        # An example's instance is its label, or the matcher's own pick once that has had an epoch to learn.
        instances = self.labels.copy()
        if network.retrieves and number > 1:
            picking = by_length[rng.random(len(by_length)) < self.settings.own_pick_rate]
            instances[picking] = self._own_picks(picking, gumbel)
        uses = np.concatenate([self.labels, instances[instances != self.labels]])
        popularity = np.bincount(uses, minlength=len(self.pool_groups)) / len(by_length)
        uses_clusters = self.settings.cluster_epochs is None or number <= self.settings.cluster_epochs

        network.train()
        for index in rng.permutation(len(batches)):
            whole = batches[index]
            share, loss_weight = share_of(whole, rank=rank, processes=processes)
            batch = self._batch(share, gumbel)
            if self.clusters is not None and uses_clusters:
                batch = replace(batch, clusters=self.clusters[share])
            if network.retrieves:
                candidates, corrections = self._candidates(whole, instances=instances, popularity=popularity, rng=rng)
                retrieval = self._retrieval(share, instances=instances, candidates=candidates, corrections=corrections)
                batch = replace(batch, retrieval=retrieval)
            yield batch, loss_weight

    def _batch(self, members: Indices, gumbel: Tensor | None) -> Batch:
        examples = [self.corpus.examples[index] for index in members]
        return Batch(
            equations=pack([example.equations for example in examples]),
            text=pack([example.text for example in examples]),
            gumbel=None if gumbel is None else gumbel[members],
        )

    @torch.inference_mode()
    def _own_picks(self, members: Indices, gumbel: Tensor | None) -> list[int]:
        """Return the instances that the matcher would choose now, twins aside."""
        disk = self.writer.disk_internals()
        assert disk is not None
        assert disk.pool is not None
        picks: list[int] = []
        for start in range(0, len(members), _PICKS_AT_ONCE):
            chunk = members[start : start + _PICKS_AT_ONCE]
            is_twin = torch.from_numpy(self.groups[chunk, None] == self.pool_groups)
            scores = disk.network.match(moved(self._batch(chunk, gumbel), disk.device), disk.pool)
            picks += scores.masked_fill(moved(is_twin, disk.device), MASKED).argmax(1).tolist()
        return picks

    def _candidates(
        self, whole: Indices, instances: Indices, popularity: NDArray[np.float64], rng: np.random.Generator
    ) -> tuple[Indices, NDArray[np.float64]]:
        """Choose the pool members that a step encodes, and what is added to each one's score.

        They are the whole pool, as in Equation 9; or the batch's own instances and a few more, as a sampled softmax.
        """
        pool_size = len(self.corpus.pool)
        negatives = self.settings.matcher_negatives
        if negatives is None or negatives >= pool_size:
            return np.arange(pool_size), np.zeros(pool_size)
        drawn = rng.choice(pool_size, size=negatives, replace=False)
        candidates = np.unique(np.concatenate([self.labels[whole], instances[whole], drawn]))
        # Popular instances are in most batches. Dividing by that chance keeps them from being over-penalised.
        chance_of_absence = (1 - popularity[candidates]) ** (len(whole) - 1) * (1 - negatives / pool_size)
        return candidates, -np.log1p(-chance_of_absence)

    def _retrieval(
        self, share: Indices, instances: Indices, candidates: Indices, corrections: NDArray[np.float64]
    ) -> Retrieval:
        is_twin = self.groups[share, None] == self.pool_groups[candidates]
        offsets = np.where(is_twin, MASKED, corrections)
        labels = np.searchsorted(candidates, self.labels[share])
        chosen = np.searchsorted(candidates, instances[share])
        offsets[np.arange(len(share)), [labels, chosen]] = 0  # an example's own two are always present
        pool_members = [self.corpus.pool[candidate] for candidate in candidates]
        return Retrieval(
            candidates=pack([member.pieces for member in pool_members]),
            offsets=torch.from_numpy(offsets.astype(np.float32)),
            labels=torch.from_numpy(labels),
            choices=Choices.of(pool_members, chosen.tolist()),
        )
