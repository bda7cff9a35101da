"""What a system adds to the training loop: its batches, its losses, its optimisers and its validation."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from model.networks.base import Losses
from pipeline.training.progress import Progress


@dataclass(frozen=True)
class Step:
    """One update of the weights."""

    batch: Any
    loss_weight: float  # turns the batch's summed loss into its mean; 0 for a process with no share of the batch
    learning_rate: float


@dataclass(frozen=True)
class EpochResult:
    losses: dict[str, float]
    domain_shares: list[float] = field(default_factory=list)


class TrainingTask(ABC):
    """An epoch is the work between two saves. Its steps depend only on its number, so that a resumed run repeats."""

    name: str
    network: nn.Module  # already on its device
    optimizers: Sequence[torch.optim.Optimizer]
    clip_norm: float
    epochs: int
    # Early stopping, for a task that has a validation score.
    first_kept_epoch = 1
    patience: float = math.inf

    @abstractmethod
    def steps_in(self, epoch: int) -> int:
        """Return how many steps the epoch has. Epochs count from 1."""

    @abstractmethod
    def steps(self, epoch: int) -> Iterator[Step]:
        """Seed torch, and yield the epoch's steps."""

    @abstractmethod
    def losses(self, network: nn.Module, batch: Any) -> Losses:
        """Run the batch through `network`, which may be this task's network wrapped for several processes."""

    @abstractmethod
    def logged(self, losses: Losses, step: Step) -> dict[str, Tensor]:
        """Return what this step adds to the epoch's totals, without reading anything back from the device."""

    @abstractmethod
    def summarize(self, totals: dict[str, Tensor], epoch: int) -> EpochResult:
        """Turn the totals of all steps and processes into the epoch's figures."""

    def validate(self) -> float | None:
        """Return the validation BLEU. With None, the last epoch is the one kept."""
        return None

    def has_diverged(self, result: EpochResult) -> bool:
        if not math.isfinite(sum(result.losses.values())):
            return True
        return not all(weight.isfinite().all() for weight in self.network.parameters())

    @abstractmethod
    def rescue(self, progress: Progress, folder: Path) -> str:
        """After a divergence, keep what is worth keeping in `folder`, and return advice for the user."""
