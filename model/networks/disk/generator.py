"""The decoder, with the sketch attention of equation 16."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..batches import Context
from ..layers import CrossAttention, FeedForward, Positions, SelfAttention, embedding
from ..layout import Layout, Packed
from ..settings import ModelSettings, Sizes


class DecoderLayer(nn.Module):
    def __init__(self, settings: ModelSettings, memories: int) -> None:
        super().__init__()
        self.self_attention = SelfAttention(settings)
        self.cross_attentions = nn.ModuleList(CrossAttention(settings) for _ in range(memories))
        self.feed_forward = FeedForward(settings)

    def forward(self, rows: Tensor, layout: Layout, memories: tuple[Packed, ...]) -> Tensor:
        rows = self.self_attention(rows, layout, causal=True)
        for attention, memory in zip(self.cross_attentions, memories, strict=True):
            rows = attention(rows, layout, memory)  # (16) over the sketch, then over the equations
        return self.feed_forward(rows)


class Generator(nn.Module):
    """One table embeds every text, and also scores the next piece."""

    def __init__(self, settings: ModelSettings, sizes: Sizes, memories: int) -> None:
        super().__init__()
        self.pieces = embedding(sizes.text_pieces, settings.width)
        self.bias = nn.Parameter(torch.zeros(sizes.text_pieces))
        self.positions = Positions(settings, sizes.text_length)
        self.layers = nn.ModuleList(DecoderLayer(settings, memories) for _ in range(settings.layers))

    def embed(self, text: Packed) -> Packed:
        return text.with_rows(self.pieces(text.rows))

    def forward(self, embedded: Packed, context: Context) -> Tensor:
        """The logits of each piece given those before it, (N, vocabulary)."""
        return self.logits(self.states(embedded, context))

    def logits(self, states: Tensor) -> Tensor:
        return functional.linear(states, self.pieces.weight, self.bias)

    def states(self, embedded: Packed, context: Context) -> Tensor:
        layout = embedded.layout
        shifted = torch.where((layout.position == 0)[:, None], layout.spread(context.start), embedded.rows.roll(1, 0))
        rows = self.positions(shifted, layout.position)
        for layer in self.layers:
            rows = layer(rows, layout, context.memories)
        return rows
