"""The network that turns a text back into equations."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, gelu

from ....networks.batches import Context
from ....networks.decoding.beam import extend_texts
from ....networks.disk.generator import Generator
from ....networks.disk.stepper import Stepper
from ....networks.layers import Encoder, embedding
from ....networks.layout import Packed
from ....networks.settings import Sizes
from ....text.codec import END
from ..settings import PlusConfig
from .reader_input import ECHOES, MAX_WORDS
from .readings import MAX_PIECES, PIECES

_DECODER_LAYERS = 2
_NEIGHBOUR_SHIFTS = (-2, -1, 1, 2)
_MIN_PROBABILITY = 0.01  # a less likely reading is dropped
_LOG_MARGIN = 1e-4  # keeps the loss finite when the reader is certain of a wrong reading


class LikelyReading(NamedTuple):
    pieces: list[int]  # without the end mark
    probability: float


class Reader(nn.Module):
    """A Transformer from a text's words to the pieces of a reading."""

    def __init__(self, config: PlusConfig, vocabulary: int) -> None:
        super().__init__()
        settings = config.network(layers=_DECODER_LAYERS)
        self.words = embedding(vocabulary, settings.width)
        self.echoes = embedding(ECHOES, settings.width)
        self.neighbours = nn.Linear(len(_NEIGHBOUR_SHIFTS) * settings.width, settings.width)
        self.encoder = Encoder(settings, layers=config.plus.reader_layers, length=MAX_WORDS)
        self.start = embedding(1, settings.width)
        sizes = Sizes(equation_pieces=0, text_pieces=len(PIECES), text_length=MAX_PIECES)
        self.generator = Generator(settings, sizes, memories=1)

    def context(self, reader_inputs: Packed) -> Context:
        """Encode texts whose rows are (word, echo, pointer), as `ReaderCodec.encode` gives them.

        Each word starts out knowing its neighbours, because word order is otherwise slow to learn from little text.
        """
        layout = reader_inputs.layout
        words, echoes, pointers = reader_inputs.rows.unbind(dim=1)
        rows = self.words(words) + self.echoes(echoes) + self.generator.pieces(pointers)
        neighbours = []
        for shift in _NEIGHBOUR_SHIFTS:
            is_same_text = layout.position.roll(shift) == layout.position - shift
            neighbours.append(rows.roll(shifts=shift, dims=0) * is_same_text[:, None])
        rows = rows + gelu(self.neighbours(torch.cat(neighbours, dim=1)))
        encoded = self.encoder(reader_inputs.with_rows(rows))
        return Context(start=self.start.weight.expand(layout.batch_size, -1), memories=(encoded,))

    def forward(self, reader_inputs: Packed, readings: Packed, is_wrong: Tensor) -> Tensor:
        """Return the loss of these readings, summed over the batch.

        A reading of probability p has the loss -log(p). Where `is_wrong`, (B,), is True, the loss is -log(1 - p), which
        makes the reading unlikely (Welleck et al. 2020).
        """
        embedded = self.generator.embed(readings)
        logits = self.generator(embedded, self.context(reader_inputs)).float()
        piece_losses = cross_entropy(logits, readings.rows, reduction="none")
        losses_if_right = readings.layout.total(piece_losses[:, None])[:, 0]
        losses_if_wrong = -torch.log(_LOG_MARGIN - torch.expm1(-losses_if_right))
        return torch.where(is_wrong, losses_if_wrong, losses_if_right).sum()

    @torch.inference_mode()
    def read(self, reader_inputs: Packed, beam: int) -> list[list[LikelyReading]]:
        """Return the likely readings of each text, likeliest first, by a beam search that keeps all that end."""
        stepper = Stepper(self.generator, context=self.context(reader_inputs), beams=beam)
        text_count = reader_inputs.layout.batch_size
        finished: list[list[LikelyReading]] = [[] for _ in range(text_count)]
        probabilities = reader_inputs.rows.new_ones(text_count, 1, dtype=torch.float)  # (B, W)
        written = reader_inputs.rows.new_zeros(text_count, 1, 0)  # (B, W, pieces so far)
        for _ in range(MAX_PIECES):
            of_continuations = stepper.log_probabilities().exp() * probabilities[:, :, None]
            probabilities, cells = of_continuations.flatten(1).topk(beam)
            parents = cells // len(PIECES)
            pieces = cells % len(PIECES)
            written = extend_texts(written, parents=parents, pieces=pieces)

            has_ended = pieces == END
            for text, rank in (has_ended & (probabilities > _MIN_PROBABILITY)).nonzero().tolist():
                reading = written[text, rank, :-1].tolist()
                finished[text].append(LikelyReading(reading, float(probabilities[text, rank])))
            probabilities = probabilities.masked_fill(has_ended, 0)
            if probabilities.max() < _MIN_PROBABILITY:
                break
            stepper.advance(parents, pieces)

        for readings in finished:
            readings.sort(key=lambda reading: -reading.probability)
        return finished
