import pytest
import torch

from model.networks.base import Losses
from pipeline.training import fixed_steps
from pipeline.training.loop import fit
from pipeline.training.muon import orthogonalized
from tests.support import toy

INPUTS = torch.randn(50, 20, generator=torch.Generator().manual_seed(0))


class CopyingTask(fixed_steps.FixedStepsTask):
    name = "toy"

    def __init__(self, killed_at=None):
        torch.manual_seed(0)
        super().__init__(torch.nn.Linear(20, 20), example_lengths=[1] * 50, batch_size=8, total_steps=160, seed=0)
        self.killed_at = killed_at
        self.steps_taken = 0

    def batch(self, members, rng):
        self.steps_taken += 1
        if self.steps_taken == self.killed_at:
            raise KeyboardInterrupt
        return INPUTS[members], INPUTS[members] * rng.uniform(0.9, 1.1)

    def losses(self, network, batch):
        inputs, targets = batch
        return Losses({"error": (network(inputs) - targets).square().sum()})


def test_a_killed_fit_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(fixed_steps, "STEPS_PER_EPOCH", 40)
    whole = CopyingTask()
    curves = fit(whole, toy.ALONE, tmp_path / "whole").curves
    assert curves[-1]["error"] < 0.9 * curves[0]["error"]

    with pytest.raises(KeyboardInterrupt):
        fit(CopyingTask(killed_at=50), toy.ALONE, tmp_path / "killed")
    resumed = CopyingTask()
    fit(resumed, toy.ALONE, tmp_path / "killed")
    assert resumed.steps_taken == 120
    assert torch.equal(resumed.network.weight, whole.network.weight)


def test_orthogonalizing_keeps_the_directions_and_evens_their_sizes():
    matrices = torch.randn(2, 48, 20, generator=torch.Generator().manual_seed(0))
    left, _, right = torch.linalg.svd(matrices, full_matrices=False)
    sizes = left.mT @ orthogonalized(matrices) @ right.mT
    diagonal = sizes.diagonal(dim1=1, dim2=2)
    assert (sizes - diagonal.diag_embed()).abs().max() < 1e-3
    assert diagonal.min() > 0.6
    assert diagonal.max() < 1.3
