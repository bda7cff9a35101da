"""`train`: an epoch of our Transformer, and one of Hugging Face's BART at the same size."""

import torch

from model.networks.settings import ModelSettings
from model.systems.neural import NeuralWriter
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.bart_peer import BartPeer
from pipeline.tools.benchmarks.corpus import corpus_without_pool
from pipeline.tools.benchmarks.peers import PeerWeights
from pipeline.tools.benchmarks.timing import median_seconds, ratio
from pipeline.training.corpus import Corpus
from pipeline.training.distributed import DistributedContext
from pipeline.training.network_task import NetworkTask
from pipeline.training.settings import TrainSettings
from pipeline.training.trainer import Trainer

TRANSFORMER = ModelSettings(name="transformer")
TRAINING = TrainSettings(epochs=3)  # enough for the Transformer of `decode` to write texts of a real length
_PEER_LEARNING_RATE = TRAINING.learning_rate / 4  # the peer has no warm-up

_OPERATIONS_PER_TERM = 2  # a multiplication and an addition
_PRODUCTS_PER_STEP = 3  # each matrix product of the forward pass has two in the backward pass
_TIMED_PRODUCTS = 10
_GIGA = 1e9


def benchmark(device: torch.device) -> Row:
    corpus = corpus_without_pool()
    seconds = _epoch_seconds(corpus, device)
    achieved_rate = _epoch_operations(TRANSFORMER, corpus) / seconds["ours"]
    possible_rate = _matrix_product_rate(device)
    return {
        "ratio": ratio(seconds["peer"], seconds["ours"]),
        "seconds": seconds,
        "examples": len(corpus.examples),
        "gflops": round(achieved_rate / _GIGA, 1),
        "matrix_product_gflops": round(possible_rate / _GIGA, 1),
        "share_of_matrix_product_rate": round(achieved_rate / possible_rate, 2),
    }


def trained_transformer(corpus: Corpus, device: torch.device) -> NeuralWriter:
    """Train the Transformer for a few epochs, without validation."""
    torch.manual_seed(0)
    writer = untrained(TRANSFORMER, corpus)
    trainer = trainer_of(writer, corpus=corpus, device=device)
    for epoch in range(1, TRAINING.epochs + 1):
        trainer.epoch(epoch)
    return writer


def _epoch_seconds(corpus: Corpus, device: torch.device) -> dict[str, float]:
    torch.manual_seed(0)
    transformer = untrained(TRANSFORMER, corpus)
    transformer_trainer = trainer_of(transformer, corpus=corpus, device=device)
    peer = BartPeer(PeerWeights(transformer, sources=[example.equations for example in corpus.examples]))
    peer_optimizer = torch.optim.AdamW(peer.bart.parameters(), lr=_PEER_LEARNING_RATE)

    contenders = {
        "ours": lambda: transformer_trainer.epoch(1),
        "peer": lambda: peer.train_epoch(corpus.examples, optimizer=peer_optimizer, batch_size=TRAINING.batch_size),
    }
    return median_seconds(contenders, repeats=1)


def untrained(model: ModelSettings, corpus: Corpus) -> NeuralWriter:
    return NeuralWriter(settings=model, codec=corpus.codec, text_length=corpus.text_length, pool=corpus.pool)


def trainer_of(writer: NeuralWriter, corpus: Corpus, device: torch.device) -> Trainer:
    alone = DistributedContext(device)
    return Trainer(NetworkTask(writer=writer, corpus=corpus, settings=TRAINING, distributed=alone), alone)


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

    seconds = median_seconds({"matrix products": multiply}, repeats=3)["matrix products"]
    return _TIMED_PRODUCTS * _OPERATIONS_PER_TERM * len(matrix) ** 3 / seconds
