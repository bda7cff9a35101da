"""BERT's encoder (Devlin et al. 2019), which takes the weights of a pretrained one such as MiniLM."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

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
    decoder_heads: int = 8
    decoder_layers: int = 3
    dropout: float = 0.1


class TextEncoder(nn.Module):
    def __init__(self, sizes: ReaderSizes) -> None:
        super().__init__()
        self.pieces = nn.Embedding(sizes.vocabulary, sizes.width)
        self.positions = nn.Embedding(MAX_TEXT_PIECES, sizes.width)
        self.echoes = nn.Embedding(len(Echo), sizes.width)  # in the place of BERT's segments
        self.norm = nn.LayerNorm(sizes.width, eps=_NORM_EPSILON)
        self.dropout = nn.Dropout(sizes.dropout)
        self.layers = nn.ModuleList()
        for _ in range(sizes.layers):
            layer = nn.TransformerEncoderLayer(
                d_model=sizes.width,
                nhead=sizes.heads,
                dim_feedforward=sizes.feed_forward,
                dropout=sizes.dropout,
                activation="gelu",
                layer_norm_eps=_NORM_EPSILON,
                batch_first=True,
            )
            self.layers.append(layer)

    def forward(self, pieces: Tensor, echoes: Tensor, is_padding: Tensor) -> Tensor:
        """Return a state for each piece, (B, T, width). The inputs are (B, T)."""
        positions = torch.arange(pieces.shape[1], device=pieces.device)
        states = self.pieces(pieces) + self.positions(positions) + self.echoes(echoes)
        states = self.dropout(self.norm(states))
        for layer in self.layers:
            states = layer(states, src_key_padding_mask=is_padding)
        return states
