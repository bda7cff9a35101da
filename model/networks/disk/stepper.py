"""The generator, run one position at a time for W beams of each of B contexts.

The beams of a context share the keys and values of its memories. They share one self-attention cache too: each beam's
keys stay where they were written, and a mask tells a beam which of them are its ancestors'. So when the search
reorders the beams, only that mask is copied.
"""

from dataclasses import dataclass
from typing import cast

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from ..batches import Context
from ..layers import CrossAttention, SelfAttention, aligned, split_heads
from .generator import DecoderLayer, Generator


@dataclass
class _Cache:
    """What one attention sublayer attends to. Both are (B, heads, entries, d / heads)."""

    keys: Tensor
    values: Tensor


@dataclass
class _CachedLayer:
    layer: DecoderLayer
    history: _Cache  # for self-attention, with room for every beam at every position
    memories: list[_Cache]  # for each cross-attention


class Stepper:
    """Implements `decoding.steps.Steps` for a `Generator`."""

    def __init__(self, generator: Generator, context: Context, beams: int) -> None:
        start = context.start
        self.generator = generator
        self.length = generator.positions.table.num_embeddings
        self.positions = torch.arange(self.length, device=start.device)
        self.position = 0
        self.inputs = start[:, None]  # (B, W, d), where W is 1 until the first piece is chosen

        # The logits are the largest array, so they are written in place.
        self.weight, self.bias = aligned(generator.pieces.weight, generator.bias)
        self.logits = start.new_empty(len(start) * beams, len(self.bias))

        capacity = self.length * beams
        self.filled = 0  # the entries of each history that are in use
        self.layers = []
        for layer in generator.layers:
            self.layers.append(_cached_layer(cast(DecoderLayer, layer), context=context, capacity=capacity))

        # These masks are added to attention scores: 0 at what can be seen, and minus infinity elsewhere.
        self.ancestry = start.new_full((len(start), 1, capacity), -torch.inf)  # (B, W, entries)
        self.memory_masks = []  # each (B, 1, 1, T)
        for memory in context.memories:
            is_padding = ~memory.layout.mask
            mask = start.new_zeros(is_padding.shape).masked_fill_(is_padding, -torch.inf)
            self.memory_masks.append(mask[:, None, None])

    def log_probabilities(self) -> Tensor:
        """Return (B, W, V) for the next piece. The next call overwrites the tensor."""
        states = self.states()
        context_count, beam_count, _ = states.shape
        logits = self.logits[: context_count * beam_count]
        torch.addmm(self.bias, states.flatten(0, 1), self.weight.T, out=logits)
        torch.log_softmax(logits, dim=1, out=logits)
        return logits.unflatten(0, (context_count, beam_count))[:, :, : len(self.generator.bias)]

    def states(self) -> Tensor:
        """Run the decoder at the next position, and return its output, (B, W, d). Call it once for each position."""
        rows = self.generator.positions(self.inputs, self.positions[self.position])
        new_entries = slice(self.filled, self.filled + rows.shape[1])
        self.ancestry[:, :, new_entries].diagonal(dim1=1, dim2=2).zero_()  # each beam sees its own new entry
        for cached in self.layers:
            rows = self._attend_to_history(rows, cached.layer.self_attention, cached.history, new_entries=new_entries)
            rows = self._attend_to_memories(rows, cached)
            rows = cached.layer.feed_forward(rows)
        self.position += 1
        self.filled = new_entries.stop
        return rows

    def _attend_to_history(self, rows: Tensor, attention: SelfAttention, history: _Cache, new_entries: slice) -> Tensor:
        """Store the rows' keys and values, and let each beam attend to its own and its ancestors'."""
        query, key, value = split_heads(attention.query_key_value(rows), heads=attention.heads, parts=3)
        history.keys[:, :, new_entries] = key
        history.values[:, :, new_entries] = value
        end = new_entries.stop
        attended = _attend(
            query,
            keys=history.keys[:, :, :end],
            values=history.values[:, :, :end],
            mask=self.ancestry[:, None, :, :end],
        )
        return attention.finish(rows, attended)

    def _attend_to_memories(self, rows: Tensor, cached: _CachedLayer) -> Tensor:
        attentions = cast(list[CrossAttention], cached.layer.cross_attentions)
        for attention, memory, mask in zip(attentions, cached.memories, self.memory_masks, strict=True):
            (query,) = split_heads(attention.query(rows), heads=attention.heads, parts=1)
            attended = _attend(query, keys=memory.keys, values=memory.values, mask=mask)
            rows = attention.finish(rows, attended)
        return rows

    def advance(self, parents: Tensor, pieces: Tensor) -> None:
        """Make beam w of context b continue the old beam `parents[b, w]` with the piece `pieces[b, w]`."""
        capacity = self.ancestry.shape[2]
        self.ancestry = self.ancestry.gather(1, parents[:, :, None].expand(-1, -1, capacity))
        self.inputs = self.generator.pieces(pieces)

    def keep(self, running: Tensor) -> Tensor:
        """Drop the contexts where `running` is False, and return the old index of each one left.

        The last contexts move into the gaps, so that little is copied.
        """
        count = int(running.sum())
        gaps = (~running[:count]).nonzero()[:, 0]
        movers = count + running[count:].nonzero()[:, 0]

        def compact(tensor: Tensor) -> Tensor:
            tensor.index_copy_(0, gaps, tensor.index_select(0, movers))
            return tensor[:count]

        self.inputs = compact(self.inputs)
        self.ancestry = compact(self.ancestry)
        self.memory_masks = [compact(mask) for mask in self.memory_masks]
        for cached in self.layers:
            for memory in cached.memories:
                memory.keys = compact(memory.keys)
                memory.values = compact(memory.values)
            # Only the filled part of a history needs to move.
            history = cached.history
            compact(history.keys[:, :, : self.filled])
            compact(history.values[:, :, : self.filled])
            history.keys = history.keys[:count]
            history.values = history.values[:count]
        return compact(torch.arange(len(running), device=running.device))


def _cached_layer(layer: DecoderLayer, context: Context, capacity: int) -> _CachedLayer:
    """Return the layer with an empty history of `capacity` entries, and with its memories' keys and values."""
    context_count, width = context.start.shape
    heads = layer.self_attention.heads
    shape = (context_count, heads, capacity, width // heads)
    history = _Cache(keys=context.start.new_empty(shape), values=context.start.new_empty(shape))

    memories = []
    for attention, memory in zip(layer.cross_attentions, context.memories, strict=True):
        keys, values = cast(CrossAttention, attention).keys_and_values(memory)
        memories.append(_Cache(keys=keys.contiguous(), values=values.contiguous()))
    return _CachedLayer(layer=layer, history=history, memories=memories)


def _attend(query: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> Tensor:
    """Return the attended values with their heads joined, (B, W, d), for a query (B, heads, W, d / heads)."""
    attended = scaled_dot_product_attention(query, keys, values, attn_mask=mask)
    return attended.transpose(1, 2).flatten(2)
