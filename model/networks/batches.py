"""The inputs of a network and of its decoder.

Every index is worked out on the CPU beforehand, so that a step on a GPU never waits for a value to come back.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from .instance import Instance
from .layout import Packed, pack


@dataclass(frozen=True)
class Choices:
    """The instance that each of B examples uses, as indices into some encoded candidates."""

    tokens: Packed  # for each piece of a chosen instance, its row among the candidates' rows
    nodes: Packed  # for each graph node, its row in `tokens`: the paper's M
    pos: Tensor  # (nodes,) each node's part of speech
    adjacency: Tensor  # (B, G, G)

    @classmethod
    def of(cls, candidates: Sequence[Instance], chosen: Sequence[int]) -> "Choices":
        """Return the choices in which example b uses `candidates[chosen[b]]`.

        With candidates of 3 and 2 pieces and `chosen` [1, 0], `tokens` holds [3, 4] and [0, 1, 2]. A node at the
        first piece of the second example is then row 2 of `tokens`.
        """
        candidate_starts = _first_rows(candidates)
        instances = []
        token_rows = []
        for index in chosen:
            instances.append(candidates[index])
            token_rows.append(range(candidate_starts[index], candidate_starts[index + 1]))

        instance_starts = _first_rows(instances)
        node_rows = []
        tags = []
        for instance, start in zip(instances, instance_starts[:-1], strict=True):
            node_rows.append([start + node for node in instance.nodes])
            tags.extend(instance.pos)

        nodes = pack(node_rows)
        return cls(
            tokens=pack(token_rows),
            nodes=nodes,
            pos=torch.tensor(tags, dtype=torch.long),
            adjacency=_padded_adjacency(instances, size=nodes.layout.mask.shape[1]),
        )


def _first_rows(instances: Sequence[Instance]) -> list[int]:
    """Return the row where each instance starts when they lie end to end, and then the number of rows."""
    starts = [0]
    for instance in instances:
        starts.append(starts[-1] + len(instance.pieces))
    return starts


def _padded_adjacency(instances: Sequence[Instance], size: int) -> Tensor:
    """Return the instances' adjacency matrices, padded with zeros to (B, size, size)."""
    adjacency = np.zeros((len(instances), size, size), dtype=np.float32)
    for index, instance in enumerate(instances):
        node_count = len(instance.nodes)
        adjacency[index, :node_count, :node_count] = instance.adjacency
    return torch.from_numpy(adjacency)


@dataclass(frozen=True)
class Retrieval:
    """The C pool instances among which the matcher chooses in one training step."""

    candidates: Packed  # the pieces of the C instances
    offsets: Tensor  # (B, C) added to the scores, to bar an example's own near-duplicates and to correct for sampling
    labels: Tensor  # (B,) the candidate that each example should match: the paper's l*
    choices: Choices  # the candidate that each example's sketch is made from
    marks: Tensor | None = None  # (B,) for disk-edit: what is to be done with each example's instance


@dataclass(frozen=True)
class Batch:
    """B training examples. Only a network with domains or retrieval gets the last three fields."""

    equations: Packed  # a row for each symbol, from the codec: by default (piece, type, number class)
    text: Packed  # the pieces to write, each text with its end mark
    gumbel: Tensor | None = None  # (B, K) noise that makes the domain one-hot; None keeps the paper's soft mix
    clusters: Tensor | None = None  # (B,) the domains that the summarizer is guided towards
    retrieval: Retrieval | None = None


@dataclass(frozen=True)
class Context:
    """All that a decoder is conditioned on when it writes each of B texts.

    A *memory* is an encoded sequence that the decoder attends to, such as the equations or DISK's sketch.
    """

    start: Tensor  # (B, d) the decoder's first input, in place of a start mark's embedding
    memories: tuple[Packed, ...]  # in the order in which they are attended to
