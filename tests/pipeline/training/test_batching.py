from dataclasses import replace
from statistics import fmean

from pipeline.training.batching import Batcher
from pipeline.training.clusters import balanced_clusters
from tests.support import toy


def batches(corpus, writer, epoch, **changes):
    return [batch for batch, _ in Batcher(corpus, writer, replace(toy.TRAINING, **changes)).epoch(epoch)]


def instances_used(batch):
    """Each example's instance, by its place among the batch's candidates."""
    tokens = batch.retrieval.choices.tokens
    first_rows = tokens.rows[tokens.layout.position == 0]
    return batch.retrieval.candidates.layout.owner[first_rows]


def test_without_own_picks_the_instances_are_the_labels():
    corpus = toy.corpus(20)
    (batch,) = batches(corpus, toy.writer(corpus), epoch=2, own_pick_rate=0, matcher_negatives=None)
    assert instances_used(batch).tolist() == batch.retrieval.labels.tolist()


def test_own_picks_come_from_the_matcher_and_are_never_twins():
    corpus = toy.corpus(20)  # the training examples are the pool itself
    writer = toy.writer(corpus)
    (batch,) = batches(corpus, writer, epoch=2, own_pick_rate=1, matcher_negatives=None)
    scores = writer.network.match(batch, writer.network.encode_pool(corpus.pool)) + batch.retrieval.offsets
    assert instances_used(batch).tolist() == scores.argmax(1).tolist()
    assert instances_used(batch).tolist() != batch.retrieval.labels.tolist()


def test_the_sampled_softmax_estimates_the_whole_one():
    corpus = toy.corpus()
    errors = []
    for batch in batches(corpus, toy.writer(corpus), epoch=1, batch_size=2, matcher_negatives=3):
        assert batch.retrieval.offsets.shape[1] < len(corpus.pool)
        estimated_pool_size = batch.retrieval.offsets.exp().sum(1)  # if all scores were equal
        errors += (estimated_pool_size - len(corpus.pool)).tolist()
    assert abs(fmean(errors)) < 1


def test_an_examples_own_pick_gets_no_sampling_correction():
    corpus = toy.corpus()
    for batch in batches(corpus, toy.writer(corpus), epoch=2, batch_size=2, own_pick_rate=1):
        assert not batch.retrieval.offsets.gather(1, instances_used(batch)[:, None]).any()


def test_clusters_follow_the_stories():
    texts = [example.text for example in toy.corpus().examples]
    clusters = balanced_clusters(texts, count=4, seed=0).view(-1, 4)  # a column for each story
    assert (clusters == clusters[0]).all()
    assert len(clusters[0].unique()) == 4
