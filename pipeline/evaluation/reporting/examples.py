"""Worked examples: what DISK looked at when it wrote an output, as in the paper's Figure 4."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import torch

from model.algebra import System, parse
from model.algebra.expressions import NEGATION, Number, Unknown, decimal_text
from model.common.devices import moved
from model.networks.base import EncodedPool
from model.networks.batches import Choices
from model.networks.layout import pack
from model.systems.disk_internals import DiskInternals
from model.text.codec import Codec
from pipeline.common.problems import as_pair
from pipeline.common.tables import EDGES, NODES, Row
from pipeline.evaluation.reporting.charts import Picture, as_picture, heat_map
from pipeline.evaluation.reporting.drawing import graph_figure


@dataclass(frozen=True)
class WorkedExample:
    candidate: Row
    retrieved: Row  # the problem of the pool that the matcher picked
    pictures: list[Picture]


def worked_examples(
    disk: DiskInternals | None, candidates: Sequence[Row], problems: Mapping[str, Row]
) -> list[WorkedExample]:
    """Illustrate how each candidate was written. Only a plain DISK that retrieves has anything to show."""
    if disk is None or disk.pool is None:
        return []
    instance_ids = [candidate["instance"] for candidate in candidates]
    nodes = NODES.grouped(instance_ids)
    edges = EDGES.grouped(instance_ids)

    examples = []
    for candidate, instance_id in zip(candidates, instance_ids, strict=True):
        retrieved = problems[instance_id]
        graph = graph_figure(retrieved["tokens"], nodes=nodes.get(instance_id, []), edges=edges.get(instance_id, []))
        pictures = [as_picture("Its Quantity Cell Graph", graph)]
        pictures += _heat_maps(disk, disk.pool, candidate=candidate, retrieved=retrieved)
        examples.append(WorkedExample(candidate=candidate, retrieved=retrieved, pictures=pictures))
    return examples


@torch.inference_mode()
def _heat_maps(disk: DiskInternals, pool: EncodedPool, candidate: Row, retrieved: Row) -> list[Picture]:
    """Draw the domain gate and the attention over the graph, unless that part is ablated or the graph is empty."""
    network = disk.network
    provider = network.sketch_provider
    place = [instance.id for instance in pool.instances].index(retrieved["id"])
    choices = moved(Choices.of(pool.instances, [place]), disk.device)
    encoded_instance = choices.tokens.with_rows(pool.rows[choices.tokens.rows])
    words = _piece_labels(disk.codec, retrieved)
    node_words = [words[piece] for piece in pool.instances[place].nodes]

    pictures = []
    if disk.settings.domain_gate:
        domain_vector = network.domain_vectors.weight[candidate["domain"], None]
        gate = provider.domain_gate.gate(encoded_instance, domain_vector)  # q_i of equation 11, (pieces, d)
        mean_gate = gate.mean(dim=1)[: len(words)].cpu()
        figure = heat_map(mean_gate[None], rows=["gate"], columns=words)
        pictures.append(as_picture("The domain gate over its tokens", figure))

    if disk.settings.qcg and disk.settings.mtc and node_words:
        system = parse(candidate["equations"])
        equations = network.equation_encoder(moved(pack([disk.codec.encode_equations(system)]), disk.device))
        nodes = provider.reasoner(encoded_instance, choices)
        attention = provider.math_context.attention(equations, nodes)  # G of equation 14, (1, symbols, nodes)
        figure = heat_map(attention[0].cpu(), rows=_symbol_labels(system), columns=node_words)
        pictures.append(as_picture("Equation tokens over its graph's nodes", figure))
    return pictures


def _piece_labels(codec: Codec, problem: Row) -> list[str]:
    """Return the words that each piece of the problem's text stands for, leaving out the end mark.

    A piece can stand for several tokens, as for "twenty five". A token can take several pieces, as 3/4 does, and
    then labels the first.
    """
    system, tokens = as_pair(problem)
    pieces, starts = codec.encode_text(tokens, system)
    labels = [""] * (len(pieces) - 1)
    ends = [*starts[1:], len(labels)]
    for word, start, end in zip(tokens.words, starts, ends, strict=True):
        has_its_own_piece = start < end
        if has_its_own_piece:
            labels[start] += word
        else:
            labels[start - 1] += " " + word
    return labels


def _symbol_labels(system: System) -> list[str]:
    labels = []
    for symbol in system.symbols():
        if isinstance(symbol, Number):
            labels.append(decimal_text(symbol.value))
        elif isinstance(symbol, Unknown):
            labels.append(symbol.name)
        else:
            labels.append(symbol.replace(NEGATION, "-"))
    return labels
