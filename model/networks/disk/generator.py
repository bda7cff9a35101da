"""The generator: a Transformer decoder that attends to any number of memories."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..batches import Context
from ..layers import CrossAttention, FeedForward, Positions, SelfAttention, decoder_inputs, embedding
from ..layout import Layout, Packed
from ..settings import ModelSettings, Sizes
from .losses import generation_loss_of_states


class DecoderLayer(nn.Module):
    """In DISK the first memory is the sketch, whose attention is Equation 16, and the second is the equations."""

    def __init__(self, settings: ModelSettings, memories: int) -> None:
        super().__init__()
        self.self_attention = SelfAttention(settings)
        self.cross_attentions = nn.ModuleList(CrossAttention(settings) for _ in range(memories))
        self.feed_forward = FeedForward(settings)

    def forward(self, rows: Tensor, layout: Layout, memories: tuple[Packed, ...]) -> Tensor:
        rows = self.self_attention(rows, layout, causal=True)
        for attention, memory in zip(self.cross_attentions, memories, strict=True):
            rows = attention(rows, layout=layout, memory=memory)
        return self.feed_forward(rows)


class Generator(nn.Module):
    """The decoder as training runs it, on whole texts. One table embeds every text, and also scores the next piece."""

    def __init__(self, settings: ModelSettings, sizes: Sizes, memories: int) -> None:
        super().__init__()
        self.pieces = embedding(sizes.text_pieces, settings.width)
        self.bias = nn.Parameter(torch.zeros(sizes.text_pieces))
        self.positions = Positions(settings, sizes.text_length)
        self.layers = nn.ModuleList(DecoderLayer(settings, memories) for _ in range(settings.layers))

    def embed(self, text: Packed) -> Packed:
        """Turn ids, (N,), into embeddings, (N, d)."""
        return text.with_rows(self.pieces(text.rows))

    def forward(self, embedded: Packed, context: Context) -> Tensor:
        """Return the logits, (N, V), of each piece given the pieces before it."""
        return self.logits(self.states(embedded, context))

    def loss(self, embedded: Packed, context: Context, targets: Tensor, smoothing: float) -> Tensor:
        """Return the generation loss of the texts, whose ids are `targets`."""
        states = self.states(embedded, context)
        return generation_loss_of_states(states, self.pieces.weight, self.bias, targets=targets, smoothing=smoothing)

    def states(self, embedded: Packed, context: Context) -> Tensor:
        """Return the last layer's output, (N, d), from which each piece is predicted."""
        rows = decoder_inputs(embedded, context.start)
        rows = self.positions(rows, embedded.layout.position)
        for layer in self.layers:
            rows = layer(rows, layout=embedded.layout, memories=context.memories)
        return rows

    def logits(self, states: Tensor) -> Tensor:
        """Score every piece of the vocabulary: (..., d) to (..., V)."""
        return functional.linear(states, weight=self.pieces.weight, bias=self.bias)
