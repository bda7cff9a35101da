import pytest
import torch
from torch import nn
from torch.testing import assert_close

from model.networks.layers import Encoder, dropout
from model.networks.layout import Layout, Packed
from model.networks.settings import ModelSettings


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def test_encoder_equals_torchs_own_transformer_layer():
    encoder = Encoder(ModelSettings(width=8, heads=2, feed_forward=16, dropout=0.0), layers=1, length=9)
    attention = encoder.attentions[0]
    feed_forward = encoder.feed_forwards[0]
    reference = nn.TransformerEncoderLayer(d_model=8, nhead=2, dim_feedforward=16, dropout=0.0)
    reference.self_attn.in_proj_weight = attention.query_key_value.weight
    reference.self_attn.in_proj_bias = attention.query_key_value.bias
    reference.self_attn.out_proj = attention.output
    reference.linear1 = feed_forward.hidden
    reference.linear2 = feed_forward.output
    sequences = [torch.randn(4, 8), torch.randn(7, 8)]

    encoded = encoder(Packed(torch.cat(sequences), Layout.of([4, 7])))

    expected = []
    for sequence in sequences:
        positions = encoder.positions.table.weight[: len(sequence)]
        expected.append(reference(encoder.positions.norm(sequence + positions)))
    assert_close(encoded.rows, torch.cat(expected))


@pytest.fixture
def dropped_ones():
    """Each column comes from its own quarter of the 64-bit draws."""
    return dropout(torch.ones(100_003, 4), rate=0.3, training=True)


def test_dropout_drops_at_its_rate(dropped_ones):
    rates = (dropped_ones == 0).float().mean(0)
    assert_close(rates, torch.full((4,), 0.3), atol=0.006, rtol=0)


def test_dropout_keeps_the_mean(dropped_ones):
    assert_close(dropped_ones.mean().item(), 1.0, atol=0.005, rtol=0)


def test_units_that_share_a_draw_are_dropped_independently(dropped_ones):
    assert_close(dropped_ones.T.corrcoef(), torch.eye(4), atol=0.015, rtol=0)


def test_dropout_does_nothing_outside_training():
    ones = torch.ones(100_003, 4)
    assert torch.equal(dropout(ones, rate=0.3, training=False), ones)
