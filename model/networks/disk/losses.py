"""The generation loss, equation 17."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy


def generation_loss(logits: Tensor, targets: Tensor, smoothing: float) -> Tensor:
    """Summed over the batch."""
    if logits.is_cpu:
        return _SmoothedCrossEntropy.apply(logits, targets, smoothing)
    return cross_entropy(logits, targets, reduction="sum", label_smoothing=smoothing)


class _SmoothedCrossEntropy(torch.autograd.Function):
    """Equal to `cross_entropy`, whose backward pass fills four arrays the size of the logits; this fills none."""

    @staticmethod
    def forward(context: Any, logits: Tensor, targets: Tensor, smoothing: float) -> Tensor:
        log_probabilities = logits.log_softmax(1)
        context.state = log_probabilities, targets[:, None], smoothing
        of_targets = log_probabilities.gather(1, targets[:, None]).sum()
        return -(1 - smoothing) * of_targets - smoothing / logits.shape[1] * log_probabilities.sum()

    @staticmethod
    def backward(context: Any, *upstream: Tensor) -> tuple[Tensor, None, None]:
        log_probabilities, targets, smoothing = context.state
        del context.state  # it is overwritten below, so a second backward pass must fail
        gradient = log_probabilities.exp_().sub_(smoothing / log_probabilities.shape[1])
        gradient.scatter_add_(1, targets, gradient.new_full(targets.shape, smoothing - 1))
        return gradient.mul_(upstream[0]), None, None
