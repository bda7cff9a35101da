"""Our Transformer in CTranslate2. Its tokens are strings, so each of our ids is written out in digits."""

import tempfile
from collections.abc import Sequence
from typing import Any

import torch
from torch import nn

from model.algebra import System
from model.text.codec import END, UNKNOWN
from model.text.slots import slots_of
from pipeline.tools.benchmarks.peers import Layer, PeerWeights


class CTranslate2Peer:
    def __init__(self, weights: PeerWeights) -> None:
        import ctranslate2  # it brings its own OpenMP runtime, so it is loaded only when needed

        self.weights = weights
        settings = weights.writer.settings
        spec = ctranslate2.specs.TransformerSpec.from_config(
            num_layers=settings.layers, num_heads=settings.heads, pre_norm=False, layernorm_embedding=True
        )
        _copy_weights(weights, spec)
        _set_vocabularies(weights, spec)
        spec.validate()
        spec.optimize()

        threads = torch.get_num_threads()
        with tempfile.TemporaryDirectory() as folder:
            spec.save(folder)
            self.translator = ctranslate2.Translator(
                folder, device=weights.writer.device.type, intra_threads=1, inter_threads=threads
            )
        torch.set_num_threads(threads)  # CTranslate2 has just changed OpenMP's count, which torch shares

    def decode(self, systems: Sequence[System], beam: int, batch_size: int) -> list[str]:
        """Write each system's best text.

        CTranslate2 can't forbid pieces for one system alone, so slots that the equations lack are dropped afterwards.
        """
        writer = self.weights.writer
        results = self.translator.translate_batch(
            [_as_tokens(self.weights.source_ids(system)) for system in systems],
            beam_size=beam,
            max_batch_size=batch_size,
            max_decoding_length=writer.text_length,
            disable_unk=True,
        )
        texts = []
        for system, result in zip(systems, results, strict=True):
            slots = slots_of(system)
            forbidden = writer.codec.forbidden(slots)  # it covers only the first pieces of the vocabulary
            pieces = []
            for token in result.hypotheses[0]:
                piece = int(token)
                if piece >= len(forbidden) or not forbidden[piece]:
                    pieces.append(piece)
            texts.append(writer.codec.decode(pieces, slots))
        return texts


def _as_tokens(ids: Sequence[int]) -> list[str]:
    return [str(number) for number in ids]


def _set_vocabularies(weights: PeerWeights, spec: Any) -> None:
    spec.register_source_vocabulary(_as_tokens(range(len(weights.symbol_ids))))
    spec.register_target_vocabulary(_as_tokens(range(weights.start_id + 1)))
    spec.config.unk_token = str(UNKNOWN)
    spec.config.eos_token = str(END)
    spec.config.bos_token = str(weights.start_id)
    spec.config.decoder_start_token = str(weights.start_id)


@torch.no_grad()
def _copy_weights(weights: PeerWeights, spec: Any) -> None:
    spec.encoder.embeddings[0].weight = weights.source_embeddings().cpu()
    target_embeddings = weights.target_embeddings().cpu()
    spec.decoder.embeddings.weight = target_embeddings
    spec.decoder.projection.weight = target_embeddings
    spec.decoder.projection.bias = weights.output_bias().cpu()
    spec.config.layer_norm_epsilon = weights.encoder_positions.norm.eps

    for positions, stack in ((weights.encoder_positions, spec.encoder), (weights.decoder_positions, spec.decoder)):
        stack.scale_embeddings = False
        stack.position_encodings.encodings = positions.table.weight.detach().cpu()
        _copy_norm(positions.norm, stack.layernorm_embedding)
    for ours, theirs in zip(weights.layers(), [*spec.encoder.layer, *spec.decoder.layer], strict=True):
        _copy_layer(ours, theirs)


def _copy_layer(ours: Layer, theirs: Any) -> None:
    query_key_value, output = theirs.self_attention.linear
    _copy_linear(ours.self_attention.query_key_value, query_key_value)
    _copy_linear(ours.self_attention.output, output)
    _copy_norm(ours.self_attention.norm, theirs.self_attention.layer_norm)

    if ours.cross_attention is not None:
        query, key_value, output = theirs.attention.linear
        _copy_linear(ours.cross_attention.query, query)
        _copy_linear(ours.cross_attention.key_value, key_value)
        _copy_linear(ours.cross_attention.output, output)
        _copy_norm(ours.cross_attention.norm, theirs.attention.layer_norm)

    _copy_linear(ours.feed_forward.hidden, theirs.ffn.linear_0)
    _copy_linear(ours.feed_forward.output, theirs.ffn.linear_1)
    _copy_norm(ours.feed_forward.norm, theirs.ffn.layer_norm)


def _copy_linear(source: nn.Linear, target: Any) -> None:
    target.weight = source.weight.detach().cpu()
    target.bias = source.bias.detach().cpu()


def _copy_norm(source: nn.LayerNorm, target: Any) -> None:
    target.gamma = source.weight.detach().cpu()
    target.beta = source.bias.detach().cpu()
