"""Our Transformer baseline's weights in Hugging Face's BART and in CTranslate2, so that all run the same model."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import BartConfig, BartForConditionalGeneration

from model.networks.baselines.transformer import Transformer
from model.systems.neural import NeuralWriter
from model.text.codec import END, UNKNOWN
from model.text.equation_pieces import MAX_SYMBOLS

Symbol = tuple[int, ...]
_POSITION_OFFSET = 2  # BART leaves the first rows of its position tables unused


class Peers:
    """The peers embed one id for each symbol, so each (piece, type, class) in `symbols` gets a row of its own.

    The start embedding is a further, last piece, which is never predicted.
    """

    def __init__(self, writer: NeuralWriter, symbols: set[Symbol]) -> None:
        assert isinstance(writer.network, Transformer)
        self.writer, self.network = writer, writer.network
        self.symbol_ids = {symbol: index for index, symbol in enumerate(sorted(symbols))}
        self.start = len(writer.codec.text_vocabulary)

    def _tables(self) -> tuple[Tensor, Tensor, Tensor]:
        encoder, generator = self.network.equation_encoder, self.network.generator
        piece, kind, size = torch.tensor(list(self.symbol_ids), device=self.writer.device).unbind(1)
        source = encoder.pieces(piece) + encoder.types(kind) + encoder.number_classes(size)
        bias = torch.cat([generator.bias, generator.bias.new_full((1,), -1e4)])
        return source, torch.cat([generator.pieces.weight, self.network.start.weight]), bias

    @torch.no_grad()
    def bart(self) -> Any:
        settings = self.writer.settings
        sides = {"layers": settings.layers, "attention_heads": settings.heads, "ffn_dim": settings.feed_forward}
        config = BartConfig(
            vocab_size=self.start + 1,
            d_model=settings.width,
            max_position_embeddings=max(MAX_SYMBOLS, self.writer.text_length),
            activation_function="relu",
            dropout=settings.dropout,
            pad_token_id=UNKNOWN,
            bos_token_id=self.start,
            decoder_start_token_id=self.start,
            eos_token_id=END,
            forced_eos_token_id=END,
            **{f"{side}_{key}": value for side in ("encoder", "decoder") for key, value in sides.items()},
        )
        bart = BartForConditionalGeneration(config).to(self.writer.device)
        source, target, bias = self._tables()
        bart.model.encoder.embed_tokens = nn.Embedding.from_pretrained(source.clone(), freeze=False)
        bart.model.shared.weight.copy_(target)
        bart.final_logits_bias.copy_(bias)
        encoder, generator = self.network.equation_encoder.encoder, self.network.generator
        for ours, theirs in ((encoder.positions, bart.model.encoder), (generator.positions, bart.model.decoder)):
            theirs.embed_positions.weight[_POSITION_OFFSET:][: len(ours.table.weight)] = ours.table.weight
            theirs.layernorm_embedding.load_state_dict(ours.norm.state_dict())
        for (attention, cross, feed_forward), layer in zip(
            self._layers(), [*bart.model.encoder.layers, *bart.model.decoder.layers], strict=True
        ):
            pairs = [(feed_forward.hidden, layer.fc1), (feed_forward.output, layer.fc2)]
            pairs += [(feed_forward.norm, layer.final_layer_norm), (attention.norm, layer.self_attn_layer_norm)]
            pairs += [(attention.output, layer.self_attn.out_proj)]
            _split(attention.query_key_value, layer.self_attn.q_proj, layer.self_attn.k_proj, layer.self_attn.v_proj)
            if cross:
                pairs += [(cross.query, layer.encoder_attn.q_proj), (cross.output, layer.encoder_attn.out_proj)]
                pairs += [(cross.norm, layer.encoder_attn_layer_norm)]
                _split(cross.key_value, layer.encoder_attn.k_proj, layer.encoder_attn.v_proj)
            for our_part, their_part in pairs:
                their_part.load_state_dict(our_part.state_dict())
        return bart

    def _layers(self) -> list[tuple[Any, Any, Any]]:
        encoder = self.network.equation_encoder.encoder
        decoder: Any = self.network.generator.layers
        layers: list[tuple[Any, Any, Any]]
        layers = [(first, None, last) for first, last in zip(encoder.attentions, encoder.feed_forwards, strict=True)]
        return layers + [(layer.self_attention, layer.cross_attentions[0], layer.feed_forward) for layer in decoder]

    @torch.no_grad()
    def ctranslate2(self, folder: Path) -> Any:
        import ctranslate2  # it brings its own OpenMP runtime, so it is loaded only when needed

        settings = self.writer.settings
        spec = ctranslate2.specs.TransformerSpec.from_config(
            settings.layers, settings.heads, pre_norm=False, layernorm_embedding=True
        )
        source, target, bias = self._tables()
        spec.encoder.embeddings[0].weight, spec.decoder.embeddings.weight = source.cpu(), target.cpu()
        spec.decoder.projection.weight, spec.decoder.projection.bias = target.cpu(), bias.cpu()
        positions = (self.network.equation_encoder.encoder.positions, self.network.generator.positions)
        for ours, side in zip(positions, (spec.encoder, spec.decoder), strict=True):
            side.scale_embeddings = False
            side.position_encodings.encodings = ours.table.weight.detach().cpu()
            _describe(ours.norm, side.layernorm_embedding)
        for (attention, cross, feed_forward), layer in zip(
            self._layers(), [*spec.encoder.layer, *spec.decoder.layer], strict=True
        ):
            parts = [attention.query_key_value, attention.output, attention.norm]
            slots = [*layer.self_attention.linear, layer.self_attention.layer_norm]
            parts += [feed_forward.hidden, feed_forward.output, feed_forward.norm]
            slots += [layer.ffn.linear_0, layer.ffn.linear_1, layer.ffn.layer_norm]
            if cross:
                parts += [cross.query, cross.key_value, cross.output, cross.norm]
                slots += [*layer.attention.linear, layer.attention.layer_norm]
            for part, slot in zip(parts, slots, strict=True):
                _describe(part, slot)
        spec.register_source_vocabulary([*map(str, range(len(source)))])
        spec.register_target_vocabulary([*map(str, range(len(target)))])
        spec.config.unk_token, spec.config.eos_token = str(UNKNOWN), str(END)
        spec.config.bos_token = spec.config.decoder_start_token = str(self.start)
        spec.config.layer_norm_epsilon = positions[0].norm.eps
        spec.validate()
        spec.optimize()
        spec.save(str(folder))
        threads = torch.get_num_threads()
        translator = ctranslate2.Translator(
            str(folder), self.writer.device.type, intra_threads=1, inter_threads=threads
        )
        torch.set_num_threads(threads)  # CTranslate2 has just changed OpenMP's count, which torch shares
        return translator


def _split(fused: nn.Linear, *parts: nn.Linear) -> None:
    for part, weight, bias in zip(parts, fused.weight.chunk(len(parts)), fused.bias.chunk(len(parts)), strict=True):
        part.load_state_dict({"weight": weight, "bias": bias})


def _describe(part: Any, slot: Any) -> None:
    names = ("gamma", "beta") if isinstance(part, nn.LayerNorm) else ("weight", "bias")
    for name, weight in zip(names, (part.weight, part.bias), strict=True):
        setattr(slot, name, weight.detach().cpu())
