"""Our Transformer baseline's weights, arranged for other libraries, so that all contenders run the same model."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

import torch
from torch import Tensor

from model.algebra import System
from model.networks.baselines.transformer import Transformer
from model.networks.disk.generator import DecoderLayer
from model.networks.layers import CrossAttention, FeedForward, SelfAttention
from model.systems.neural import NeuralWriter

# A token of the equations: its piece, its type and its number class.
Symbol = tuple[int, ...]

_NEVER_PREDICTED = -1e4  # as a logit's bias


@dataclass(frozen=True)
class Layer:
    self_attention: SelfAttention
    cross_attention: CrossAttention | None  # None in the encoder
    feed_forward: FeedForward


class PeerWeights:
    """The parts of a `transformer` system, in the form that a standard encoder-decoder has.

    We add up three embeddings for a symbol, and the peers look up one, so each symbol of `sources` gets a row of its
    own. Our learned start vector becomes a further, last piece of the text, which is never predicted.
    """

    def __init__(self, writer: NeuralWriter, sources: Iterable[Sequence[Symbol]]) -> None:
        self.writer = writer
        self.network = cast(Transformer, writer.network)
        self.encoder_positions = self.network.equation_encoder.encoder.positions
        self.decoder_positions = self.network.generator.positions
        self.start_id = len(writer.codec.text_vocabulary)

        symbols: set[Symbol] = set()
        for source in sources:
            symbols.update(source)
        self.symbol_ids = {symbol: index for index, symbol in enumerate(sorted(symbols))}

    def source_ids(self, system: System) -> list[int]:
        """Encode equations as the peers read them."""
        return [self.symbol_ids[symbol] for symbol in self.writer.codec.encode_equations(system)]

    def source_embeddings(self) -> Tensor:
        """Return (symbols, d)."""
        encoder = self.network.equation_encoder
        pieces, types, number_classes = torch.tensor(list(self.symbol_ids), device=self.writer.device).unbind(dim=1)
        return encoder.pieces(pieces) + encoder.types(types) + encoder.number_classes(number_classes)

    def target_embeddings(self) -> Tensor:
        """Return (V + 1, d). The same table scores the next piece."""
        return torch.cat([self.network.generator.pieces.weight, self.network.start.weight])

    def output_bias(self) -> Tensor:
        """Return (V + 1,)."""
        bias = self.network.generator.bias
        return torch.cat([bias, bias.new_full((1,), _NEVER_PREDICTED)])

    def layers(self) -> list[Layer]:
        """Return the encoder's layers, and then the decoder's."""
        layers = []
        encoder = self.network.equation_encoder.encoder
        for attention, feed_forward in zip(encoder.attentions, encoder.feed_forwards, strict=True):
            layer = Layer(
                self_attention=cast(SelfAttention, attention),
                cross_attention=None,
                feed_forward=cast(FeedForward, feed_forward),
            )
            layers.append(layer)
        for module in self.network.generator.layers:
            decoder_layer = cast(DecoderLayer, module)
            layer = Layer(
                self_attention=decoder_layer.self_attention,
                cross_attention=cast(CrossAttention, decoder_layer.cross_attentions[0]),
                feed_forward=decoder_layer.feed_forward,
            )
            layers.append(layer)
        return layers
