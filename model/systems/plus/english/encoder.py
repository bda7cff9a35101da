"""BERT's encoder (Devlin et al. 2019) in our own layers. It takes the weights of a pretrained one, such as MiniLM."""

from dataclasses import dataclass

from torch import Tensor, nn
from torch.nn.functional import gelu

from ....networks.layers import FeedForward, Positions, SelfAttention
from ....networks.layout import Layout
from ....networks.settings import ModelSettings
from .reader_text import MAX_TEXT_PIECES, Echo

_NORM_EPSILON = 1e-12


@dataclass(frozen=True)
class ReaderSizes:
    vocabulary: int
    width: int
    heads: int
    feed_forward: int
    layers: int
    decoder_width: int = 256
    decoder_heads: int = 4
    decoder_layers: int = 2
    dropout: float = 0.1


class TextEncoder(nn.Module):
    def __init__(self, sizes: ReaderSizes) -> None:
        super().__init__()
        settings = ModelSettings(
            width=sizes.width, heads=sizes.heads, feed_forward=sizes.feed_forward, dropout=sizes.dropout
        )
        self.pieces = nn.Embedding(sizes.vocabulary, sizes.width)
        self.echoes = nn.Embedding(len(Echo), sizes.width)  # in the place of BERT's segments
        self.positions = Positions(settings, length=MAX_TEXT_PIECES)
        self.attentions = nn.ModuleList(SelfAttention(settings) for _ in range(sizes.layers))
        self.feed_forwards = nn.ModuleList(FeedForward(settings) for _ in range(sizes.layers))
        for module in self.modules():
            if isinstance(module, FeedForward):
                module.activation = gelu
            elif isinstance(module, nn.LayerNorm):
                module.eps = _NORM_EPSILON

    def forward(self, pieces: Tensor, echoes: Tensor, layout: Layout) -> Tensor:
        """Return a state for each piece, (N, width). The inputs are (N,)."""
        rows = self.positions(self.pieces(pieces) + self.echoes(echoes), layout.position)
        for attention, feed_forward in zip(self.attentions, self.feed_forwards, strict=True):
            rows = feed_forward(attention(rows, layout, causal=False))
        return rows
