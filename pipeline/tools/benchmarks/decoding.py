"""`decode`: beam search with one trained Transformer in our decoder, in Hugging Face's and in CTranslate2."""

from collections.abc import Callable, Sequence
from functools import partial

import torch

from model.algebra import System
from model.networks.settings import SearchSettings
from model.systems.neural import NeuralWriter
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.bart_peer import BartPeer
from pipeline.tools.benchmarks.corpus import corpus_without_pool
from pipeline.tools.benchmarks.ctranslate2_peer import CTranslate2Peer
from pipeline.tools.benchmarks.peers import PeerWeights
from pipeline.tools.benchmarks.timing import count_equal, median_seconds, ratio
from pipeline.tools.benchmarks.training import trained_transformer

REPEATS = 5
BEAM = 4
_PEER_BATCH_SIZES = (25, 50, 100, 200)


def benchmark(device: torch.device) -> Row:
    corpus = corpus_without_pool()
    systems = [system for system, _ in corpus.validation]
    writer = trained_transformer(corpus, device)
    weights = PeerWeights(writer, sources=[corpus.codec.encode_equations(system) for system in systems])
    bart = BartPeer(weights)
    ctranslate2 = CTranslate2Peer(weights)
    texts: dict[str, list[str]] = {}

    def run_ours() -> None:
        texts["ours"] = decode_with_ours(writer, systems)

    def run_bart(batch_size: int) -> None:
        texts["peer"] = bart.decode(systems, beam=BEAM, batch_size=batch_size)

    def run_ctranslate2(batch_size: int) -> None:
        texts["ctranslate2"] = ctranslate2.decode(systems, beam=BEAM, batch_size=batch_size)

    contenders = {
        "ours": run_ours,
        "peer": _with_best_batch_size("peer", run_bart),
        "ctranslate2": _with_best_batch_size("ctranslate2", run_ctranslate2),
    }
    seconds = median_seconds(contenders, repeats=REPEATS)
    return {
        "ratio": ratio(seconds["peer"], seconds["ours"]),
        "ctranslate2_ratio": ratio(seconds["ctranslate2"], seconds["ours"]),
        "seconds": seconds,
        "equations": len(systems),
        "mean_words": round(sum(len(text.split()) for text in texts["ours"]) / len(systems), 1),
        "same_texts": {
            "peer": count_equal(texts["ours"], texts["peer"]),
            "ctranslate2": count_equal(texts["ours"], texts["ctranslate2"]),
        },
    }


def decode_with_ours(writer: NeuralWriter, systems: Sequence[System]) -> list[str]:
    """Write each system's best text, with no length reward, since the peers have none."""
    search = SearchSettings(beam=BEAM, length_reward=0)
    return [candidates[0].text for candidates in writer.write_candidates(systems, search)]


def _with_best_batch_size(name: str, run: Callable[[int], None]) -> Callable[[], None]:
    """Time a peer once with each batch size, and return it with the fastest."""
    trials = {}
    for batch_size in _PEER_BATCH_SIZES:
        trials[f"{name} by {batch_size}"] = partial(run, batch_size)
    seconds = median_seconds(trials, repeats=1)
    fastest = min(seconds, key=lambda trial: seconds[trial])
    return trials[fastest]
