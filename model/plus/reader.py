"""The network that turns a text back into equations."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, gelu

from ..config import Sizes
from ..decoding.stepper import Stepper
from ..network.batches import Context
from ..network.generator import Generator
from ..network.layers import Encoder, embedding
from ..network.layout import Packed
from ..text.codec import END
from .passage import ECHOES, MAX_WORDS
from .readings import MAX_PIECES, PIECES
from .settings import PlusConfig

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

    def context(self, passages: Packed) -> Context:
        """Each word starts out knowing its neighbours: word order is otherwise slow to learn from little text."""
        layout, (word, echo, pointer) = passages.layout, passages.rows.unbind(1)
        rows = self.words(word) + self.echoes(echo) + self.generator.pieces(pointer)
        beside = [
            rows.roll(step, 0) * (layout.position.roll(step) == layout.position - step)[:, None] for step in _NEIGHBOURS
        ]
        encoded = self.encoder(passages.with_rows(rows + gelu(self.neighbours(torch.cat(beside, 1)))))
        return Context(self.start.weight.expand(len(layout.mask), -1), (encoded,))

    def forward(self, passages: Packed, readings: Packed, is_wrong: Tensor) -> Tensor:
        """The summed loss. A reading marked wrong is made unlikely instead (Welleck et al. 2020)."""
        logits = self.generator(self.generator.embed(readings), self.context(passages)).float()
        surprise = readings.layout.total(cross_entropy(logits, readings.rows, reduction="none")[:, None])[:, 0]
        return torch.where(is_wrong, -torch.log(1e-4 - torch.expm1(-surprise)), surprise).sum()

    @torch.inference_mode()
    def read(self, passages: Packed, beam: int) -> list[list[tuple[list[int], float]]]:
        """For each passage, its likeliest readings with their probabilities."""
        stepper = Stepper(self.generator, self.context(passages), beam)
        count = len(passages.layout.mask)
        found: list[list[tuple[list[int], float]]] = [[] for _ in range(count)]
        chances = passages.rows.new_ones(count, 1, dtype=torch.float)
        written = passages.rows.new_zeros(count, 1, 0)
        for length in range(MAX_PIECES):
            chances, places = (stepper.log_probabilities().exp() * chances[:, :, None]).flatten(1).topk(beam)
            parents, pieces = places // len(PIECES), places % len(PIECES)
            written = torch.cat([written.gather(1, parents[:, :, None].expand(-1, -1, length)), pieces[:, :, None]], 2)
            for passage, rank in ((pieces == END) & (chances > _NEGLIGIBLE)).nonzero().tolist():
                found[passage].append((written[passage, rank, :-1].tolist(), float(chances[passage, rank])))
            chances = chances.masked_fill(pieces == END, 0)
            if chances.max() < _NEGLIGIBLE:
                break
            stepper.advance(parents, pieces)
        return [sorted(readings, key=lambda reading: -reading[1]) for readings in found]
