"""The English reader's network: one encoder, and a decoder that both writes readings and scores them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from ....common.devices import moved
from ....networks.layers import CrossAttention, FeedForward, Positions, SelfAttention, embedding
from ....networks.layout import Layout, Packed, pack
from ....networks.settings import ModelSettings
from .encoder import ReaderSizes, TextEncoder
from .notation import END, FIRST_POINTER, MAX_SYMBOLS, START, SYMBOLS
from .reader_text import MAX_NUMBERS

_MIN_PROBABILITY = 0.005  # a less likely reading is dropped
_IMPOSSIBLE = -1e4


class LikelyReading(NamedTuple):
    symbols: list[int]  # without the end mark
    probability: float


@dataclass(frozen=True)
class Memory:
    """What the decoder knows of some texts."""

    states: Packed
    numbers: Tensor  # (B, MAX_NUMBERS, width), the mean state of the pieces that state each value
    has_number: Tensor  # (B, MAX_NUMBERS)

    def of_texts(self, indices: Tensor) -> "Memory":
        layout = Layout.masked(self.states.layout.mask[indices])
        states = Packed(layout.unpad(self.states.padded()[indices]), layout)
        return Memory(states, numbers=self.numbers[indices], has_number=self.has_number[indices])


class Judged(NamedTuple):
    """What the decoder makes of given readings."""

    log_probability: Tensor  # (B,) of writing each
    fit: Tensor  # (B,) the logit that it is a right reading of its text


def pack_readings(readings: Sequence[Sequence[int]]) -> Packed:
    return pack([[START, *reading, END] for reading in readings])


class EnglishReader(nn.Module):
    def __init__(self, sizes: ReaderSizes) -> None:
        super().__init__()
        self.sizes = sizes
        width = sizes.decoder_width
        settings = ModelSettings(width=width, heads=sizes.decoder_heads, feed_forward=2 * width, dropout=sizes.dropout)
        self.encoder = TextEncoder(sizes)
        self.bridge = nn.Sequential(nn.Linear(sizes.width, width), nn.LayerNorm(width))
        self.symbols = embedding(FIRST_POINTER + 1, width)
        self.positions = Positions(settings, length=MAX_SYMBOLS + 2)
        self.self_attentions = nn.ModuleList(SelfAttention(settings) for _ in range(sizes.decoder_layers))
        self.cross_attentions = nn.ModuleList(CrossAttention(settings) for _ in range(sizes.decoder_layers))
        self.feed_forwards = nn.ModuleList(FeedForward(settings) for _ in range(sizes.decoder_layers))
        self.fixed_symbols = nn.Linear(width, FIRST_POINTER)
        self.pointer = nn.Linear(width, width)
        self.fit = nn.Linear(width, 1)

    @property
    def device(self) -> torch.device:
        return self.fit.weight.device

    def encode(self, texts: Packed) -> Memory:
        """Encode texts whose rows are `TextPiece`s."""
        pieces, echoes, numbers = texts.rows.unbind(dim=1)
        states = texts.with_rows(self.bridge(self.encoder(pieces, echoes, texts.layout)))
        states_value = texts.layout.pad(_one_hot_number(numbers)).mT  # (B, MAX_NUMBERS, T)
        counts = states_value.sum(dim=2, keepdim=True)
        means = (states_value / counts.clamp(min=1)) @ states.padded()
        return Memory(states=states, numbers=means, has_number=counts[:, :, 0] > 0)

    def forward(self, texts: Packed, readings: Packed, owners: Tensor) -> Judged:
        """Judge R readings. `owners`, (R,), gives the index of each one's text."""
        return self.judge(self.encode(texts).of_texts(owners), readings)

    def judge(self, memory: Memory, readings: Packed) -> Judged:
        """Judge one reading for each text. They come from `pack_readings`."""
        states = self._decode(memory, readings)
        is_last = readings.rows[:, None] == END
        following = readings.rows.roll(-1)[:, None]
        log_probabilities = self._next_symbols(memory, states).gather(1, following)
        return Judged(
            log_probability=readings.layout.total(log_probabilities * ~is_last)[:, 0],
            fit=readings.layout.total(self.fit(states.rows) * is_last)[:, 0],
        )

    def read(self, memory: Memory, beam: int) -> list[LikelyReading]:
        """Return the likely readings of one text, likeliest first, by a beam search that keeps all that end."""
        finished = []
        unfinished = [LikelyReading([], 1.0)]
        while unfinished and len(unfinished[0].symbols) < MAX_SYMBOLS:
            repeated = memory.of_texts(torch.zeros(len(unfinished), dtype=torch.long, device=self.device))
            written = moved(pack([[START, *reading.symbols] for reading in unfinished]), self.device)
            of_next = written.layout.pad(self._next_symbols(repeated, self._decode(repeated, written)))[:, -1].exp()
            so_far = torch.tensor([reading.probability for reading in unfinished], device=self.device)
            probabilities, cells = (of_next * so_far[:, None]).flatten().topk(beam)

            parents = unfinished
            unfinished = []
            for probability, cell in zip(probabilities.tolist(), cells.tolist(), strict=True):
                parent, symbol = divmod(cell, len(SYMBOLS))
                if probability < _MIN_PROBABILITY:
                    break
                if symbol == END:
                    finished.append(LikelyReading(parents[parent].symbols, probability))
                else:
                    unfinished.append(LikelyReading([*parents[parent].symbols, symbol], probability))
        return sorted(finished, key=lambda reading: -reading.probability)

    def _decode(self, memory: Memory, written: Packed) -> Packed:
        """Return the state after each symbol. A pointer enters as its number's state, and not by its index."""
        layout = written.layout
        pointed = layout.unpad(layout.pad(_one_hot_number(written.rows - FIRST_POINTER)) @ memory.numbers)
        rows = self.symbols(written.rows.clamp(max=FIRST_POINTER)) + pointed / self.sizes.decoder_width**0.5
        rows = self.positions(rows, layout.position)
        layers = zip(self.self_attentions, self.cross_attentions, self.feed_forwards, strict=True)
        for self_attention, cross_attention, feed_forward in layers:
            rows = self_attention(rows, layout, causal=True)
            rows = feed_forward(cross_attention(rows, layout, memory.states))
        return written.with_rows(rows)

    def _next_symbols(self, memory: Memory, states: Packed) -> Tensor:
        """Return log probabilities, (N, symbols)."""
        layout = states.layout
        pointers = layout.unpad(layout.pad(self.pointer(states.rows)) @ memory.numbers.mT)
        pointers = pointers / self.sizes.decoder_width**0.5
        pointers = pointers.masked_fill(~layout.spread(memory.has_number), _IMPOSSIBLE)
        return torch.cat([self.fixed_symbols(states.rows), pointers], dim=1).float().log_softmax(dim=1)


def _one_hot_number(indices: Tensor) -> Tensor:
    """Return (N, MAX_NUMBERS), with zeros only for a negative index."""
    return (indices[:, None] == torch.arange(MAX_NUMBERS, device=indices.device)).float()
