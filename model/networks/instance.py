"""The instances that the matcher chooses from, each with its Quantity Cell Graph."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

POS_TAGS = "X ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB".split()


@dataclass(frozen=True)
class Instance:
    """Node j is the piece at `nodes[j]`, with the part of speech `pos[j]`. Edges join nodes by their numbers."""

    id: str
    pieces: list[int]
    nodes: list[int]
    pos: list[int]
    edges: list[list[int]]

    @cached_property
    def adjacency(self) -> NDArray[np.float32]:
        """With self-loops, normalised symmetrically (Kipf and Welling 2017)."""
        matrix = np.eye(len(self.nodes), dtype=np.float32)
        for first, second in self.edges:
            matrix[first, second] = matrix[second, first] = 1
        scale = matrix.sum(1) ** -0.5
        return np.asarray(matrix * scale[:, None] * scale, dtype=np.float32)
