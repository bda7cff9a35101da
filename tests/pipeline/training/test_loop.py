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
from model.systems.checkpoint import load_system
from pipeline.training import network_task, validation
from pipeline.training.distributed import launch
from pipeline.training.network_task import NetworkTask
from pipeline.training.progress import Progress
from pipeline.training.trainer import Trainer
from tests.support import toy, toy_training
from tests.support.imports import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("name", ["disk", "transformer"])
def test_a_tiny_model_learns_the_toy_task_for_unseen_numbers(tmp_path, name):
    model = replace(toy.MODEL, name=name)
    writer, _ = toy.train(tmp_path, model, epochs=40, patience=40, batch_size=8)
    systems = [parse(equations.format(a=97, b=24)) for equations in toy.STORIES]
    written = [candidates[0].text for candidates in writer.write_candidates(systems, SearchSettings())]
    assert written == [story.format(a=97, b=24) for story in toy.STORIES.values()]


@pytest.mark.slow
def test_the_papers_own_recipe_runs(tmp_path):
    model = replace(toy.MODEL, slots=False, domain_prior=False)
    _, progress = toy.train(
        tmp_path, model, hard_domains=False, own_pick_rate=0, cluster_epochs=0, matcher_negatives=None
    )
    assert progress.curves[-1]["generation"] < progress.curves[0]["generation"]
    assert "cluster" not in progress.curves[0]


@pytest.mark.slow
def test_an_interrupted_run_resumes_with_the_same_result(tmp_path, monkeypatch):
    model = replace(toy.MODEL, dropout=0.2)
    _, whole = toy.train(tmp_path / "whole", model)
    real_step = Trainer.step
    steps = []

    def interrupted_step(trainer, step):
        steps.append(step)
        if len(steps) == 10:  # inside the second epoch of seven steps
            raise KeyboardInterrupt
        return real_step(trainer, step)

    monkeypatch.setattr(Trainer, "step", interrupted_step)
    with pytest.raises(KeyboardInterrupt):
        toy.train(tmp_path / "broken", model)
    _, resumed = toy.train(tmp_path / "broken", model)
    assert resumed.curves == whole.curves
    assert len(steps) == 10 + 14
    assert_close(resumed.weights, whole.weights, atol=0, rtol=0)


@pytest.mark.slow
def test_early_stopping_keeps_the_best_epoch_after_the_first_few(tmp_path, monkeypatch):
    scores = iter([9.0, 1.0, 5.0, 4.0, 5.0])
    monkeypatch.setattr(NetworkTask, "validate", lambda _: next(scores))
    writer, progress = toy.train(tmp_path, epochs=9, min_epochs=2, patience=2)
    assert progress.epochs == 5
    assert progress.best_epoch == 3
    assert not torch.equal(writer.network.generator.bias, progress.weights["generator.bias"])


def test_validation_searches_greedily_with_its_own_params(monkeypatch):
    searches = []
    monkeypatch.setattr(network_task, "validation_bleu", lambda writer, corpus, search: searches.append(search))
    toy.task(validation_length_normalize=False, validation_prior_weight=2, validation_length_reward=3).validate()
    assert searches == [SearchSettings(beam=1, length_normalize=False, prior_weight=2, length_reward=3)]


def tuned_reward(monkeypatch, bleu_at, long_enough_at=100):
    def scores(writer, corpus, search):
        return validation.ValidationScores(bleu_at(search.length_reward), search.length_reward / long_enough_at)

    monkeypatch.setattr(validation, "validation_scores", scores)
    return validation.best_length_reward(None, None, SearchSettings())


@pytest.mark.parametrize("peak", [0.0, 0.5, 1.0, 4.0, 32.0])
def test_tuning_finds_the_best_length_reward(monkeypatch, peak):
    assert tuned_reward(monkeypatch, lambda reward: -abs(reward - peak)) == peak


def test_tuning_the_length_reward_goes_on_past_a_dip(monkeypatch):
    assert tuned_reward(monkeypatch, lambda reward: {1.0: 30, 2.0: 29, 16.0: 31}.get(reward, 20)) == 16


def test_tuning_ends_once_the_outputs_are_as_long_as_the_references(monkeypatch):
    assert tuned_reward(monkeypatch, lambda reward: reward, long_enough_at=3) == 4


@pytest.mark.parametrize("rate", [1e4, float("inf")])
@pytest.mark.slow
def test_a_diverging_loss_stops_and_keeps_the_last_good_checkpoint(tmp_path, monkeypatch, rate):
    monkeypatch.setattr(NetworkTask, "learning_rate", lambda _, step: 1e-3 if step < 7 else rate)
    with pytest.raises(UserError, match=r"diverged in epoch 2; lower train\.learning_rate.*of epoch 1"):
        toy.train(tmp_path)
    kept = load_system(tmp_path / "checkpoint", torch.device("cpu")).network.state_dict()
    assert_close(dict(kept), Progress.load(tmp_path).weights, atol=0, rtol=0)


def first_moments(progress):
    """Adam's moments are sums of gradients. The weights would also show its amplification of rounding noise."""
    return {key: state["exp_avg"] for key, state in progress.optimizers[0]["state"].items()}


@pytest.mark.slow
def test_two_processes_match_one(tmp_path, monkeypatch):
    models = {"disk": {}, "unused parameters": {"qcg": False}}
    monkeypatch.chdir(ROOT)
    monkeypatch.setenv("TOY_MODELS", json.dumps(models))
    monkeypatch.setenv("TOY_FOLDER", str(tmp_path))
    assert launch("tests.support.toy_training", 2) == 0
    for name, changes in models.items():
        alone = toy_training.run(tmp_path / "alone" / name, changes, toy.ALONE)
        together = Progress.load(tmp_path / name)
        assert together.curves == [pytest.approx(row, rel=1e-4) for row in alone.curves]
        assert_close(first_moments(alone), first_moments(together), atol=1e-4, rtol=1e-3)


@pytest.mark.slow
def test_training_needs_neither_dvc_nor_spacy():
    script = "import sys, pipeline.train; print(*sys.modules)"  # disk-plus loads its parsers only when it is trained
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "torch" in loaded
    assert {"dvc", "spacy", "benepar"} & set(loaded) == set()
