import json
from dataclasses import asdict

from pipeline.evaluation.experiments import sweep
from pipeline.evaluation.experiments.rows import SYSTEMS
from tests.support import toy

DONE = [
    {"system": "disk", "learning_rate": 0.002, "seed": 1, "bleu": 31.0, "device": "CPU"},
    {"system": "disk", "learning_rate": 0.002, "seed": 0, "bleu": 30.0, "device": "CPU"},
    {"system": "transformer", "learning_rate": 0.001, "seed": 0, "bleu": 28.0, "device": "CPU"},
]


def test_a_trial_trains_with_its_learning_rate(monkeypatch):
    small = {f"model.{key}": value for key, value in asdict(toy.MODEL).items()} | {"model.name": "transformer"}
    monkeypatch.setitem(SYSTEMS, "transformer", small | {"train.batch_size": 8, "train.warmup_steps": 10})
    monkeypatch.setattr(sweep, "read_corpus", lambda *_: toy.corpus())
    monkeypatch.setattr(sweep, "read_problems", toy.problems)
    monkeypatch.setattr("torch.set_num_threads", id)
    idle, learning = (sweep.attempt({"system": "transformer", "learning_rate": it, "seed": 0}) for it in (1e-7, 1e-2))
    assert idle["bleu"] < 30 < 80 < learning["bleu"]


def test_only_unfinished_trials_wait_and_each_once():
    assert sweep.waiting(DONE, ["disk", "transformer", "transformer"], [0.002], 2) == [
        {"system": "transformer", "learning_rate": 0.002, "seed": seed} for seed in (0, 1)
    ]


def test_the_table_lists_seeds_in_order_and_marks_gaps(tmp_path):
    (tmp_path / sweep.SWEEP).write_text(json.dumps(DONE))
    table = sweep.sweep_table(tmp_path)
    assert [table.header, *table.rows] == [
        ["system", "0.001", "0.002"],
        ["transformer", "28.0", "not run"],
        ["disk", "not run", "30.0, 31.0"],
    ]
