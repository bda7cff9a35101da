"""The decoder, one position at a time, for W beams of each of B contexts.

Beams of a context share its memories' keys and values. They share one self-attention cache too: every beam's
keys stay where they were written, and a mask tells each beam which are its ancestors', so nothing is reordered.
"""

from typing import cast

import torch
from torch import Tensor
from torch.nn.functional import pad, scaled_dot_product_attention

from ..batches import Context
from ..layers import CrossAttention, split_heads
from .generator import DecoderLayer, Generator


class Stepper:
    def __init__(self, generator: Generator, context: Context, beams: int) -> None:
        self.generator = generator
        self.layers = cast(list[DecoderLayer], list(generator.layers))
        self.length = generator.positions.table.num_embeddings
        self.positions = torch.arange(self.length, device=context.start.device)
        self.position = self.filled = 0
        count, width = context.start.shape
        self.heads = self.layers[0].self_attention.heads
        self.inputs = context.start[:, None]  # (B, W, d), where W is 1 until the first piece is chosen
        # The largest array is written in place, and the bias rides in the product as a further row.
        self.logits = context.start.new_empty(count * beams, len(generator.bias))
        self.projection = torch.cat([generator.pieces.weight.T, generator.bias[None]])
        capacity = self.length * beams
        shape = (count, self.heads, capacity, width // self.heads)
        self.history = [[context.start.new_empty(shape) for _ in "kv"] for _ in self.layers]
        self.ancestry = context.start.new_full((count, 1, capacity), -torch.inf)  # added to attention scores
        self.masks = [
            context.start.new_zeros(memory.layout.mask.shape).masked_fill_(~memory.layout.mask, -torch.inf)[
                :, None, None
            ]
            for memory in context.memories
        ]
        self.memories = [
            [
                [part.contiguous() for part in cast(CrossAttention, attention).keys_and_values(memory)]
                for attention, memory in zip(layer.cross_attentions, context.memories, strict=True)
            ]
            for layer in self.layers
        ]

    def log_probabilities(self) -> Tensor:
        """(B, W, vocabulary) for the next piece, valid until the next call."""
        rows = self.states()
        logits = self.logits[: rows.shape[0] * rows.shape[1]]
        torch.mm(pad(rows.flatten(0, 1), (0, 1), value=1), self.projection, out=logits)
        return torch.log_softmax(logits, 1, out=logits).unflatten(0, rows.shape[:2])

    def states(self) -> Tensor:
        """(B, W, d), the decoder's output at the next position."""
        rows = self.generator.positions(self.inputs, self.positions[self.position])
        start, end = self.filled, self.filled + rows.shape[1]
        self.ancestry[:, :, start:end].diagonal(dim1=1, dim2=2).zero_()
        for layer, (keys, values), memories in zip(self.layers, self.history, self.memories, strict=True):
            query, key, value = split_heads(layer.self_attention.query_key_value(rows), self.heads, 3)
            keys[:, :, start:end], values[:, :, start:end] = key, value
            mixed = _attend(query, keys[:, :, :end], values[:, :, :end], self.ancestry[:, None, :, :end])
            rows = layer.self_attention.finish(rows, mixed)
            attentions = cast(list[CrossAttention], layer.cross_attentions)
            for attention, (key, value), mask in zip(attentions, memories, self.masks, strict=True):
                (query,) = split_heads(attention.query(rows), self.heads, 1)
                rows = attention.finish(rows, _attend(query, key, value, mask))
            rows = layer.feed_forward(rows)
        self.position, self.filled = self.position + 1, end
        return rows

    def advance(self, parents: Tensor, pieces: Tensor) -> None:
        """Beam w of context b now continues beam parents[b, w] with pieces[b, w]."""
        self.ancestry = self.ancestry.gather(1, parents[:, :, None].expand(-1, -1, self.ancestry.shape[2]))
        self.inputs = self.generator.pieces(pieces)

    def keep(self, running: Tensor) -> Tensor:
        """Drop the contexts where `running` is False, and return the old places of the others.

        The last contexts move into the gaps, so that little is copied.
        """
        count = int(running.sum())
        gaps, movers = (~running[:count]).nonzero()[:, 0], count + running[count:].nonzero()[:, 0]

        def compact(tensor: Tensor) -> Tensor:
            return tensor.index_copy_(0, gaps, tensor.index_select(0, movers))[:count]

        self.inputs, self.ancestry = compact(self.inputs), compact(self.ancestry)
        self.masks = [*map(compact, self.masks)]
        self.memories = [[[*map(compact, memory)] for memory in layer] for layer in self.memories]
        for layer in self.history:
            for index, cache in enumerate(layer):
                compact(cache[:, :, : self.filled])
                layer[index] = cache[:count]
        return compact(torch.arange(len(running), device=running.device))


def _attend(query: Tensor, key: Tensor, value: Tensor, mask: Tensor) -> Tensor:
    return scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2)
