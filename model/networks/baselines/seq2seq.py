"""Seq2seq: a recurrent encoder and decoder, with attention and copying."""

import torch
from torch import Tensor, nn

from ...text.equation_pieces import NUMBER_CLASSES, TYPES
from ...text.slots import FORMS
from ..base import EncodedPool, Losses, Network, Plans
from ..batches import Batch, Context
from ..layers import embedding
from ..layout import Packed
from ..settings import ModelSettings, Sizes
from .recurrent import RecurrentDecoder, RecurrentEncoder, RecurrentStepper


class SymbolEmbedding(nn.Module):
    def __init__(self, width: int, pieces: int) -> None:
        super().__init__()
        self.tables = nn.ModuleList(embedding(count, width) for count in (pieces, len(TYPES), NUMBER_CLASSES))

    def forward(self, equations: Packed) -> Packed:
        """Rows that begin with (piece, type, number class)."""
        parts = [table(equations.rows[:, column]) for column, table in enumerate(self.tables)]
        return equations.with_rows(torch.stack(parts).sum(0))


class CopyingNetwork(Network):
    """The recurrent decoder, over an encoder that a subclass brings."""

    copies: Tensor

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        self.symbols = SymbolEmbedding(settings.width, sizes.equation_pieces)
        self.decoder = RecurrentDecoder(settings, sizes.text_pieces, sizes.text_length, len(FORMS))
        self.register_buffer("copies", torch.tensor(sizes.copies), persistent=False)

    def encode(self, equations: Packed) -> tuple[Tensor, Packed]:
        """A summary of each system, and a row for each symbol."""
        raise NotImplementedError

    def context(self, equations: Packed) -> Context:
        summary, memory = self.encode(equations)
        return Context(summary, (memory, equations.with_rows(self.copies[equations.rows[:, 0]])))

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        return Losses({"generation": self.decoder(batch.text, self.context(batch.equations)).loss(smoothing)})

    def plan(self, equations: Packed, pool: EncodedPool | None) -> Plans:
        context = self.context(equations)
        return Plans(context, context.start.new_zeros(len(context.start)))

    def stepper(self, context: Context, beams: int) -> RecurrentStepper:
        return RecurrentStepper(self.decoder, context)


class Seq2seq(CopyingNetwork):
    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__(settings, sizes)
        self.encoder = RecurrentEncoder(settings)

    def encode(self, equations: Packed) -> tuple[Tensor, Packed]:
        memory = self.encoder(self.symbols(equations))
        return memory.layout.mean(memory.rows), memory
