"""Updating a network's weights, one step and one epoch at a time."""

import torch
from torch import Tensor
from tqdm import tqdm

from model.common.devices import mixed_precision
from pipeline.training.distributed import DistributedContext
from pipeline.training.task import EpochResult, Step, TrainingTask


class Trainer:
    def __init__(self, task: TrainingTask, distributed: DistributedContext) -> None:
        self.task = task
        self.distributed = distributed
        self.network = distributed.wrap(task.network)
        self.weights = list(task.network.parameters())

    def epoch(self, number: int) -> EpochResult:
        steps = tqdm(
            self.task.steps(number),
            desc=f"{self.task.name}, epoch {number}",
            total=self.task.steps_in(number),
            leave=False,
            disable=None if self.distributed.leads else True,
        )
        totals: dict[str, Tensor] = {}
        for step in steps:
            for name, value in self.step(step).items():
                totals[name] = totals.get(name, 0) + value
        for name, total in totals.items():
            totals[name] = self.distributed.total(total)
        return self.task.summarize(totals, epoch=number)

    def step(self, step: Step) -> dict[str, Tensor]:
        """Update the weights once, and return sums for the log. Nothing here reads a value back from the device."""
        with mixed_precision(self.distributed.device):
            losses = self.task.losses(self.network, step.batch)
        total_loss = torch.stack(list(losses.parts.values())).sum()  # Equation 18
        (step.loss_weight * total_loss).backward()
        torch.nn.utils.clip_grad_norm_(self.weights, max_norm=self.task.clip_norm)
        for optimizer in self.task.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = step.learning_rate * group.get("rate_factor", 1)
            optimizer.step()
            optimizer.zero_grad()
        return self.task.logged(losses, step)
