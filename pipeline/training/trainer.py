"""Optimising a network, one epoch at a time."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from model.common.devices import mixed_precision, moved
from model.networks.batches import Batch
from model.systems.neural import NeuralWriter
from pipeline.training.batching import Batcher
from pipeline.training.corpus import Corpus
from pipeline.training.distributed import DistributedContext
from pipeline.training.settings import TrainSettings


@dataclass(frozen=True)
class EpochResult:
    losses: dict[str, float]  # generation for each piece, the others for each example
    domain_shares: list[float]


class Trainer:
    def __init__(
        self, corpus: Corpus, writer: NeuralWriter, settings: TrainSettings, distributed: DistributedContext
    ) -> None:
        self.corpus, self.settings, self.distributed = corpus, settings, distributed
        self.network = distributed.wrap(writer.network.to(distributed.device))
        self.batcher = Batcher(corpus, writer, settings)
        self.weights = list(writer.network.parameters())
        groups: list[dict[str, Any]] = [
            {"params": [weight for weight in self.weights if weight.dim() > 1]},
            {"params": [weight for weight in self.weights if weight.dim() == 1], "weight_decay": 0.0},
        ]
        self.optimizer = torch.optim.AdamW(
            groups,
            betas=(0.9, 0.98),
            weight_decay=settings.weight_decay,
            fused=True,
        )

    def epoch(self, number: int) -> EpochResult:
        distributed, steps = self.distributed, len(self.batcher)
        torch.manual_seed(int(np.random.default_rng([self.settings.seed, number, distributed.rank, 1]).integers(2**62)))
        self.batcher.writer.network.begin_epoch(number, self.settings.epochs)
        totals: dict[str, Tensor] = {}
        batches = self.batcher.epoch(number, distributed.rank, distributed.size)
        shown = tqdm(batches, f"epoch {number}", steps, leave=False, disable=None if distributed.leads else True)
        for step, (batch, weight) in enumerate(shown, (number - 1) * steps):
            for name, value in self.step(batch, weight, self.learning_rate(step)).items():
                totals[name] = totals.get(name, 0) + value * bool(weight)
        totals = {name: distributed.total(total) / len(self.corpus.examples) for name, total in totals.items()}
        shares = totals.pop("domains", torch.empty(0)).tolist()
        totals["generation"] *= len(self.corpus.examples) / sum(len(example.text) for example in self.corpus.examples)
        return EpochResult({name: total.item() for name, total in totals.items()}, shares)

    def step(self, batch: Batch, weight: float, learning_rate: float) -> dict[str, Tensor]:
        """Returns sums for the log. Nothing here reads a value back from the device."""
        with mixed_precision(self.distributed.device):
            losses = self.network(moved(batch, self.distributed.device), self.settings.label_smoothing)
        (weight * torch.stack([*losses.parts.values()]).sum()).backward()  # (18)
        torch.nn.utils.clip_grad_norm_(self.weights, self.settings.clip_norm or math.inf, foreach=True)
        for group in self.optimizer.param_groups:
            group["lr"] = learning_rate
        self.optimizer.step()
        self.optimizer.zero_grad()
        sums = {name: part.detach() for name, part in losses.parts.items()}
        return sums if losses.domains is None else {**sums, "domains": losses.domains.float().sum(0)}

    def learning_rate(self, step: int) -> float:
        """A linear rise, then a linear fall to zero at the last epoch."""
        steps = self.settings.epochs * len(self.batcher)
        warmup = min(self.settings.warmup_steps, steps // 4)
        return self.settings.learning_rate * min((step + 1) / (warmup + 1), (steps - step) / (steps - warmup))
