from dataclasses import replace

import pytest
import torch
from torch.testing import assert_close

from model.algebra import parse
from model.networks.settings import SearchSettings
from pipeline.training.batching import Batcher
from tests.support import toy


@pytest.fixture(scope="module")
def corpus():
    return toy.corpus(28)


@pytest.mark.parametrize("name", ["disk", "transformer"])
def test_padding_changes_no_loss(corpus, name):
    writer = toy.writer(corpus, name=name)
    batcher = Batcher(corpus, writer, toy.TRAINING)
    together = writer.network(next(batcher.epoch(1))[0], 0.1).parts
    alone = [writer.network(next(batcher.epoch(1, rank, 16))[0], 0.1).parts for rank in range(16)]
    assert_close(together, {part: sum(losses[part] for losses in alone) for part in together})


def test_padding_changes_no_candidate(corpus):
    writer, systems = toy.writer(corpus), [parse("x = 5"), parse("2(x + 3) - 4y = 7; x + y = 9")]
    for system, together in zip(systems, writer.write_candidates(systems, SearchSettings()), strict=True):
        (alone,) = writer.write_candidates([system], SearchSettings())
        assert [(c.text, c.instance) for c in alone] == [(c.text, c.instance) for c in together]
        assert_close(*(torch.tensor([c.score for c in candidates]) for candidates in (alone, together)))


def test_equation_10_is_a_softmax_over_the_pool_less_twins(corpus):
    writer = toy.writer(corpus)
    batch, _ = next(Batcher(corpus, writer, replace(toy.TRAINING, matcher_negatives=None)).epoch(1))
    scores = writer.network.match(batch, writer.network.encode_pool(corpus.pool))
    allowed = batch.retrieval.offsets == 0
    assert allowed.shape == (16, 8)
    assert (~allowed).sum() == 8
    expected = sum(
        row[ok].logsumexp(0) - row[label]
        for row, ok, label in zip(scores, allowed, batch.retrieval.labels, strict=True)
    )
    assert_close(writer.network(batch, 0.0).parts["matching"], expected)


GRAPH = {"sketch_provider.reasoner", "sketch_provider.graph_to_text", "sketch_provider.math_context"}


@pytest.mark.parametrize(
    ("switch", "removed"),
    [
        ({}, set()),
        ({"domain_gate": False}, {"sketch_provider.domain_gate"}),
        ({"mtc": False}, {"sketch_provider.math_context"}),
        ({"qcg": False}, GRAPH),
        ({"sketch": False}, {*GRAPH, "sketch_provider.domain_gate", "matcher"}),
    ],
)
def test_each_ablation_removes_what_the_paper_says(corpus, switch, removed):
    writer = toy.writer(corpus, **switch)
    sum(writer.network(next(Batcher(corpus, writer, toy.TRAINING).epoch(1))[0], 0.0).parts.values()).backward()
    for name, weight in writer.network.named_parameters():
        assert (weight.grad is None) == name.startswith(tuple(removed)), name
    assert sorted(c.domain for c in writer.write_candidates([parse("x = 1 + 2")], SearchSettings())[0]) == [0, 1, 2]
