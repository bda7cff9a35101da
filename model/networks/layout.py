"""Batches without padding.

The pieces of B sequences are stored end to end as N *rows*, so that layers which treat each piece alone do no work on
padding. A `Layout` says which sequence each row belongs to, and a `Packed` is some rows with their layout. Only layers
that look across a sequence, such as attention, need the padded form (B, T, d).

For example, `pack([[7, 8], [4, 5, 6]])` has:

    rows      [7, 8, 4, 5, 6]
    mask      [[True, True, False], [True, True, True]]
    owner     [0, 0, 1, 1, 1]
    position  [0, 1, 0, 1, 2]
    cell      [0, 1, 3, 4, 5]
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

MASKED = -1e9  # the score of what must get no attention; finite, so that a softmax over nothing gives no NaN


@dataclass(frozen=True)
class Layout:
    """Where each of N packed rows lies among B sequences."""

    mask: Tensor  # (B, T) True at real pieces, and False at padding
    owner: Tensor  # (N,) the sequence of each row
    position: Tensor  # (N,) its place in that sequence
    cell: Tensor  # (N,) its place in the flattened (B, T)

    @classmethod
    def of(cls, lengths: Sequence[int]) -> "Layout":
        """Return the layout of sequences of these lengths. T is at least 1, even when all of them are empty."""
        longest = max(max(lengths), 1)
        mask = np.arange(longest) < np.array(lengths)[:, None]
        owner, position = mask.nonzero()
        return cls(
            mask=torch.from_numpy(mask),
            owner=torch.from_numpy(np.ascontiguousarray(owner)),
            position=torch.from_numpy(np.ascontiguousarray(position)),
            cell=torch.from_numpy(owner * longest + position),
        )

    @classmethod
    def masked(cls, mask: Tensor) -> "Layout":
        """Return the layout that has this (B, T) mask, on the mask's device."""
        owner, position = mask.nonzero().unbind(dim=1)
        return cls(mask=mask, owner=owner, position=position, cell=owner * mask.shape[1] + position)

    @property
    def batch_size(self) -> int:
        return len(self.mask)

    def pad(self, rows: Tensor) -> Tensor:
        """Turn (N, d) into (B, T, d), with zeros for padding."""
        width = rows.shape[1]
        cells = rows.new_zeros(self.mask.numel(), width)
        cells.index_copy_(0, self.cell, rows)
        return cells.view(*self.mask.shape, width)

    def unpad(self, padded: Tensor) -> Tensor:
        """Turn (B, T, ...) into (N, d), where d is the product of the trailing sizes."""
        return padded.reshape(self.mask.numel(), -1).index_select(0, self.cell)

    def total(self, rows: Tensor) -> Tensor:
        """Sum each sequence's rows: (N, d) to (B, d)."""
        rows = rows.float()  # a running sum in bf16 would round after every row
        totals = rows.new_zeros(self.batch_size, rows.shape[1])
        return totals.index_add_(0, self.owner, rows)

    def mean(self, rows: Tensor) -> Tensor:
        """Average each sequence's rows: (N, d) to (B, d)."""
        return self.total(rows) / self.mask.sum(dim=1, keepdim=True)

    def spread(self, vectors: Tensor) -> Tensor:
        """Give each row its sequence's vector: (B, ...) to (N, ...)."""
        return vectors.index_select(0, self.owner)


@dataclass(frozen=True)
class Packed:
    """B sequences, stored end to end. A row is an id, a few ids, or a vector."""

    rows: Tensor  # (N, ...)
    layout: Layout

    @classmethod
    def from_padded(cls, padded: Tensor, mask: Tensor) -> "Packed":
        """Pack the entries of `padded`, (B, T, ...), at which `mask`, (B, T), is True."""
        return cls(padded[mask], Layout.masked(mask))

    def with_rows(self, rows: Tensor) -> "Packed":
        """Return other rows in the same layout."""
        return Packed(rows, self.layout)

    def padded(self) -> Tensor:
        """Return the (N, d) rows as (B, T, d), with zeros for padding."""
        return self.layout.pad(self.rows)


def pack(sequences: Sequence[Sequence[int]] | Sequence[Sequence[tuple[int, ...]]]) -> Packed:
    """Pack sequences of ids into rows (N,), or sequences of tuples of ids into rows (N, ids)."""
    rows: list[int | tuple[int, ...]] = []
    lengths = []
    for sequence in sequences:
        rows.extend(sequence)
        lengths.append(len(sequence))
    return Packed(torch.from_numpy(np.array(rows, dtype=np.int64)), Layout.of(lengths))
