"""How disk-plus's networks train, and disk-edit pretrains: for a fixed number of steps, with no validation."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from model.networks.base import Losses
from pipeline.training.batching import Indices
from pipeline.training.muon import muon_and_adamw
from pipeline.training.progress import Progress
from pipeline.training.task import EpochResult, Step, TrainingTask

STEPS_PER_EPOCH = 250  # an epoch is the work between two saves, not a pass over the examples
_WARMUP_STEPS = 100
_DECAY_SHARE = 0.7  # of the steps, over which the rate falls to zero
_LEARNING_RATE = 0.003
_LENGTH_JITTER = 8


class FixedStepsTask(TrainingTask):
    clip_norm = 10.0

    def __init__(
        self, network: nn.Module, example_lengths: Sequence[int], batch_size: int, total_steps: int, seed: int
    ) -> None:
        self.network = network
        self.device = next(network.parameters()).device
        self.optimizers = muon_and_adamw(network)
        self.example_lengths = np.array(example_lengths)
        self.batches_per_pass = math.ceil(len(example_lengths) / batch_size)
        self.total_steps = total_steps
        self.epochs = math.ceil(total_steps / STEPS_PER_EPOCH)
        self.seed = seed

    @abstractmethod
    def batch(self, members: Indices, rng: np.random.Generator) -> Any:
        """Return the examples at these indices, as `losses` takes them."""

    def steps_in(self, epoch: int) -> int:
        return min(STEPS_PER_EPOCH, self.total_steps - (epoch - 1) * STEPS_PER_EPOCH)

    def steps(self, epoch: int) -> Iterator[Step]:
        first_step = (epoch - 1) * STEPS_PER_EPOCH
        torch.manual_seed(self.seed + first_step)
        self.network.train()
        batches: list[Indices] = []
        for step in range(first_step, first_step + self.steps_in(epoch)):
            pass_number, place = divmod(step, self.batches_per_pass)
            if step == first_step or place == 0:
                batches = self._shuffled_batches(pass_number)
            members = batches[place]
            yield Step(
                batch=self.batch(members, np.random.default_rng([self.seed, step])),
                loss_weight=1 / len(members),
                learning_rate=self._learning_rate(step),
            )

    def _shuffled_batches(self, pass_number: int) -> list[Indices]:
        rng = np.random.default_rng([self.seed, pass_number])
        by_length = np.argsort(self.example_lengths + _LENGTH_JITTER * rng.random(len(self.example_lengths)))
        batches = np.array_split(by_length, self.batches_per_pass)
        return [batches[index] for index in rng.permutation(self.batches_per_pass)]

    def _learning_rate(self, step: int) -> float:
        rising = (step + 1) / _WARMUP_STEPS
        falling = (self.total_steps - step) / (_DECAY_SHARE * self.total_steps)
        return _LEARNING_RATE * min(rising, 1, falling)

    def logged(self, losses: Losses, step: Step) -> dict[str, Tensor]:
        return {name: step.loss_weight * part.detach() for name, part in losses.parts.items()}

    def summarize(self, totals: dict[str, Tensor], epoch: int) -> EpochResult:
        """Give each loss for one example."""
        return EpochResult({name: total.item() / self.steps_in(epoch) for name, total in totals.items()})

    def rescue(self, progress: Progress, folder: Path) -> str:
        return f"its last good state, if any, is in {folder}"
