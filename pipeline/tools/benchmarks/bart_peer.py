"""Our Transformer as Hugging Face's BART, trained and decoded in that library's usual way."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import BartConfig, BartForConditionalGeneration

from model.algebra import System
from model.common.devices import mixed_precision
from model.text.codec import END, UNKNOWN
from model.text.equation_pieces import MAX_SYMBOLS
from model.text.slots import slots_of
from pipeline.tools.benchmarks.peers import Layer, PeerWeights
from pipeline.training.corpus import Example

_POSITION_OFFSET = 2  # BART leaves the first rows of its position tables unused
_PADDING = -100  # the label that BART's loss ignores
_CLIP_NORM = 1.0


class BartPeer:
    def __init__(self, weights: PeerWeights) -> None:
        self.weights = weights
        self.device = weights.writer.device
        self.bart = BartForConditionalGeneration(_config(weights)).to(self.device)
        _copy_weights(weights, self.bart)

    def train_epoch(self, examples: Sequence[Example], optimizer: torch.optim.Optimizer, batch_size: int) -> None:
        """Run the usual loop: shuffled batches, each padded to its longest member."""
        self.bart.train()
        for members in torch.randperm(len(examples)).split(batch_size):
            sources = []
            texts = []
            for member in members.tolist():
                sources.append([self.weights.symbol_ids[symbol] for symbol in examples[member].equations])
                texts.append(examples[member].text)
            source = self._padded(sources)
            labels = self._padded(texts)
            with mixed_precision(self.device):
                loss = self.bart(source.clamp(min=0), attention_mask=source != _PADDING, labels=labels).loss
            loss.backward()
            nn.utils.clip_grad_norm_(self.bart.parameters(), max_norm=_CLIP_NORM)
            optimizer.step()
            optimizer.zero_grad()

    @torch.inference_mode()
    def decode(self, systems: Sequence[System], beam: int, batch_size: int) -> list[str]:
        """Write each system's best text with `generate`, in batches of similar length."""
        self.bart.eval()
        codec = self.weights.writer.codec
        sources = [self.weights.source_ids(system) for system in systems]
        slots = [slots_of(system) for system in systems]
        by_length = torch.tensor([len(source) for source in sources]).argsort().tolist()

        texts = [""] * len(systems)
        for start in range(0, len(systems), batch_size):
            batch = by_length[start : start + batch_size]
            source = self._padded([sources[index] for index in batch])
            forbidden = torch.tensor([codec.forbidden(slots[index]) for index in batch], device=self.device)
            generated = self.bart.generate(
                source.clamp(min=0),
                attention_mask=source != _PADDING,
                num_beams=beam,
                min_new_tokens=1,
                max_new_tokens=self.weights.writer.text_length,
                logits_processor=[partial(_forbid, forbidden.repeat_interleave(beam, dim=0))],
            )
            after_start = generated[:, 1:].tolist()
            for index, pieces in zip(batch, after_start, strict=True):
                texts[index] = codec.decode(pieces[: pieces.index(END)], slots[index])
        return texts

    def _padded(self, sequences: Sequence[list[int]]) -> Tensor:
        rows = [torch.tensor(sequence) for sequence in sequences]
        return pad_sequence(rows, batch_first=True, padding_value=_PADDING).to(self.device)


def _forbid(forbidden: Tensor, input_ids: Tensor, scores: Tensor) -> Tensor:
    """Rule out pieces, as a logits processor. `forbidden` covers only the first pieces of the vocabulary."""
    scores[:, : forbidden.shape[1]].masked_fill_(forbidden, -torch.inf)
    return scores


def _config(weights: PeerWeights) -> Any:
    settings = weights.writer.settings
    return BartConfig(
        vocab_size=weights.start_id + 1,
        d_model=settings.width,
        encoder_layers=settings.layers,
        decoder_layers=settings.layers,
        encoder_attention_heads=settings.heads,
        decoder_attention_heads=settings.heads,
        encoder_ffn_dim=settings.feed_forward,
        decoder_ffn_dim=settings.feed_forward,
        max_position_embeddings=max(MAX_SYMBOLS, weights.writer.text_length),
        activation_function="relu",
        dropout=settings.dropout,
        pad_token_id=UNKNOWN,
        bos_token_id=weights.start_id,
        decoder_start_token_id=weights.start_id,
        eos_token_id=END,
        forced_eos_token_id=END,
    )


@torch.no_grad()
def _copy_weights(weights: PeerWeights, bart: Any) -> None:
    encoder = bart.model.encoder
    decoder = bart.model.decoder
    encoder.embed_tokens = nn.Embedding.from_pretrained(weights.source_embeddings(), freeze=False)
    bart.model.shared.weight.copy_(weights.target_embeddings())
    bart.final_logits_bias.copy_(weights.output_bias())

    for positions, stack in ((weights.encoder_positions, encoder), (weights.decoder_positions, decoder)):
        table = positions.table.weight
        stack.embed_positions.weight[_POSITION_OFFSET : _POSITION_OFFSET + len(table)] = table
        _copy(positions.norm, stack.layernorm_embedding)
    for ours, theirs in zip(weights.layers(), [*encoder.layers, *decoder.layers], strict=True):
        _copy_layer(ours, theirs)


def _copy_layer(ours: Layer, theirs: Any) -> None:
    attention = theirs.self_attn
    _copy_fused(ours.self_attention.query_key_value, [attention.q_proj, attention.k_proj, attention.v_proj])
    _copy(ours.self_attention.output, attention.out_proj)
    _copy(ours.self_attention.norm, theirs.self_attn_layer_norm)

    if ours.cross_attention is not None:
        attention = theirs.encoder_attn
        _copy(ours.cross_attention.query, attention.q_proj)
        _copy_fused(ours.cross_attention.key_value, [attention.k_proj, attention.v_proj])
        _copy(ours.cross_attention.output, attention.out_proj)
        _copy(ours.cross_attention.norm, theirs.encoder_attn_layer_norm)

    _copy(ours.feed_forward.hidden, theirs.fc1)
    _copy(ours.feed_forward.output, theirs.fc2)
    _copy(ours.feed_forward.norm, theirs.final_layer_norm)


def _copy(source: nn.Module, target: nn.Module) -> None:
    target.load_state_dict(source.state_dict())


def _copy_fused(source: nn.Linear, targets: Sequence[nn.Linear]) -> None:
    """Copy a projection that does the work of several, one after the other along its output."""
    matrices = source.weight.chunk(len(targets))
    biases = source.bias.chunk(len(targets))
    for target, matrix, bias in zip(targets, matrices, biases, strict=True):
        target.load_state_dict({"weight": matrix, "bias": bias})
