import json
import subprocess
import sys
from dataclasses import replace

import pytest
import torch
from torch.testing import assert_close

from model.algebra import parse
from model.common.errors import UserError
from model.networks.settings import SearchSettings
from model.systems.checkpoint import load_checkpoint
from pipeline.training import loop
from pipeline.training.batching import Batcher
from pipeline.training.clusters import balanced_clusters
from pipeline.training.distributed import DistributedContext, launch
from pipeline.training.progress import Progress
from pipeline.training.trainer import Trainer
from tests.support import toy, toy_training
from tests.support.imports import ROOT

CPU = DistributedContext(torch.device("cpu"))


def train(folder, model=toy.MODEL, **changes):
    return loop.train(
        toy.corpus(slots=model.slots), model, replace(toy.TRAINING, **changes), CPU, folder, SearchSettings(1)
    )


@pytest.mark.parametrize("name", ["disk", "transformer"])
def test_a_tiny_model_learns_the_toy_task_for_unseen_numbers(tmp_path, name):
    writer, _ = train(tmp_path, replace(toy.MODEL, name=name), epochs=40, patience=40, batch_size=8)
    written = writer.write([parse(equations.format(a=97, b=24)) for equations in toy.STORIES], SearchSettings())
    assert [best.text for best, *_ in written] == [story.format(a=97, b=24) for story in toy.STORIES.values()]


def test_the_papers_own_recipe_runs(tmp_path):
    changes = {"hard_domains": False, "own_pick_rate": 0, "cluster_epochs": 0, "matcher_negatives": None}
    _, progress = train(tmp_path, replace(toy.MODEL, slots=False, domain_prior=False), **changes)
    assert progress.curves[-1]["generation"] < progress.curves[0]["generation"] and "cluster" not in progress.curves[0]


def test_an_interrupted_run_resumes_with_the_same_result(tmp_path, monkeypatch):
    model = replace(toy.MODEL, dropout=0.2)
    _, whole = train(tmp_path / "whole", model)
    step, steps = Trainer.step, []

    def interrupted(*arguments):
        steps.append(1)
        if len(steps) == 10:  # inside the second epoch of seven steps
            raise KeyboardInterrupt
        return step(*arguments)

    monkeypatch.setattr(Trainer, "step", interrupted)
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "broken", model)
    _, resumed = train(tmp_path / "broken", model)
    assert resumed.curves == whole.curves and len(steps) == 10 + 14
    assert_close(resumed.weights, whole.weights, atol=0, rtol=0)


def test_early_stopping_keeps_the_best_epoch_after_the_first_few(tmp_path, monkeypatch):
    scores = iter([9.0, 1.0, 5.0, 4.0, 5.0])
    monkeypatch.setattr(loop, "validation_bleu", lambda *_: next(scores))
    writer, progress = train(tmp_path, epochs=9, min_epochs=2, patience=2)
    assert (progress.epochs, progress.best_epoch) == (5, 3)
    assert not torch.equal(writer.network.generator.bias, progress.weights["generator.bias"])


@pytest.mark.parametrize("rate", [1e4, float("inf")])
def test_a_diverging_loss_stops_and_keeps_the_last_good_checkpoint(tmp_path, monkeypatch, rate):
    monkeypatch.setattr(Trainer, "learning_rate", lambda _, step: 1e-3 if step < 7 else rate)
    with pytest.raises(UserError, match=r"diverged in epoch 2; lower train\.learning_rate.*of epoch 1"):
        train(tmp_path)
    kept = load_checkpoint(tmp_path / "checkpoint", CPU.device).network.state_dict()
    assert_close(dict(kept), Progress.load(tmp_path).weights, atol=0, rtol=0)


def test_two_processes_match_one(tmp_path, monkeypatch):
    models = {"disk": {}, "unused parameters": {"qcg": False}}
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("TOY_MODELS", json.dumps(models))
    monkeypatch.setenv("TOY_FOLDER", str(tmp_path))
    assert launch("tests.support.toy_training", 2) == 0
    for name, changes in models.items():
        alone, together = toy_training.run(tmp_path / "alone" / name, changes, CPU), Progress.load(tmp_path / name)
        assert together.curves == [pytest.approx(row, rel=1e-4) for row in alone.curves]
        # Adam's moments are sums of gradients. The weights would also show its amplification of rounding noise.
        moments = [
            {key: state["exp_avg"] for key, state in run.optimizer["state"].items()} for run in (alone, together)
        ]
        assert_close(*moments, atol=1e-4, rtol=1e-3)


def test_own_picks_come_from_the_matcher_and_are_never_twins():
    corpus = toy.corpus(20)  # the training examples are the pool itself

    def instances(rate):
        writer = toy.writer(corpus)
        settings = replace(toy.TRAINING, own_pick_rate=rate, matcher_negatives=None)
        batch, _ = next(Batcher(corpus, writer, settings).epoch(2))
        scores = writer.network.match(batch, writer.network.encode_pool(corpus.pool)) + batch.retrieval.offsets
        first_rows = batch.retrieval.choices.tokens.rows[batch.retrieval.choices.tokens.layout.position == 0]
        return batch.retrieval.candidates.layout.owner[first_rows].tolist(), batch.retrieval.labels.tolist(), scores

    used, labels, _ = instances(0)
    assert used == labels
    used, labels, scores = instances(1)
    assert used == scores.argmax(1).tolist() != labels


def test_the_sampled_softmax_estimates_the_whole_one():
    corpus = toy.corpus()
    writer = toy.writer(corpus)
    pool, errors = writer.network.encode_pool(corpus.pool), []
    for batch, _ in Batcher(corpus, writer, replace(toy.TRAINING, batch_size=2, matcher_negatives=3)).epoch(1):
        others = batch.retrieval.offsets.exp().sum(1)  # with equal scores, the estimate of the pool's size
        errors += (others - len(pool.keys)).tolist()
        assert batch.retrieval.offsets.shape[1] < len(pool.keys)
    assert abs(sum(errors) / len(errors)) < 1


def test_an_examples_own_pick_gets_no_sampling_correction():
    corpus = toy.corpus()
    settings = replace(toy.TRAINING, batch_size=2, own_pick_rate=1)
    for batch, _ in Batcher(corpus, toy.writer(corpus), settings).epoch(2):
        tokens, candidates = batch.retrieval.choices.tokens, batch.retrieval.candidates
        picks = candidates.layout.owner[tokens.rows[tokens.layout.position == 0]]
        assert not batch.retrieval.offsets.gather(1, picks[:, None]).any()


def test_clusters_follow_the_stories():
    clusters = balanced_clusters([example.text for example in toy.corpus().examples], 4, seed=0).view(-1, 4)
    assert (clusters == clusters[0]).all() and len(clusters[0].unique()) == 4


def test_training_needs_neither_dvc_nor_spacy():
    script = "import sys, pipeline.train; print(*sys.modules)"  # disk-plus loads its parsers only when it is trained
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "torch" in loaded and {"dvc", "spacy", "benepar"}.isdisjoint(loaded)
