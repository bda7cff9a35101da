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
from .recurrent_decoder import RecurrentDecoder
from .recurrent_encoder import RecurrentEncoder
from .recurrent_stepper import RecurrentStepper


class SymbolEmbedding(nn.Module):
    """Embeds a symbol of the equations as the sum of its piece, its type and its number class."""

    def __init__(self, width: int, pieces: int) -> None:
        super().__init__()
        self.tables = nn.ModuleList()
        for count in (pieces, len(TYPES), NUMBER_CLASSES):
            self.tables.append(embedding(count, width))

    def forward(self, equations: Packed) -> Packed:
        """Turn rows that begin with (piece, type, number class) into rows (N, width)."""
        embeddings = []
        for column, table in enumerate(self.tables):
            embeddings.append(table(equations.rows[:, column]))
        return equations.with_rows(torch.stack(embeddings).sum(dim=0))


class CopyingNetwork(Network):
    """A network with the recurrent decoder. A subclass brings the encoder, by implementing `encode`."""

    copies: Tensor  # (equation pieces, forms) the text piece that says each equation piece in each form

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        self.symbols = SymbolEmbedding(settings.width, sizes.equation_pieces)
        self.decoder = RecurrentDecoder(
            settings, vocabulary=sizes.text_pieces, length=sizes.text_length, forms=len(FORMS)
        )
        self.register_buffer("copies", torch.tensor(sizes.copies), persistent=False)

    def encode(self, equations: Packed) -> tuple[Tensor, Packed]:
        """Return a summary of each system, (B, d), and a row for each symbol, (N, d)."""
        raise NotImplementedError

    def context(self, equations: Packed) -> Context:
        """Return what the decoder needs. The second memory is not attended to: it holds each symbol's copies."""
        summary, memory = self.encode(equations)
        pieces = equations.rows[:, 0]
        copies = equations.with_rows(self.copies[pieces])
        return Context(start=summary, memories=(memory, copies))

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        scored = self.decoder(batch.text, self.context(batch.equations))
        return Losses({"generation": scored.loss(smoothing)})

    def plan(self, equations: Packed, pool: EncodedPool | None) -> Plans:
        return Plans.without_priors(self.context(equations))

    def stepper(self, context: Context, beams: int) -> RecurrentStepper:
        return RecurrentStepper(self.decoder, context)


class Seq2seq(CopyingNetwork):
    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__(settings, sizes)
        self.encoder = RecurrentEncoder(settings)

    def encode(self, equations: Packed) -> tuple[Tensor, Packed]:
        memory = self.encoder(self.symbols(equations))
        return memory.layout.mean(memory.rows), memory
