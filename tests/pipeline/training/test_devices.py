from dataclasses import replace

import pytest
import torch

from model.algebra import parse
from model.checkpoint import load_checkpoint, save_checkpoint
from model.config import SearchSettings
from model.devices import moved
from pipeline.training.batching import Batcher
from pipeline.training.loop import train
from pipeline.training.team import Team
from pipeline.training.trainer import Trainer
from tests.support import toy

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
CPU, CUDA = torch.device("cpu"), torch.device("cuda")


def first_batch(corpus, writer):
    return next(Batcher(corpus, writer, toy.TRAINING).epoch(1))[0]


def test_the_losses_need_no_value_from_the_device():
    """A tensor on the meta device has no values, so any read-back, and any tensor left on the host, would raise."""
    corpus = toy.corpus(28)
    writer = toy.writer(corpus, dropout=0.1)
    batch = moved(first_batch(corpus, writer), torch.device("meta"))
    sum(writer.network.to("meta")(batch, 0.1).parts.values()).backward()
    assert all(weight.grad.is_meta for weight in writer.network.parameters())


def test_the_losses_survive_bf16_autocast():
    corpus = toy.corpus(28)
    writer = toy.writer(corpus)
    batch = first_batch(corpus, writer)
    with torch.autocast("cpu", torch.bfloat16):
        halved = {name: loss.float() for name, loss in writer.network(batch, 0.1).parts.items()}
    torch.testing.assert_close(halved, writer.network(batch, 0.1).parts, rtol=0.03, atol=0)


@needs_gpu
def test_a_cuda_step_never_synchronises():
    corpus = toy.corpus()
    trainer = Trainer(corpus, toy.writer(corpus), toy.TRAINING, Team(CUDA))
    first, second, *_ = trainer.batcher.epoch(1)
    trainer.step(*first, 1e-3)
    torch.cuda.set_sync_debug_mode("error")
    try:
        sums = trainer.step(*second, 1e-3)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert sums["generation"].isfinite()


@needs_gpu
def test_a_model_trained_on_cuda_writes_the_same_on_both_devices(tmp_path):
    settings = replace(toy.TRAINING, epochs=40, patience=40, batch_size=8)
    writer, _ = train(toy.corpus(), toy.MODEL, settings, Team(CUDA), tmp_path, SearchSettings(1))
    save_checkpoint(writer, tmp_path / "checkpoint")
    for device in (CPU, CUDA):
        written = load_checkpoint(tmp_path / "checkpoint", device).write([parse("x = 97*24")], SearchSettings())
        assert written[0][0].text == toy.STORIES["x = {a}*{b}"].format(a=97, b=24)
