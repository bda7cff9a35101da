"""Transformer parts (Vaswani et al. 2017) over packed rows, normalised after each residual."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

from .layout import MASKED, Layout, Packed
from .settings import ModelSettings

_ALIGNMENT = 16  # floats in a cache line
_INT16_VALUES = 2**16
_INT16_MIN = -(2**15)
_INT64_MIN = -(2**63)
_INT16S_PER_INT64 = 4


def dropout(rows: Tensor, rate: float, training: bool) -> Tensor:
    """Apply dropout, faster than torch does on a CPU.

    Drawing the random numbers is most of the cost there, so each 64-bit draw is cut into four 16-bit ones.
    """
    if not training or not rate or not rows.is_cpu:
        return functional.dropout(rows, p=rate, training=training)
    draw_count = (rows.numel() + _INT16S_PER_INT64 - 1) // _INT16S_PER_INT64
    draws = torch.empty(draw_count, dtype=torch.int64).random_(_INT64_MIN, None)
    noise = draws.view(torch.int16)[: rows.numel()].view(rows.shape)

    dropped_values = round(rate * _INT16_VALUES)
    is_kept = noise.to(rows.dtype).ge_(_INT16_MIN + dropped_values)
    scale = _INT16_VALUES / (_INT16_VALUES - dropped_values)
    return rows * is_kept.mul_(scale)


def embedding(count: int, width: int) -> nn.Embedding:
    """Return a table of `count` random vectors, each of about unit length."""
    table = nn.Embedding(count, width)
    nn.init.normal_(table.weight, std=width**-0.5)
    return table


def aligned(weight: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
    """Pad an output layer, (V, d) and (V,), with pieces of no probability. A CPU is faster at such sizes."""
    padding = -len(bias) % _ALIGNMENT
    return functional.pad(weight, (0, 0, 0, padding)), functional.pad(bias, (0, padding), value=MASKED)


def decoder_inputs(embedded: Packed, start: Tensor) -> Tensor:
    """Return (N, d): for each piece, the embedding of the one before it. `start`, (B, d), precedes each first piece."""
    is_first = embedded.layout.position == 0
    previous = embedded.rows.roll(shifts=1, dims=0)
    return torch.where(is_first[:, None], embedded.layout.spread(start), previous)


def split_heads(padded: Tensor, heads: int, parts: int) -> list[Tensor]:
    """Split (B, T, parts * d) into `parts` tensors of (B, heads, T, d / heads)."""
    batch_size, length, _ = padded.shape
    split = padded.view(batch_size, length, parts, heads, -1)
    return [part.transpose(1, 2) for part in split.unbind(dim=2)]


class Sublayer(nn.Module):
    """The ending that all sublayers share: a projection, dropout, the residual connection and layer normalisation."""

    def __init__(self, settings: ModelSettings, inner_width: int) -> None:
        super().__init__()
        self.heads = settings.heads
        self.dropout_rate = settings.dropout
        self.output = nn.Linear(inner_width, settings.width)
        self.norm = nn.LayerNorm(settings.width)

    def finish(self, rows: Tensor, inner: Tensor) -> Tensor:
        """Return the sublayer's output, from its input, (..., d), and what it computed, (..., inner_width)."""
        change = dropout(self.output(inner), rate=self.dropout_rate, training=self.training)
        return self.norm(rows + change)


class SelfAttention(Sublayer):
    def __init__(self, settings: ModelSettings) -> None:
        super().__init__(settings, inner_width=settings.width)
        self.query_key_value = nn.Linear(settings.width, 3 * settings.width)

    def forward(self, rows: Tensor, layout: Layout, causal: bool) -> Tensor:
        """Let each row, (N, d), attend to its sequence; when `causal`, only to itself and the rows before it."""
        projected = layout.pad(self.query_key_value(rows))
        query, key, value = split_heads(projected, heads=self.heads, parts=3)
        mask = None if causal else layout.mask[:, None, None]  # causal attention never reaches the padding
        attended = functional.scaled_dot_product_attention(query, key, value, attn_mask=mask, is_causal=causal)
        return self.finish(rows, layout.unpad(attended.transpose(1, 2)))


class CrossAttention(Sublayer):
    def __init__(self, settings: ModelSettings) -> None:
        super().__init__(settings, inner_width=settings.width)
        self.query = nn.Linear(settings.width, settings.width)
        self.key_value = nn.Linear(settings.width, 2 * settings.width)

    def keys_and_values(self, memory: Packed) -> list[Tensor]:
        """Return the memory's keys and its values, each (B, heads, T, d / heads)."""
        projected = memory.layout.pad(self.key_value(memory.rows))
        return split_heads(projected, heads=self.heads, parts=2)

    def forward(self, rows: Tensor, layout: Layout, memory: Packed) -> Tensor:
        """Let the rows, (N, d), of each sequence attend to the same sequence of the memory."""
        (query,) = split_heads(layout.pad(self.query(rows)), heads=self.heads, parts=1)
        key, value = self.keys_and_values(memory)
        mask = memory.layout.mask[:, None, None]
        attended = functional.scaled_dot_product_attention(query, key, value, attn_mask=mask)
        return self.finish(rows, layout.unpad(attended.transpose(1, 2)))


class FeedForward(Sublayer):
    def __init__(self, settings: ModelSettings) -> None:
        super().__init__(settings, inner_width=settings.feed_forward)
        self.hidden = nn.Linear(settings.width, settings.feed_forward)
        self.activation: Callable[[Tensor], Tensor] = torch.relu_

    def forward(self, rows: Tensor) -> Tensor:
        return self.finish(rows, self.activation(self.hidden(rows)))


class Positions(nn.Module):
    """Adds learned positions to embeddings, and normalises the sum. A sequence has at most `length` pieces."""

    def __init__(self, settings: ModelSettings, length: int) -> None:
        super().__init__()
        self.table = embedding(length, settings.width)
        self.norm = nn.LayerNorm(settings.width)
        self.dropout_rate = settings.dropout

    def forward(self, rows: Tensor, position: Tensor) -> Tensor:
        rows = self.norm(rows + self.table(position))
        return dropout(rows, rate=self.dropout_rate, training=self.training)


class Encoder(nn.Module):
    """A Transformer encoder for sequences of at most `length` pieces. The caller embeds them."""

    def __init__(self, settings: ModelSettings, layers: int, length: int) -> None:
        super().__init__()
        self.positions = Positions(settings, length)
        self.attentions = nn.ModuleList(SelfAttention(settings) for _ in range(layers))
        self.feed_forwards = nn.ModuleList(FeedForward(settings) for _ in range(layers))

    def forward(self, embedded: Packed) -> Packed:
        """Encode rows (N, d) into rows (N, d)."""
        rows = self.positions(embedded.rows, embedded.layout.position)
        for attention, feed_forward in zip(self.attentions, self.feed_forwards, strict=True):
            rows = attention(rows, embedded.layout, causal=False)
            rows = feed_forward(rows)
        return embedded.with_rows(rows)
