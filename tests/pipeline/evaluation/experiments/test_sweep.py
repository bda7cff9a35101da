import json
from dataclasses import asdict

import pytest

from pipeline.evaluation.experiments import sweep
from pipeline.evaluation.experiments.rows import SYSTEMS
from pipeline.evaluation.experiments.sweep import Trial, run_trial, waiting_trials
from pipeline.evaluation.experiments.sweep_table import SWEEP, sweep_table
from tests.support import toy

FINISHED = [
    {"system": "disk", "learning_rate": 0.002, "seed": 1, "bleu": 31.0, "device": "CPU"},
    {"system": "disk", "learning_rate": 0.002, "seed": 0, "bleu": 30.0, "device": "CPU"},
    {"system": "transformer", "learning_rate": 0.001, "seed": 0, "bleu": 28.0, "device": "CPU"},
]


@pytest.mark.slow
def test_a_trial_trains_with_its_learning_rate(monkeypatch):
    small = {f"model.{key}": value for key, value in asdict(toy.MODEL).items()}
    small |= {"model.name": "transformer", "train.batch_size": 8, "train.warmup_steps": 10}
    monkeypatch.setitem(SYSTEMS, "transformer", small)
    monkeypatch.setattr(sweep, "read_corpus", lambda settings, use_slots, codec_class: toy.corpus())
    monkeypatch.setattr(sweep, "read_problems", toy.problems)
    monkeypatch.setattr("torch.set_num_threads", lambda threads: None)

    assert run_trial(Trial(system="transformer", learning_rate=1e-7, seed=0))["bleu"] < 30
    assert run_trial(Trial(system="transformer", learning_rate=1e-2, seed=0))["bleu"] > 80


def test_only_unfinished_trials_wait_and_each_once():
    waiting = waiting_trials(FINISHED, systems=["disk", "transformer", "transformer"], rates=[0.002], seeds=2)
    assert waiting == [
        Trial(system="transformer", learning_rate=0.002, seed=0),
        Trial(system="transformer", learning_rate=0.002, seed=1),
    ]


def test_the_table_lists_seeds_in_order_and_marks_gaps(tmp_path):
    (tmp_path / SWEEP).write_text(json.dumps(FINISHED))
    table = sweep_table(tmp_path)
    assert table.header == ["system", "0.001", "0.002"]
    assert table.rows == [["transformer", "28.0", "not run"], ["disk", "not run", "30.0, 31.0"]]
