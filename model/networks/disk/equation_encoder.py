"""The paper's Encoder_E, which the matcher and the generator share."""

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
        self.encoder = Encoder(settings, layers=settings.layers, length=MAX_SYMBOLS)

    def forward(self, equations: Packed) -> Packed:
        """Encode rows of (piece, type, number class) into the paper's C, with rows (N, d)."""
        pieces, types, number_classes = equations.rows.unbind(dim=1)
        embedded = self.pieces(pieces) + self.types(types) + self.number_classes(number_classes)
        return self.encoder(equations.with_rows(embedded))
