"""How plain DISK and the neural baselines train: on the corpus, with AdamW, keeping the best epoch by BLEU."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from model.common.devices import moved
from model.networks.base import Losses
from model.networks.batches import Batch
from model.systems.checkpoint import save_system
from model.systems.neural import NeuralWriter
from pipeline.training.batching import Batcher, EpochBatches
from pipeline.training.corpus import Corpus
from pipeline.training.distributed import DistributedContext
from pipeline.training.progress import Progress
from pipeline.training.settings import TrainSettings
from pipeline.training.task import EpochResult, Step, TrainingTask
from pipeline.training.validation import validation_bleu

_DIVERGED_FACTOR = 3  # times the loss of guessing each piece at random


class NetworkTask(TrainingTask):
    def __init__(
        self,
        writer: NeuralWriter,
        corpus: Corpus,
        settings: TrainSettings,
        distributed: DistributedContext,
        batcher: EpochBatches | None = None,
    ) -> None:
        self.writer = writer
        self.corpus = corpus
        self.settings = settings
        self.distributed = distributed

        self.name = writer.settings.name
        self.network = writer.network.to(distributed.device)
        self.optimizers = self.new_optimizers()
        self.clip_norm = settings.clip_norm or math.inf
        self.epochs = settings.epochs
        self.first_kept_epoch = max(settings.min_epochs, writer.network.first_complete_epoch(settings.epochs))
        self.patience = settings.patience
        self.batcher = batcher or Batcher(corpus=corpus, writer=writer, settings=settings)

    def new_optimizers(self) -> list[torch.optim.Optimizer]:
        return [_adamw(self.network, weight_decay=self.settings.weight_decay)]

    def steps_in(self, epoch: int) -> int:
        return len(self.batcher)

    def steps(self, epoch: int) -> Iterator[Step]:
        rank = self.distributed.rank
        dropout_seeds = np.random.default_rng([self.settings.seed, epoch, rank, 1])
        torch.manual_seed(int(dropout_seeds.integers(2**62)))
        self.writer.network.begin_epoch(epoch, self.epochs)

        first_step = (epoch - 1) * len(self.batcher)
        batches = self.batcher.epoch(epoch, rank=rank, processes=self.distributed.size)
        for step, (batch, loss_weight) in enumerate(batches, start=first_step):
            yield Step(batch=batch, loss_weight=loss_weight, learning_rate=self.learning_rate(step))

    def learning_rate(self, step: int) -> float:
        """Return the rate of a linear rise, and then of a linear fall to zero at the last epoch."""
        steps = self.epochs * len(self.batcher)
        warmup = min(self.settings.warmup_steps, steps // 4)
        rising = (step + 1) / (warmup + 1)
        falling = (steps - step) / (steps - warmup)
        return self.settings.learning_rate * min(rising, falling)

    def losses(self, network: nn.Module, batch: Batch) -> Losses:
        return network(moved(batch, self.distributed.device), self.settings.label_smoothing)

    def logged(self, losses: Losses, step: Step) -> dict[str, Tensor]:
        sums = {name: part.detach() for name, part in losses.parts.items()}
        if losses.domains is not None:
            sums["domains"] = losses.domains.float().sum(0)
        if step.loss_weight == 0:
            return {name: torch.zeros_like(value) for name, value in sums.items()}
        return sums

    def summarize(self, totals: dict[str, Tensor], epoch: int) -> EpochResult:
        """Give the generation loss for each piece, and the other losses for each example."""
        examples, pieces = self.counts(totals)
        means = {name: total / examples for name, total in totals.items()}
        domain_shares = means.pop("domains", torch.empty(0)).tolist()
        means["generation"] *= examples / pieces
        return EpochResult(losses={name: mean.item() for name, mean in means.items()}, domain_shares=domain_shares)

    def counts(self, totals: dict[str, Tensor]) -> tuple[int, int]:
        """Return how many examples an epoch had, and how many pieces of text."""
        return len(self.corpus.examples), sum(len(example.text) for example in self.corpus.examples)

    def validate(self) -> float:
        greedy = replace(self.settings.validation_search(), beam=1)  # for speed
        return validation_bleu(self.writer, self.corpus, greedy)

    def has_diverged(self, result: EpochResult) -> bool:
        guessing = math.log(len(self.writer.codec.text_vocabulary))
        return super().has_diverged(result) or result.losses["generation"] > _DIVERGED_FACTOR * guessing

    def rescue(self, progress: Progress, folder: Path) -> str:
        advice = "lower train.learning_rate."
        if not progress.best_epoch:
            return f"{advice} No epoch had ended, so there is no checkpoint to keep."
        checkpoint = folder / "checkpoint"
        if self.distributed.leads:
            self.network.load_state_dict(progress.best_weights)
            save_system(self.writer, checkpoint)
        return f"{advice} The best checkpoint so far, of epoch {progress.best_epoch}, is {checkpoint}"


def _adamw(network: nn.Module, weight_decay: float) -> torch.optim.AdamW:
    matrices = [weight for weight in network.parameters() if weight.dim() > 1]
    biases_and_norms = [weight for weight in network.parameters() if weight.dim() == 1]
    groups: list[dict[str, Any]] = [{"params": matrices}, {"params": biases_and_norms, "weight_decay": 0.0}]
    return torch.optim.AdamW(
        groups,
        betas=(0.9, 0.98),
        weight_decay=weight_decay,
        fused=True,
    )
