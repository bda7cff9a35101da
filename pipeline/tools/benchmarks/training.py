"""`train`: an epoch of our Transformer, of Hugging Face's BART at the same size, and of DISK."""

from itertools import count
from typing import Any

import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from model.common.devices import mixed_precision
from model.networks.settings import ModelSettings
from model.systems.neural import NeuralWriter
from pipeline.common.tables import Row
from pipeline.tools.benchmarks.peers import Peers, Symbol
from pipeline.tools.benchmarks.timing import median_seconds, ratio
from pipeline.training.corpus import Corpus
from pipeline.training.distributed import DistributedContext
from pipeline.training.settings import TrainSettings
from pipeline.training.trainer import Trainer

EPOCHS = 6  # for the Transformer of `decode`, so that it writes texts of a real length
_IGNORED = -100


def benchmark_training(corpus: Corpus, device: torch.device, repeats: int) -> Row:
    torch.manual_seed(0)
    settings = TrainSettings(epochs=max(EPOCHS, repeats + 1))
    transformer, disk = (
        NeuralWriter(model, corpus.codec, corpus.text_length, corpus.pool)
        for model in (ModelSettings(name="transformer"), ModelSettings())
    )
    ours, ours_disk = (Trainer(corpus, writer, settings, DistributedContext(device)) for writer in (transformer, disk))
    peers = Peers(transformer, {symbol for example in corpus.examples for symbol in example.equations})
    bart = peers.bart()
    optimizer = torch.optim.AdamW(bart.parameters(), lr=settings.learning_rate / 4)
    epochs, disk_epochs = count(1), count(2)  # DISK's first epoch is cheaper: the matcher picks nothing
    contenders = {
        "ours": lambda: ours.epoch(next(epochs)),
        "peer": lambda: plain_epoch(bart, optimizer, corpus, peers.symbol_ids, settings),
        "disk": lambda: ours_disk.epoch(next(disk_epochs)),
    }
    seconds = median_seconds(contenders, repeats)
    achieved, possible = epoch_operations(transformer, corpus) / seconds["ours"], matrix_product_rate(device)
    return {
        "ratio": ratio(seconds["peer"], seconds["ours"]),
        "disk_over_transformer": ratio(seconds["disk"], seconds["ours"]),
        "seconds": seconds,
        "examples": len(corpus.examples),
        "gflops": round(achieved / 1e9, 1),
        "matrix_product_gflops": round(possible / 1e9, 1),
        "share_of_matrix_product_rate": round(achieved / possible, 2),
    }


def trained_transformer(corpus: Corpus, device: torch.device) -> NeuralWriter:
    torch.manual_seed(0)
    writer = NeuralWriter(ModelSettings(name="transformer"), corpus.codec, corpus.text_length, corpus.pool)
    trainer = Trainer(corpus, writer, TrainSettings(epochs=EPOCHS), DistributedContext(device))
    for number in range(1, EPOCHS + 1):
        trainer.epoch(number)
    return writer


def plain_epoch(
    bart: Any, optimizer: torch.optim.Optimizer, corpus: Corpus, symbol_ids: dict[Symbol, int], settings: TrainSettings
) -> None:
    """The usual loop: shuffled batches, each padded to its longest member."""
    bart.train()
    for members in torch.randperm(len(corpus.examples)).split(settings.batch_size):
        examples = [corpus.examples[member] for member in members]
        sources = [torch.tensor([symbol_ids[symbol] for symbol in example.equations]) for example in examples]
        source = pad_sequence(sources, True, _IGNORED).to(bart.device)
        labels = pad_sequence([torch.tensor(example.text) for example in examples], True, _IGNORED).to(bart.device)
        with mixed_precision(bart.device):
            loss = bart(source.clamp(min=0), attention_mask=source != _IGNORED, labels=labels).loss
        loss.backward()
        nn.utils.clip_grad_norm_(bart.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()


def epoch_operations(transformer: NeuralWriter, corpus: Corpus) -> float:
    """Operations in the matrix products of real tokens: two for each term, and twice as many backward."""
    width, inner, layers = transformer.settings.width, transformer.settings.feed_forward, transformer.settings.layers
    terms = 0
    for example in corpus.examples:
        symbols, pieces = len(example.equations), len(example.text)
        linear = symbols * (6 * width + 2 * inner) + pieces * (6 * width + 2 * inner)
        attention = 2 * symbols**2 + pieces**2 + 2 * pieces * symbols
        terms += width * (layers * (linear + attention) + pieces * len(corpus.codec.text_vocabulary))
    return 6 * terms


def matrix_product_rate(device: torch.device) -> float:
    size, dtype = (8192, torch.bfloat16) if device.type == "cuda" else (2048, torch.float32)
    matrix = torch.randn(size, size, dtype=dtype, device=device)
    return (
        10
        * 2
        * size**3
        / median_seconds({"matrix products": lambda: [matrix @ matrix for _ in range(10)]}, 3)["matrix products"]
    )
