"""The English reader's network: one encoder, and a decoder that both writes readings and scores them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from .encoder import ReaderSizes, TextEncoder
from .notation import END, FIRST_POINTER, MAX_SYMBOLS, START, SYMBOLS
from .reader_text import MAX_NUMBERS, NO_NUMBER, TextPiece

_PADDING_PIECE = 0
_MIN_PROBABILITY = 0.005  # a less likely reading is dropped
_IMPOSSIBLE = -1e4


class LikelyReading(NamedTuple):
    symbols: list[int]  # without the end mark
    probability: float


@dataclass(frozen=True)
class Memory:
    """What the decoder knows of some texts."""

    states: Tensor  # (B, T, width)
    is_padding: Tensor  # (B, T)
    numbers: Tensor  # (B, MAX_NUMBERS, width), the mean state of the pieces that state each value
    has_number: Tensor  # (B, MAX_NUMBERS)

    def rows(self, indices: Tensor) -> "Memory":
        return Memory(self.states[indices], self.is_padding[indices], self.numbers[indices], self.has_number[indices])


class Judged(NamedTuple):
    """What the decoder makes of given readings."""

    log_probability: Tensor  # (B,) of writing each
    fit: Tensor  # (B,) the logit that it is a right reading of its text


def padded_texts(texts: Sequence[Sequence[TextPiece]]) -> Tensor:
    """Return (B, T, 3)."""
    padded = np.zeros((len(texts), max(map(len, texts)), len(TextPiece._fields)), dtype=np.int64)
    padded[:] = TextPiece(piece=_PADDING_PIECE, echo=0, number=NO_NUMBER)
    for row, text in enumerate(texts):
        padded[row, : len(text)] = text
    return torch.from_numpy(padded)


def padded_readings(readings: Sequence[Sequence[int]]) -> Tensor:
    """Return (B, S), in which each reading is followed by at least one end mark."""
    padded = np.full((len(readings), max(map(len, readings)) + 1), END, dtype=np.int64)
    for row, reading in enumerate(readings):
        padded[row, : len(reading)] = reading
    return torch.from_numpy(padded)


class EnglishReader(nn.Module):
    def __init__(self, sizes: ReaderSizes) -> None:
        super().__init__()
        self.sizes = sizes
        width = sizes.decoder_width
        self.encoder = TextEncoder(sizes)
        self.bridge = nn.Sequential(nn.Linear(sizes.width, width), nn.LayerNorm(width))
        self.symbols = nn.Embedding(len(SYMBOLS), width)
        self.positions = nn.Embedding(MAX_SYMBOLS + 1, width)
        self.layers = nn.ModuleList()
        for _ in range(sizes.decoder_layers):
            layer = nn.TransformerDecoderLayer(
                d_model=width,
                nhead=sizes.decoder_heads,
                dim_feedforward=3 * width,
                dropout=sizes.dropout,
                activation="gelu",
                batch_first=True,
                norm_first=True,
            )
            self.layers.append(layer)
        self.norm = nn.LayerNorm(width)
        self.fixed_symbols = nn.Linear(width, FIRST_POINTER)
        self.pointer = nn.Linear(width, width)
        self.fit = nn.Linear(width, 1)

    def encode(self, texts: Tensor) -> Memory:
        """Encode the result of `padded_texts`."""
        pieces, echoes, numbers = texts.unbind(dim=2)
        is_padding = pieces == _PADDING_PIECE
        states = self.bridge(self.encoder(pieces, echoes, is_padding))
        states_value = numbers[:, None, :] == torch.arange(MAX_NUMBERS, device=texts.device)[None, :, None]
        counts = states_value.sum(dim=2, keepdim=True)
        means = (states_value / counts.clamp(min=1)) @ states
        return Memory(states=states, is_padding=is_padding, numbers=means, has_number=counts[:, :, 0] > 0)

    def forward(self, texts: Tensor, readings: Tensor, owners: Tensor) -> Judged:
        """Judge readings, (R, S). `owners`, (R,), gives the index of each one's text."""
        return self.judge(self.encode(texts).rows(owners), readings)

    def judge(self, memory: Memory, readings: Tensor) -> Judged:
        """Judge one reading for each text. They come from `padded_readings`."""
        states = self._decode(memory, readings)
        lengths = (readings != END).sum(dim=1)
        log_probabilities = self._next_symbols(memory, states[:, :-1]).gather(2, readings[:, :, None])[:, :, 0]
        is_written = torch.arange(readings.shape[1], device=readings.device) <= lengths[:, None]
        after_the_end = states[torch.arange(len(readings), device=readings.device), lengths + 1]
        return Judged((log_probabilities * is_written).sum(dim=1), fit=self.fit(after_the_end)[:, 0].float())

    def read(self, memory: Memory, beam: int) -> list[LikelyReading]:
        """Return the likely readings of one text, likeliest first, by a beam search that keeps all that end."""
        finished = []
        written = torch.zeros(1, 0, dtype=torch.long, device=memory.states.device)
        probabilities = torch.ones(1, device=written.device)
        while len(written) and written.shape[1] < MAX_SYMBOLS:
            repeated = memory.rows(written.new_zeros(len(written)))
            of_next = self._next_symbols(repeated, self._decode(repeated, written)[:, -1:])[:, 0].exp()
            probabilities, cells = (of_next * probabilities[:, None]).flatten().topk(beam)
            symbols = cells % len(SYMBOLS)
            written = torch.cat([written[cells // len(SYMBOLS)], symbols[:, None]], dim=1)

            is_likely = probabilities > _MIN_PROBABILITY
            for rank in (is_likely & (symbols == END)).nonzero()[:, 0].tolist():
                finished.append(LikelyReading(written[rank, :-1].tolist(), float(probabilities[rank])))
            goes_on = is_likely & (symbols != END)
            written = written[goes_on]
            probabilities = probabilities[goes_on]
        return sorted(finished, key=lambda reading: -reading.probability)

    def _decode(self, memory: Memory, written: Tensor) -> Tensor:
        """Return the states after the start mark and after each symbol, (B, S + 1, width)."""
        symbols = torch.cat([written.new_full((len(written), 1), START), written], dim=1)
        length = symbols.shape[1]
        # A pointer enters as the state of its number. Its index would only tell the order of the text.
        pointers = symbols[:, :, None] - FIRST_POINTER == torch.arange(MAX_NUMBERS, device=symbols.device)
        states = self.symbols(symbols.clamp(max=FIRST_POINTER)) + pointers.to(memory.numbers.dtype) @ memory.numbers
        states = states + self.positions.weight[:length]
        future = nn.Transformer.generate_square_subsequent_mask(length, device=symbols.device)
        for layer in self.layers:
            states = layer(
                states, memory.states, tgt_mask=future, tgt_is_causal=True, memory_key_padding_mask=memory.is_padding
            )
        return self.norm(states)

    def _next_symbols(self, memory: Memory, states: Tensor) -> Tensor:
        """Return log probabilities, (B, S, symbols)."""
        pointers = self.pointer(states) @ memory.numbers.mT / self.sizes.decoder_width**0.5
        pointers = pointers.masked_fill(~memory.has_number[:, None, :], _IMPOSSIBLE)
        return torch.cat([self.fixed_symbols(states), pointers], dim=2).float().log_softmax(dim=2)
