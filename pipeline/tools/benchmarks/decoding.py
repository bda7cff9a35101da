"""`decode`: beam search with one trained Transformer in our decoder, in Hugging Face's and in CTranslate2."""

import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence

from model.algebra import System
from model.networks.settings import SearchSettings
from model.systems.neural import NeuralWriter
from model.text.codec import END
from model.text.slots import slots_of
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.peers import Peers
from pipeline.tools.benchmarks.timing import median_seconds, ratio

BEAM = 4
_PEER_BATCH_SIZES = (25, 50, 100, 200)  # each peer is given its best


def benchmark_decoding(writer: NeuralWriter, systems: Sequence[System], repeats: int) -> Row:
    peers = Peers(writer, {symbol for system in systems for symbol in writer.codec.encode_equations(system)})
    texts: dict[str, list[str]] = {}

    def timed(name: str, decode: Any, *arguments: Any) -> None:
        texts[name] = decode(*arguments)

    with tempfile.TemporaryDirectory() as scratch:
        bart, translator = peers.bart().eval(), peers.ctranslate2(Path(scratch))
    contenders = {"ours": partial(timed, "ours", with_ours, writer, systems)}
    for name, decode, model in (("peer", with_bart, bart), ("ctranslate2", with_ctranslate2, translator)):
        trials = {
            f"{name} by {size}": partial(timed, name, decode, model, peers, systems, size) for size in _PEER_BATCH_SIZES
        }
        once = median_seconds(trials, 1)
        contenders[name] = trials[min(once, key=once.__getitem__)]
    seconds = median_seconds(contenders, repeats)
    return {
        "ratio": ratio(seconds["peer"], seconds["ours"]),
        "ctranslate2_ratio": ratio(seconds["ctranslate2"], seconds["ours"]),
        "seconds": seconds,
        "equations": len(systems),
        "same_texts": {
            name: sum(a == b for a, b in zip(texts["ours"], texts[name], strict=True))
            for name in ("peer", "ctranslate2")
        },
    }


def with_ours(writer: NeuralWriter, systems: Sequence[System]) -> list[str]:
    return [
        best.text for best, *_ in writer.write(systems, SearchSettings(BEAM, length_reward=0))
    ]  # the peers have none


@torch.inference_mode()
def with_bart(bart: Any, peers: Peers, systems: Sequence[System], batch_size: int) -> list[str]:
    codec, texts = peers.writer.codec, [""] * len(systems)
    sources = _sources(peers, systems)
    for batch in torch.tensor([len(source) for source in sources]).argsort().split(batch_size):
        source = pad_sequence([torch.tensor(sources[index]) for index in batch], True, -1).to(bart.device)
        forbidden = torch.tensor([codec.forbidden(slots_of(systems[index])) for index in batch], device=bart.device)
        written = bart.generate(
            source.clamp(min=0),
            attention_mask=source >= 0,
            num_beams=BEAM,
            min_new_tokens=1,
            max_new_tokens=peers.writer.text_length,
            logits_processor=[partial(_forbid, forbidden.repeat_interleave(BEAM, 0))],
        )
        for index, pieces in zip(batch, written[:, 1:].tolist(), strict=True):
            texts[index] = codec.decode(pieces[: pieces.index(END)], slots_of(systems[index]))
    return texts


def with_ctranslate2(translator: Any, peers: Peers, systems: Sequence[System], batch_size: int) -> list[str]:
    """It can't forbid pieces for one equation alone, so slots that the equation lacks are dropped afterwards."""
    codec, texts = peers.writer.codec, []
    results = translator.translate_batch(
        [[*map(str, source)] for source in _sources(peers, systems)],
        beam_size=BEAM,
        max_batch_size=batch_size,
        max_decoding_length=peers.writer.text_length,
        disable_unk=True,
    )
    for system, result in zip(systems, results, strict=True):
        slots = slots_of(system)
        lacking = {piece for piece, is_forbidden in enumerate(codec.forbidden(slots)) if is_forbidden}
        texts.append(codec.decode([piece for piece in map(int, result.hypotheses[0]) if piece not in lacking], slots))
    return texts


def _sources(peers: Peers, systems: Sequence[System]) -> list[list[int]]:
    return [[peers.symbol_ids[symbol] for symbol in peers.writer.codec.encode_equations(system)] for system in systems]


def _forbid(forbidden: torch.Tensor, input_ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
    scores[:, : forbidden.shape[1]].masked_fill_(forbidden, -torch.inf)
    return scores
