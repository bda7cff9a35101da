"""Batches without padding.

The tokens of B sequences are stored end to end as N rows, so that per-token layers do no work on padding.
Attention alone needs the padded form (B, T, d). A mask is True at real tokens.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

MASKED = -1e9  # finite, so that a softmax over nothing gives no NaN


@dataclass(frozen=True)
class Layout:
    mask: Tensor  # (B, T)
    owner: Tensor  # (N,) the sequence of each row
    position: Tensor  # (N,) its place there
    cell: Tensor  # (N,) its place in the flattened (B, T)

    @classmethod
    def of(cls, lengths: Sequence[int]) -> "Layout":
        width = max(max(lengths), 1)
        mask = np.arange(width) < np.array(lengths)[:, None]
        owner, position = (np.ascontiguousarray(indices) for indices in mask.nonzero())
        return cls(*map(torch.from_numpy, (mask, owner, position, owner * width + position)))

    @classmethod
    def masked(cls, mask: Tensor) -> "Layout":
        owner, position = mask.nonzero().unbind(1)
        return cls(mask, owner, position, owner * mask.shape[1] + position)

    def pad(self, rows: Tensor) -> Tensor:
        """(N, d) to (B, T, d), with zeros for padding."""
        padded = rows.new_zeros(self.mask.numel(), rows.shape[1]).index_copy_(0, self.cell, rows)
        return padded.view(*self.mask.shape, rows.shape[1])

    def unpad(self, padded: Tensor) -> Tensor:
        """(B, T, d) to (N, d)."""
        return padded.reshape(self.mask.numel(), -1).index_select(0, self.cell)

    def total(self, rows: Tensor) -> Tensor:
        """(N, d) to each sequence's sum, (B, d)."""
        rows = rows.float()  # a running sum in bf16 would round after every token
        return rows.new_zeros(len(self.mask), rows.shape[1]).index_add_(0, self.owner, rows)

    def mean(self, rows: Tensor) -> Tensor:
        return self.total(rows) / self.mask.sum(1, keepdim=True)

    def spread(self, vectors: Tensor) -> Tensor:
        """One vector for each sequence, (B, d), to one for each row, (N, d)."""
        return vectors.index_select(0, self.owner)


@dataclass(frozen=True)
class Packed:
    rows: Tensor  # (N, ...)
    layout: Layout

    def with_rows(self, rows: Tensor) -> "Packed":
        return Packed(rows, self.layout)

    def padded(self) -> Tensor:
        return self.layout.pad(self.rows)


def pack(sequences: Sequence[Sequence[int]] | Sequence[Sequence[tuple[int, ...]]]) -> Packed:
    ids = np.array([item for sequence in sequences for item in sequence], dtype=np.int64)
    return Packed(torch.from_numpy(ids), Layout.of([len(sequence) for sequence in sequences]))
