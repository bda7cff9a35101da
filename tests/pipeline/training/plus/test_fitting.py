import random

import pytest
import torch

from pipeline.synthesis.near_misses import alter_problem, break_problem, substitutes_of
from pipeline.training.plus import fitting
from pipeline.training.plus.muon import orthogonalized


def test_orthogonalizing_keeps_the_directions_and_evens_their_sizes():
    matrices = torch.randn(2, 48, 20, generator=torch.Generator().manual_seed(0))
    left, _, right = torch.linalg.svd(matrices, full_matrices=False)
    sizes = left.mT @ orthogonalized(matrices) @ right.mT
    diagonal = sizes.diagonal(dim1=1, dim2=2)
    assert (sizes - diagonal.diag_embed()).abs().max() < 1e-3 and 0.6 < diagonal.min() < diagonal.max() < 1.3


def test_a_killed_fit_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "_STEPS_PER_SAVE", 40)
    inputs = torch.randn(50, 20, generator=torch.Generator().manual_seed(0))

    def fitted(folder, killed_at=None):
        torch.manual_seed(0)
        network, calls = torch.nn.Linear(20, 20), []

        def loss(members, rng):
            calls.append(members)
            if len(calls) == killed_at:
                raise KeyboardInterrupt
            return {"error": (network(inputs[members]) - inputs[members] * rng.uniform(0.9, 1.1)).square().sum()}

        return fitting.fit("toy", network, loss, [1] * 50, 8, 160, 0, folder), network.weight

    curves, whole = fitted(tmp_path / "whole")
    with pytest.raises(KeyboardInterrupt):
        fitted(tmp_path / "killed", killed_at=50)
    assert torch.equal(fitted(tmp_path / "killed")[1], whole) and curves[-1]["error"] < 0.9 * curves[0]["error"]


def test_near_misses_change_one_thing():
    text, substitutes = (
        "Ann has 3 more pears than Bob. How many pears has Ann?",
        substitutes_of([["Ann", "Bob"], ["pears", "figs"]]),
    )
    assert {alter_problem(text, substitutes, random.Random(seed)) for seed in range(40)} == {
        "Bob has 3 more pears than Ann. How many pears has Ann?",
        "Ann has 3 less pears than Bob. How many pears has Ann?",
        "Ann has 3 fewer pears than Bob. How many pears has Ann?",
    }
    assert {break_problem(text, "It rained. How many umbrellas?", substitutes, random.Random(seed)) for seed in range(40)} - {
        None
    } == {
        "Ann has 3 more figs than Bob. How many pears has Ann?",
        "Ann has 3 more pears than Bob. How many figs has Ann?",
        "Ann has 3 more pears than Bob. How many umbrellas?",
    }
