"""Transformer parts (Vaswani et al. 2017) over packed rows, normalised after each residual."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

from .layout import Layout, Packed
from .settings import ModelSettings


def dropout(rows: Tensor, rate: float, training: bool) -> Tensor:
    """On a CPU, drawing the random numbers is most of the cost, so each 64-bit draw serves four units."""
    if not training or not rate or not rows.is_cpu:
        return functional.dropout(rows, rate, training)
    draws = torch.empty((rows.numel() + 3) // 4, dtype=torch.int64).random_(-(2**63), None)
    dropped = round(rate * 2**16)
    noise = draws.view(torch.int16)[: rows.numel()].view(rows.shape)
    keep = noise.to(rows.dtype).ge_(dropped - 2**15).mul_(2**16 / (2**16 - dropped))
    return rows * keep


def embedding(count: int, width: int) -> nn.Embedding:
    table = nn.Embedding(count, width)
    nn.init.normal_(table.weight, std=width**-0.5)
    return table


def split_heads(padded: Tensor, heads: int, parts: int) -> tuple[Tensor, ...]:
    """(B, T, parts * d) to `parts` tensors of (B, heads, T, d / heads)."""
    return tuple(part.transpose(1, 2) for part in padded.view(*padded.shape[:2], parts, heads, -1).unbind(2))


class Sublayer(nn.Module):
    """Ends in a projection, dropout, the residual connection and layer normalisation."""

    def __init__(self, settings: ModelSettings, inner: int) -> None:
        super().__init__()
        self.heads, self.rate = settings.heads, settings.dropout
        self.output = nn.Linear(inner, settings.width)
        self.norm = nn.LayerNorm(settings.width)

    def finish(self, rows: Tensor, inner: Tensor) -> Tensor:
        return self.norm(rows + dropout(self.output(inner), self.rate, self.training))


class SelfAttention(Sublayer):
    def __init__(self, settings: ModelSettings) -> None:
        super().__init__(settings, settings.width)
        self.query_key_value = nn.Linear(settings.width, 3 * settings.width)

    def forward(self, rows: Tensor, layout: Layout, causal: bool) -> Tensor:
        query, key, value = split_heads(layout.pad(self.query_key_value(rows)), self.heads, 3)
        mask = None if causal else layout.mask[:, None, None]  # causal attention never reaches the padding
        mixed = functional.scaled_dot_product_attention(query, key, value, mask, is_causal=causal)
        return self.finish(rows, layout.unpad(mixed.transpose(1, 2)))


class CrossAttention(Sublayer):
    def __init__(self, settings: ModelSettings) -> None:
        super().__init__(settings, settings.width)
        self.query = nn.Linear(settings.width, settings.width)
        self.key_value = nn.Linear(settings.width, 2 * settings.width)

    def keys_and_values(self, memory: Packed) -> tuple[Tensor, ...]:
        return split_heads(memory.layout.pad(self.key_value(memory.rows)), self.heads, 2)

    def forward(self, rows: Tensor, layout: Layout, memory: Packed) -> Tensor:
        (query,) = split_heads(layout.pad(self.query(rows)), self.heads, 1)
        key, value = self.keys_and_values(memory)
        mixed = functional.scaled_dot_product_attention(query, key, value, memory.layout.mask[:, None, None])
        return self.finish(rows, layout.unpad(mixed.transpose(1, 2)))


class FeedForward(Sublayer):
    def __init__(self, settings: ModelSettings) -> None:
        super().__init__(settings, settings.feed_forward)
        self.hidden = nn.Linear(settings.width, settings.feed_forward)
        self.activation: Callable[[Tensor], Tensor] = torch.relu_

    def forward(self, rows: Tensor) -> Tensor:
        return self.finish(rows, self.activation(self.hidden(rows)))


class Positions(nn.Module):
    """Adds learned positions to embeddings, and normalises the sum."""

    def __init__(self, settings: ModelSettings, length: int) -> None:
        super().__init__()
        self.table = embedding(length, settings.width)
        self.norm = nn.LayerNorm(settings.width)
        self.rate = settings.dropout

    def forward(self, rows: Tensor, position: Tensor) -> Tensor:
        return dropout(self.norm(rows + self.table(position)), self.rate, self.training)


class Encoder(nn.Module):
    def __init__(self, settings: ModelSettings, layers: int, length: int) -> None:
        super().__init__()
        self.positions = Positions(settings, length)
        self.attentions = nn.ModuleList(SelfAttention(settings) for _ in range(layers))
        self.feed_forwards = nn.ModuleList(FeedForward(settings) for _ in range(layers))

    def forward(self, embedded: Packed) -> Packed:
        rows = self.positions(embedded.rows, embedded.layout.position)
        for attention, feed_forward in zip(self.attentions, self.feed_forwards, strict=True):
            rows = feed_forward(attention(rows, embedded.layout, causal=False))
        return embedded.with_rows(rows)
