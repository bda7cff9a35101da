"""What a GPU needs of the networks, as far as a CPU can show it. tests/test_cuda.py runs them on one."""

import pytest
import torch

from model.common.devices import moved
from pipeline.training.batching import Batcher
from tests.support import toy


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


@pytest.mark.parametrize("is_dual", [False, True])
def test_dualcg_needs_no_value_from_the_device(is_dual):
    corpus = toy.corpus(28)
    writer = toy.writer(corpus, name="dualcg", layers=1)
    writer.network.is_dual = is_dual
    for module in writer.network.modules():
        if isinstance(module, torch.nn.LSTM):
            module.forward = stand_in_for(module)
    batch = moved(first_batch(corpus, writer), torch.device("meta"))
    assert writer.network.to("meta")(batch, 0.1).parts["solving"].is_meta


def stand_in_for(lstm):
    """On the meta device, a real LSTM takes seconds."""
    return lambda inputs: (inputs.new_zeros(*inputs.shape[:2], lstm.hidden_size), None)


@pytest.mark.parametrize("name", ["seq2seq", "deepgcn", "dualcg"])
def test_autocast_leaves_the_lstms_in_float32(name):
    corpus = toy.corpus(28, name=name)
    writer = toy.writer(corpus, name=name)
    dtypes = set()
    for module in writer.network.modules():
        if isinstance(module, torch.nn.LSTM):
            module.register_forward_hook(lambda _module, _inputs, outputs: dtypes.add(outputs[0].dtype))
    with torch.autocast("cpu", torch.bfloat16):
        writer.network(first_batch(corpus, writer), 0.1)
    assert dtypes == {torch.float32}
