"""Training one of disk-plus's networks for a fixed number of steps, resuming where a killed run stopped."""

import math
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from model.common.atomic import atomic_path
from model.common.console import say
from model.common.devices import mixed_precision
from model.common.errors import UserError
from pipeline.training.plus.muon import Muon

_STEPS_PER_SAVE = 250
_WARMUP_STEPS = 100
_LEARNING_RATE = 0.003
_LENGTH_JITTER = 8

Indices = NDArray[np.int64]
Loss = Callable[[Indices, np.random.Generator], dict[str, Tensor]]


def fit(
    name: str,
    network: nn.Module,
    loss: Loss,
    lengths: Sequence[int],
    batch_size: int,
    steps: int,
    seed: int,
    folder: Path,
) -> list[dict[str, float]]:
    """Returns the mean losses for each example, once for each save."""
    device, path = next(network.parameters()).device, folder / f"{name}.pt"
    optimizers, done, curves = _optimizers(network), 0, []
    if path.exists():
        state = torch.load(path, map_location="cpu", weights_only=True)
        network.load_state_dict(state["weights"])
        for optimizer, saved in zip(optimizers, state["optimizers"], strict=True):
            optimizer.load_state_dict(saved)
        done, curves = state["steps"], state["curves"]
        say(f"{name}: resuming after step {done}")

    @lru_cache(maxsize=1)
    def batches(epoch: int) -> list[Indices]:
        rng = np.random.default_rng([seed, epoch])
        found = np.array_split(np.argsort(lengths + _LENGTH_JITTER * rng.random(len(lengths))), per_epoch)
        return [found[at] for at in rng.permutation(per_epoch)]

    per_epoch = math.ceil(len(lengths) / batch_size)
    network.train()
    while done < steps:
        totals: dict[str, Tensor] = {}
        started, first = time.monotonic(), done
        torch.manual_seed(seed + done)
        for step in range(first, done := min(steps, first + _STEPS_PER_SAVE)):
            members = batches(step // per_epoch)[step % per_epoch]
            with mixed_precision(device):
                parts = loss(members, np.random.default_rng([seed, step]))
            (torch.stack([*parts.values()]).sum() / len(members)).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 10.0, foreach=True)
            for optimizer in optimizers:
                for group in optimizer.param_groups:
                    group["lr"] = _LEARNING_RATE * min((step + 1) / _WARMUP_STEPS, 1, (steps - step) / (0.7 * steps))
                optimizer.step()
                optimizer.zero_grad()
            totals = {key: totals.get(key, 0) + part.detach() / len(members) for key, part in parts.items()}
        curves.append({key: total.item() / (done - first) for key, total in totals.items()})
        if not math.isfinite(sum(curves[-1].values())):
            raise UserError(f"the {name}'s loss diverged before step {done}; its last good state is {path}")
        with atomic_path(path) as scratch:
            saved = [optimizer.state_dict() for optimizer in optimizers]
            torch.save({"weights": network.state_dict(), "optimizers": saved, "steps": done, "curves": curves}, scratch)
        losses = ", ".join(f"{key} {value:.2f}" for key, value in curves[-1].items())
        say(f"{name}: step {done} of {steps} ({time.monotonic() - started:.0f} s): {losses}")
    return curves


def _optimizers(network: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the layers' matrices, which it fits in fewer steps, and AdamW for the rest."""
    matrices = [it.weight for it in network.modules() if isinstance(it, nn.Linear) and min(it.weight.shape) > 16]
    others = [weight for weight in network.parameters() if all(weight is not matrix for matrix in matrices)]
    adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    return [adam, Muon(matrices, weight_decay=0.05)] if matrices else [adam]
