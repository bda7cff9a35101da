"""Encoder_E, which the matcher and the generator share."""

from torch import nn

from ...text.equation_pieces import MAX_SYMBOLS, NUMBER_CLASSES, TYPES
from ..layers import Encoder, embedding
from ..layout import Packed
from ..settings import ModelSettings, Sizes


class EquationEncoder(nn.Module):
    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        self.pieces = embedding(sizes.equation_pieces, settings.width)
        self.types = embedding(len(TYPES), settings.width)
        self.number_classes = embedding(NUMBER_CLASSES, settings.width)
        self.encoder = Encoder(settings, settings.layers, MAX_SYMBOLS)

    def forward(self, equations: Packed) -> Packed:
        """Rows of (piece, type, number class) to the paper's C."""
        piece, kind, size = equations.rows.unbind(1)
        return self.encoder(equations.with_rows(self.pieces(piece) + self.types(kind) + self.number_classes(size)))
