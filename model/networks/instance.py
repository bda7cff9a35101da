"""The instances that the matcher chooses from, each with its Quantity Cell Graph."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

POS_TAGS = "X ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB".split()


@dataclass(frozen=True)
class Instance:
    """An existing problem's text, which DISK retrieves as the pattern for a new one. The *pool* is a list of them.

    The nodes of its Quantity Cell Graph are the text's numbers and the words that describe them.
    """

    id: str
    pieces: list[int]
    nodes: list[int]  # for each node, its position in `pieces`
    pos: list[int]  # for each node, its part of speech, as an index into POS_TAGS
    edges: list[list[int]]  # pairs of indices into `nodes`

    @cached_property
    def adjacency(self) -> NDArray[np.float32]:
        """The graph's (nodes, nodes) matrix, with self-loops and normalised symmetrically (Kipf and Welling 2017)."""
        matrix = np.eye(len(self.nodes), dtype=np.float32)
        for first, second in self.edges:
            matrix[first, second] = 1
            matrix[second, first] = 1
        scale = matrix.sum(axis=1) ** -0.5
        return np.asarray(matrix * scale[:, None] * scale, dtype=np.float32)
