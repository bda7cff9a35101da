"""What DISK looked at when it wrote one output: the paper's Figure 4."""

from dataclasses import dataclass

import torch
from torch import Tensor

from model.algebra import parse
from model.algebra.expressions import NEGATION, Number, Unknown, decimal_text
from model.common.devices import moved
from model.networks.base import EncodedPool
from model.networks.batches import Choices
from model.networks.disk.network import Disk
from model.networks.layout import pack
from model.systems.neural import NeuralWriter
from pipeline.common.problems import as_pair
from pipeline.common.tables import Row


@dataclass(frozen=True)
class Inside:
    """A map is None when its part is ablated, or the instance has no graph."""

    words: list[str]  # of the instance, one for each of its pieces
    symbols: list[str]
    nodes: list[str]
    gate: Tensor | None  # (words,) the mean of q_i in equation 11
    attention: Tensor | None  # (symbols, nodes) G in equation 14


@torch.inference_mode()
def look_inside(writer: NeuralWriter, pool: EncodedPool, candidate: Row, instance: Row) -> Inside:
    network, settings, system = writer.network, writer.settings, parse(candidate["equations"])
    assert isinstance(network, Disk)
    place = [it.id for it in pool.instances].index(instance["id"])
    choices, provider = moved(Choices.of(pool.instances, [place]), writer.device), network.sketch_provider
    encoded = choices.tokens.with_rows(pool.rows[choices.tokens.rows])
    words = _words(writer, instance)
    gate = attention = None
    if settings.domain_gate:
        domain = network.domain_vectors.weight[candidate["domain"], None]
        gate = provider.domain_gate.gate(encoded, domain).mean(1)[: len(words)].cpu()
    if settings.qcg and settings.mtc and pool.instances[place].nodes:
        equations = network.equation_encoder(moved(pack([writer.codec.encode_equations(system)]), writer.device))
        attention = provider.math_context.attention(equations, provider.reasoner(encoded, choices))[0].cpu()
    symbols = [
        decimal_text(it.value)
        if isinstance(it, Number)
        else it.name
        if isinstance(it, Unknown)
        else it.replace(NEGATION, "-")
        for it in system.symbols()
    ]
    return Inside(words, symbols, [words[at] for at in pool.instances[place].nodes], gate, attention)


def _words(writer: NeuralWriter, instance: Row) -> list[str]:
    """A piece can stand for several tokens, as for "twenty five", and a token for several pieces, as in 3/4."""
    system, tokens = as_pair(instance)
    ids, starts = writer.codec.encode_text(tokens, system)
    words = [""] * (len(ids) - 1)
    for word, start, end in zip(tokens.words, starts, [*starts[1:], len(words)], strict=True):
        words[min(start, end - 1)] += " " * (start == end) + word
    return words
