"""Muon (Jordan et al. 2024) in single precision: torch's own works in bf16, which most CPUs run 25 times slower."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

_LEAST_MUON_SIDE = 17
_MOMENTUM = 0.95
_ITERATIONS = 4
_POLYNOMIAL = (3.4445, -4.7750, 2.0315)
_ADAM_STEP = 0.2  # the root mean square of AdamW's steps, so that both can share a learning rate


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Sequence[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        by_shape: dict[torch.Size, list[Tensor]] = defaultdict(list)
        for matrix in group["params"]:
            if matrix.grad is not None:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                matrix.grad.lerp_(momentum, _MOMENTUM)  # Nesterov's look-ahead
                by_shape[matrix.shape].append(matrix)
        for shape, matrices in by_shape.items():
            steps = orthogonalized(torch.stack([matrix.grad for matrix in matrices if matrix.grad is not None]))
            for matrix, step in zip(matrices, steps, strict=True):
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(step, alpha=group["lr"] * _ADAM_STEP * max(shape) ** 0.5)


def orthogonalized(matrices: Tensor) -> Tensor:
    """Return (B, m, n) with the singular values moved close to one, by Newton-Schulz iteration."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalized(matrices.mT).mT
    linear, cubic, quintic = _POLYNOMIAL
    matrices = matrices / (torch.linalg.matrix_norm(matrices, keepdim=True) + 1e-7)
    for _ in range(_ITERATIONS):
        gram = matrices @ matrices.mT
        higher_terms = torch.baddbmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrices = torch.baddbmm(matrices, higher_terms, matrices, beta=linear)
    return matrices


def muon_and_adamw(network: nn.Module) -> list[torch.optim.Optimizer]:
    """Return Muon for the layers' matrices, which it fits in fewer steps, and AdamW for the other weights."""
    matrices = []
    for module in network.modules():
        if isinstance(module, nn.Linear) and min(module.weight.shape) >= _LEAST_MUON_SIDE:
            matrices.append(module.weight)
    matrix_ids = {id(matrix) for matrix in matrices}
    others = [weight for weight in network.parameters() if id(weight) not in matrix_ids]

    adamw = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    if not matrices:
        return [adamw]
    return [adamw, Muon(matrices, weight_decay=0.05)]
