"""`train`: an epoch of our Transformer, of Hugging Face's BART at the same size, and of DISK."""

from itertools import count

import torch

from model.networks.settings import ModelSettings
from model.systems.neural import NeuralWriter
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.bart_peer import BartPeer
from pipeline.tools.benchmarks.peers import PeerWeights
from pipeline.tools.benchmarks.timing import median_seconds, ratio
from pipeline.training.corpus import Corpus, read_corpus
from pipeline.training.distributed import DistributedContext
from pipeline.training.network_task import NetworkTask
from pipeline.training.settings import TrainSettings
from pipeline.training.trainer import Trainer

REPEATS = 3
_TRANSFORMER = ModelSettings(name="transformer")
_DISK = ModelSettings(name="disk")
_TRAINING = TrainSettings(epochs=6)  # enough for the Transformer of `decode` to write texts of a real length
_PEER_LEARNING_RATE = _TRAINING.learning_rate / 4  # the peer has no warm-up

_OPERATIONS_PER_TERM = 2  # a multiplication and an addition
_PRODUCTS_PER_STEP = 3  # each matrix product of the forward pass has two in the backward pass
_TIMED_PRODUCTS = 10
_GIGA = 1e9


def benchmark(device: torch.device) -> Row:
    corpus = read_corpus(_TRAINING, use_slots=True)
    seconds = _epoch_seconds(corpus, device)
    achieved_rate = _epoch_operations(_TRANSFORMER, corpus) / seconds["ours"]
    possible_rate = _matrix_product_rate(device)
    return {
        "ratio": ratio(seconds["peer"], seconds["ours"]),
        "disk_over_transformer": ratio(seconds["disk"], seconds["ours"]),
        "seconds": seconds,
        "examples": len(corpus.examples),
        "gflops": round(achieved_rate / _GIGA, 1),
        "matrix_product_gflops": round(possible_rate / _GIGA, 1),
        "share_of_matrix_product_rate": round(achieved_rate / possible_rate, 2),
    }


def trained_transformer(corpus: Corpus, device: torch.device) -> NeuralWriter:
    """Train the Transformer for a few epochs, without validation."""
    torch.manual_seed(0)
    writer = _untrained(_TRANSFORMER, corpus)
    trainer = _trainer(writer, corpus=corpus, device=device)
    for epoch in range(1, _TRAINING.epochs + 1):
        trainer.epoch(epoch)
    return writer


def _epoch_seconds(corpus: Corpus, device: torch.device) -> dict[str, float]:
    torch.manual_seed(0)
    transformer = _untrained(_TRANSFORMER, corpus)
    disk = _untrained(_DISK, corpus)
    transformer_trainer = _trainer(transformer, corpus=corpus, device=device)
    disk_trainer = _trainer(disk, corpus=corpus, device=device)
    peer = BartPeer(PeerWeights(transformer, sources=[example.equations for example in corpus.examples]))
    peer_optimizer = torch.optim.AdamW(peer.bart.parameters(), lr=_PEER_LEARNING_RATE)

    transformer_epochs = count(start=1)
    disk_epochs = count(start=2)  # DISK's first epoch is cheaper: the matcher picks nothing
    contenders = {
        "ours": lambda: transformer_trainer.epoch(next(transformer_epochs)),
        "peer": lambda: peer.train_epoch(corpus.examples, optimizer=peer_optimizer, batch_size=_TRAINING.batch_size),
        "disk": lambda: disk_trainer.epoch(next(disk_epochs)),
    }
    return median_seconds(contenders, repeats=REPEATS)


def _untrained(model: ModelSettings, corpus: Corpus) -> NeuralWriter:
    return NeuralWriter(settings=model, codec=corpus.codec, text_length=corpus.text_length, pool=corpus.pool)


def _trainer(writer: NeuralWriter, corpus: Corpus, device: torch.device) -> Trainer:
    alone = DistributedContext(device)
    return Trainer(NetworkTask(writer=writer, corpus=corpus, settings=_TRAINING, distributed=alone), alone)


def _epoch_operations(model: ModelSettings, corpus: Corpus) -> int:
    """Count the floating-point operations in the Transformer's matrix products over one epoch, without padding."""
    width = model.width
    # A layer of the encoder has 4 square projections of each symbol. A layer of the decoder has 2 more of each
    # symbol, and 6 of each piece. Both have 2 feed-forward matrices for each of their tokens.
    terms_per_token = 6 * width * width + 2 * width * model.feed_forward

    terms = 0
    for example in corpus.examples:
        symbols = len(example.equations)
        pieces = len(example.text)
        # Attention has two products for each pair of tokens. Causal attention has only half the pairs.
        attention_terms = width * (2 * symbols * symbols + pieces * pieces + 2 * pieces * symbols)
        terms += model.layers * ((symbols + pieces) * terms_per_token + attention_terms)
        terms += pieces * width * len(corpus.codec.text_vocabulary)
    return terms * _OPERATIONS_PER_TERM * _PRODUCTS_PER_STEP


def _matrix_product_rate(device: torch.device) -> float:
    """Measure the floating-point operations that the device does in a second on large square matrices."""
    if device.type == "cuda":
        matrix = torch.randn(8192, 8192, dtype=torch.bfloat16, device=device)
    else:
        matrix = torch.randn(2048, 2048, dtype=torch.float32, device=device)

    def multiply() -> None:
        for _ in range(_TIMED_PRODUCTS):
            torch.matmul(matrix, matrix)

    seconds = median_seconds({"matrix products": multiply}, repeats=REPEATS)["matrix products"]
    return _TIMED_PRODUCTS * _OPERATIONS_PER_TERM * len(matrix) ** 3 / seconds
