"""What the networks take. It is all indexed on the host, so that a GPU step never waits for an answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
import torch
from torch import Tensor

from .instance import Instance
from .layout import Packed, pack


@dataclass(frozen=True)
class Choices:
    """The instance of each of B examples, among some encoded candidates."""

    tokens: Packed  # for each token, its row among the candidates' rows
    nodes: Packed  # for each graph node, its row in `tokens`: the paper's M
    pos: Tensor  # (nodes,)
    adjacency: Tensor  # (B, G, G)

    @classmethod
    def of(cls, candidates: Sequence[Instance], chosen: Sequence[int]) -> "Choices":
        instances = [candidates[index] for index in chosen]
        stored_at = list(accumulate((len(candidate.pieces) for candidate in candidates), initial=0))
        placed_at = accumulate((len(instance.pieces) for instance in instances), initial=0)
        tokens = pack([range(stored_at[index], stored_at[index + 1]) for index in chosen])
        nodes = pack([[at + node for node in i.nodes] for i, at in zip(instances, placed_at, strict=False)])
        size = nodes.layout.mask.shape[1]
        adjacency = np.zeros((len(instances), size, size), dtype=np.float32)
        for matrix, instance in zip(adjacency, instances, strict=True):
            matrix[: len(instance.nodes), : len(instance.nodes)] = instance.adjacency
        pos = torch.tensor([tag for instance in instances for tag in instance.pos], dtype=torch.long)
        return cls(tokens, nodes, pos, torch.from_numpy(adjacency))


@dataclass(frozen=True)
class Retrieval:
    """The C pool instances that a training step encodes."""

    candidates: Packed
    offsets: Tensor  # (B, C) added to the scores: masks twins, and corrects for sampling
    labels: Tensor  # (B,) the paper's l*, among the candidates
    choices: Choices


@dataclass(frozen=True)
class Batch:
    equations: Packed  # rows of (piece, type, number class)
    text: Packed
    gumbel: Tensor | None = None  # (B, K) noise that makes the domain one-hot; None keeps the paper's soft mix
    clusters: Tensor | None = None  # (B,) domains that the summarizer is guided towards
    retrieval: Retrieval | None = None


@dataclass(frozen=True)
class Context:
    """All that the decoder is conditioned on."""

    start: Tensor  # (B, d) the first input embedding
    memories: tuple[Packed, ...]  # attended to in this order
