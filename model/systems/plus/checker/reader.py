"""The network that turns a text back into equations."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, gelu

from ....networks.batches import Context
from ....networks.disk.generator import Generator
from ....networks.disk.stepper import Stepper
from ....networks.layers import Encoder, embedding
from ....networks.layout import Packed
from ....networks.settings import Sizes
from ....text.codec import END
from ..settings import PlusConfig
from .reader_input import ECHOES, MAX_WORDS
from .readings import MAX_PIECES, PIECES

_NEIGHBOURS = (-2, -1, 1, 2)
_NEGLIGIBLE = 0.01


class Reader(nn.Module):
    def __init__(self, config: PlusConfig, vocabulary: int) -> None:
        super().__init__()
        settings = config.network(layers=2)
        self.words = embedding(vocabulary, settings.width)
        self.echoes = embedding(ECHOES, settings.width)
        self.neighbours = nn.Linear(len(_NEIGHBOURS) * settings.width, settings.width)
        self.encoder = Encoder(settings, config.plus.reader_layers, MAX_WORDS)
        self.start = embedding(1, settings.width)
        self.generator = Generator(settings, Sizes(0, len(PIECES), MAX_PIECES), memories=1)

    def context(self, reader_inputs: Packed) -> Context:
        """Each word starts out knowing its neighbours: word order is otherwise slow to learn from little text."""
        layout, (word, echo, pointer) = reader_inputs.layout, reader_inputs.rows.unbind(1)
        rows = self.words(word) + self.echoes(echo) + self.generator.pieces(pointer)
        beside = [
            rows.roll(step, 0) * (layout.position.roll(step) == layout.position - step)[:, None] for step in _NEIGHBOURS
        ]
        encoded = self.encoder(reader_inputs.with_rows(rows + gelu(self.neighbours(torch.cat(beside, 1)))))
        return Context(self.start.weight.expand(len(layout.mask), -1), (encoded,))

    def forward(self, reader_inputs: Packed, readings: Packed, is_wrong: Tensor) -> Tensor:
        """The summed loss. A reading marked wrong is made unlikely instead (Welleck et al. 2020)."""
        logits = self.generator(self.generator.embed(readings), self.context(reader_inputs)).float()
        surprise = readings.layout.total(cross_entropy(logits, readings.rows, reduction="none")[:, None])[:, 0]
        return torch.where(is_wrong, -torch.log(1e-4 - torch.expm1(-surprise)), surprise).sum()

    @torch.inference_mode()
    def read(self, reader_inputs: Packed, beam: int) -> list[list[tuple[list[int], float]]]:
        """For each passage, its likeliest readings with their probabilities."""
        stepper = Stepper(self.generator, self.context(reader_inputs), beam)
        count = len(reader_inputs.layout.mask)
        found: list[list[tuple[list[int], float]]] = [[] for _ in range(count)]
        chances = reader_inputs.rows.new_ones(count, 1, dtype=torch.float)
        written = reader_inputs.rows.new_zeros(count, 1, 0)
        for length in range(MAX_PIECES):
            chances, places = (stepper.log_probabilities().exp() * chances[:, :, None]).flatten(1).topk(beam)
            parents, pieces = places // len(PIECES), places % len(PIECES)
            written = torch.cat([written.gather(1, parents[:, :, None].expand(-1, -1, length)), pieces[:, :, None]], 2)
            for reader_input, rank in ((pieces == END) & (chances > _NEGLIGIBLE)).nonzero().tolist():
                found[reader_input].append(
                    (written[reader_input, rank, :-1].tolist(), float(chances[reader_input, rank]))
                )
            chances = chances.masked_fill(pieces == END, 0)
            if chances.max() < _NEGLIGIBLE:
                break
            stepper.advance(parents, pieces)
        return [sorted(readings, key=lambda reading: -reading[1]) for readings in found]
