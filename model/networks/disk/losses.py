"""The matching loss and the generation loss."""

from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, linear

from ..layers import aligned


def matching_loss(scores: Tensor, labels: Tensor) -> Tensor:
    """Return L_M of Equation 10, summed over the batch, for scores (B, candidates) and labels (B,)."""
    return cross_entropy(scores, labels, reduction="sum")


def generation_loss(logits: Tensor, targets: Tensor, smoothing: float) -> Tensor:
    """Return L_G of Equation 17 with label smoothing, summed over the batch, for logits (N, V) and targets (N,)."""
    return cross_entropy(logits, targets, reduction="sum", label_smoothing=smoothing)


def generation_loss_of_states(
    states: Tensor, weight: Tensor, bias: Tensor, targets: Tensor, smoothing: float
) -> Tensor:
    """Return `generation_loss` for the logits `linear(states, weight, bias)`, and faster on a CPU.

    There the (N, V) arrays are the cost. Of the loss's three terms, only the normaliser needs one.
    """
    if not states.is_cpu:
        return generation_loss(linear(states, weight, bias), targets=targets, smoothing=smoothing)
    logits = linear(states, *aligned(weight, bias))
    normaliser = _SumOfLogSumExps.apply(logits, targets)
    of_targets = (states * weight.index_select(0, targets)).sum() + bias.index_select(0, targets).sum()
    of_the_mean_piece = (states @ weight.mean(dim=0) + bias.mean()).sum()
    return normaliser - (1 - smoothing) * of_targets - smoothing * of_the_mean_piece


class _SumOfLogSumExps(torch.autograd.Function):
    """`logits.logsumexp(dim=1).sum()`. It overwrites the logits with their softmax, which is its gradient."""

    @staticmethod
    def forward(ctx: Any, logits: Tensor, targets: Tensor) -> Tensor:
        of_targets = logits.gather(1, targets[:, None])
        ctx.probabilities = torch.softmax(logits, dim=1, out=logits)
        # Any piece's logit, less its log probability, is the log of the sum.
        of_targets -= logits.gather(1, targets[:, None]).clamp_(min=torch.finfo(logits.dtype).tiny).log_()
        return of_targets.sum()

    @staticmethod
    def backward(ctx: Any, *upstream: Tensor) -> tuple[Tensor, None]:
        gradient = ctx.probabilities.mul_(upstream[0])
        del ctx.probabilities  # they are overwritten, so a second backward pass must fail
        return gradient, None
