"""The matching loss and the generation loss."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy


def matching_loss(scores: Tensor, labels: Tensor) -> Tensor:
    """Return L_M of Equation 10, summed over the batch, for scores (B, candidates) and labels (B,)."""
    return cross_entropy(scores, labels, reduction="sum")


def generation_loss(logits: Tensor, targets: Tensor, smoothing: float) -> Tensor:
    """Return L_G of Equation 17 with label smoothing, summed over the batch, for logits (N, V) and targets (N,)."""
    if logits.is_cpu:
        return _SmoothedCrossEntropy.apply(logits, targets, smoothing)
    return cross_entropy(logits, targets, reduction="sum", label_smoothing=smoothing)


class _SmoothedCrossEntropy(torch.autograd.Function):
    """A faster `cross_entropy` for a CPU. Torch's backward pass fills four (N, V) arrays, and this one fills none."""

    @staticmethod
    def forward(ctx: Any, logits: Tensor, targets: Tensor, smoothing: float) -> Tensor:
        vocabulary = logits.shape[1]
        log_probabilities = logits.log_softmax(dim=1)
        ctx.log_probabilities = log_probabilities
        ctx.targets = targets[:, None]
        ctx.smoothing = smoothing
        of_targets = log_probabilities.gather(1, ctx.targets).sum()
        return -(1 - smoothing) * of_targets - smoothing / vocabulary * log_probabilities.sum()

    @staticmethod
    def backward(ctx: Any, *upstream: Tensor) -> tuple[Tensor, None, None]:
        """Return the probabilities less the smoothed targets, computed in place."""
        gradient = ctx.log_probabilities.exp_()
        del ctx.log_probabilities  # they are overwritten, so a second backward pass must fail
        vocabulary = gradient.shape[1]
        gradient.sub_(ctx.smoothing / vocabulary)
        gradient.scatter_add_(1, ctx.targets, gradient.new_full(ctx.targets.shape, ctx.smoothing - 1))
        return gradient.mul_(upstream[0]), None, None
