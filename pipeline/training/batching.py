"""One epoch's batches. They depend only on the seed, the epoch and the weights, so that a resumed run repeats."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import torch
from numpy.typing import NDArray

from model.common.devices import moved
from model.networks.batches import Batch, Choices, Retrieval
from model.networks.disk.network import Disk
from model.networks.layout import MASKED, pack
from model.systems.neural import NeuralWriter
from pipeline.training.clusters import balanced_clusters
from pipeline.training.corpus import Corpus
from pipeline.training.settings import TrainSettings

_LENGTH_JITTER = 4  # pieces; without it the same examples would always share a batch
_PICKS_AT_ONCE = 128

Indices = NDArray[np.int64]


class Batcher:
    def __init__(self, corpus: Corpus, writer: NeuralWriter, settings: TrainSettings) -> None:
        self.corpus, self.writer, self.settings = corpus, writer, settings
        examples, domains = corpus.examples, writer.network.domains
        self.lengths = np.array([len(example.text) + len(example.equations) for example in examples])
        self.labels = np.array([example.label for example in examples])
        self.groups = np.array([example.group for example in examples])
        self.pool_groups = np.array(corpus.pool_groups)
        self.clusters = None
        if domains and settings.cluster_epochs != 0:
            self.clusters = balanced_clusters([example.text for example in examples], domains, settings.seed)

    def __len__(self) -> int:
        return -(-len(self.lengths) // self.settings.batch_size)

    def epoch(self, number: int, rank: int = 0, processes: int = 1) -> Iterator[tuple[Batch, float]]:
        """This process's share of each batch, and the weight that makes the shares' losses average to the batch's."""
        settings, network = self.settings, self.writer.network
        rng = np.random.default_rng([settings.seed, number])
        order = np.argsort(self.lengths + _LENGTH_JITTER * rng.random(len(self.lengths)))
        batches = np.array_split(order, len(self))
        gumbel = None
        if network.domains and settings.hard_domains:
            gumbel = torch.from_numpy(rng.gumbel(size=(len(order), network.domains)).astype(np.float32))
        instances = self.labels.copy()
        if network.retrieves and number > 1:  # an untrained matcher's picks teach nothing
            picking = order[rng.random(len(order)) < settings.own_pick_rate]
            instances[picking] = self._own_picks(picking, gumbel)
        uses = np.concatenate([self.labels, instances[instances != self.labels]])
        popularity = np.bincount(uses, minlength=len(self.pool_groups)) / len(order)
        network.train()
        for index in rng.permutation(len(batches)):
            whole = batches[index]
            share = whole[rank::processes]
            weight = processes / len(whole) if len(share) else 0.0
            share = share if len(share) else whole[:1]  # every process must take part in every step
            batch = self._batch(share, gumbel)
            if self.clusters is not None and number <= (settings.cluster_epochs or number):
                batch = replace(batch, clusters=self.clusters[share])
            if network.retrieves:
                batch = replace(batch, retrieval=self._retrieval(whole, share, instances, popularity, rng))
            yield batch, weight

    def _batch(self, members: Indices, gumbel: torch.Tensor | None) -> Batch:
        examples = [self.corpus.examples[index] for index in members]
        noise = None if gumbel is None else gumbel[members]
        return Batch(pack([e.equations for e in examples]), pack([e.text for e in examples]), noise)

    @torch.inference_mode()
    def _own_picks(self, members: Indices, gumbel: torch.Tensor | None) -> list[int]:
        """The instances that the matcher would choose now, twins aside."""
        network, pool, device = self.writer.network, self.writer.encode_pool(), self.writer.device
        assert isinstance(network, Disk) and pool is not None
        picks: list[int] = []
        for start in range(0, len(members), _PICKS_AT_ONCE):
            some = members[start : start + _PICKS_AT_ONCE]
            twins = moved(torch.from_numpy(self.groups[some, None] == self.pool_groups), device)
            scores = network.match(moved(self._batch(some, gumbel), device), pool)
            picks += scores.masked_fill(twins, MASKED).argmax(1).tolist()
        return picks

    def _retrieval(
        self,
        whole: Indices,
        share: Indices,
        instances: Indices,
        popularity: NDArray[np.float64],
        rng: np.random.Generator,
    ) -> Retrieval:
        """The whole pool, as in (9); or the batch's own instances and a few more, as a sampled softmax."""
        size, negatives = len(self.corpus.pool), self.settings.matcher_negatives
        if negatives is None or negatives >= size:
            members, correction = np.arange(size), np.zeros(size)
        else:
            drawn = rng.choice(size, negatives, replace=False)
            members = np.unique(np.concatenate([self.labels[whole], instances[whole], drawn]))
            # Popular instances are in most batches. Dividing by that chance keeps them from being over-penalised.
            absent = (1 - popularity[members]) ** (len(whole) - 1) * (1 - negatives / size)
            correction = -np.log1p(-absent)
        offsets = np.where(self.groups[share, None] == self.pool_groups[members], MASKED, correction)
        labels, chosen = np.searchsorted(members, self.labels[share]), np.searchsorted(members, instances[share])
        offsets[np.arange(len(share)), [labels, chosen]] = 0  # an example's own two are always present
        candidates = [self.corpus.pool[member] for member in members]
        return Retrieval(
            pack([candidate.pieces for candidate in candidates]),
            torch.from_numpy(offsets.astype(np.float32)),
            torch.from_numpy(labels),
            Choices.of(candidates, chosen.tolist()),
        )
