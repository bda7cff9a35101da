"""Each part against a slow, literal transcription of the paper, one unpadded example at a time."""

import pytest
import torch
from torch import nn
from torch.nn.functional import cross_entropy
from torch.testing import assert_close

from model.networks.batches import Choices, Context
from model.networks.disk.generator import Generator
from model.networks.disk.losses import generation_loss
from model.networks.disk.matcher import Matcher
from model.networks.disk.sketch import SketchProvider
from model.networks.disk.summarizer import Summarizer, domain_weights
from model.networks.instance import Instance
from model.networks.layers import Encoder, dropout
from model.networks.layout import Layout, Packed, pack
from model.networks.settings import ModelSettings, Sizes

D, K, L = 8, 3, 9
SETTINGS = ModelSettings(width=D, heads=2, feed_forward=16, domains=K, dropout=0.0)
SIZES = Sizes(equation_pieces=5, text_pieces=11, text_length=L)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def sequences(*lengths):
    rows = [torch.randn(length, D) for length in lengths]
    return rows, Packed(torch.cat(rows), Layout.of(lengths))


def global_attention(h, w_a):
    alpha = torch.stack([h_i @ w_a @ h.mean(0) for h_i in h]).softmax(0)
    return sum(alpha_i * h_i for alpha_i, h_i in zip(alpha, h, strict=True))


def test_encoder_equals_torchs_own_transformer_layer():
    encoder, reference = Encoder(SETTINGS, 1, L), nn.TransformerEncoderLayer(D, 2, 16, dropout=0.0)
    (attention,), (feed_forward,) = encoder.attentions, encoder.feed_forwards
    reference.self_attn.in_proj_weight, reference.self_attn.in_proj_bias = attention.query_key_value.parameters()
    reference.self_attn.out_proj, reference.linear1, reference.linear2 = (
        attention.output,
        feed_forward.hidden,
        feed_forward.output,
    )
    rows, packed = sequences(4, 7)
    expected = [reference(encoder.positions.norm(x + encoder.positions.table.weight[: len(x)])) for x in rows]
    assert_close(encoder(packed).rows, torch.cat(expected))


def test_summarizer_equations_1_to_5():
    s = Summarizer(SETTINGS, SIZES)
    nn.init.normal_(s.attention.w_a.weight)
    _, packed = sequences(4, 7)
    logits, losses = s(packed)
    for h, beta, loss in zip(s.encoder(packed).rows.split([4, 7]), domain_weights(logits, None), losses, strict=True):
        h_a = global_attention(h, s.attention.w_a.weight)
        inner = torch.cat([h @ s.w_2.weight.T + s.w_2.bias, torch.zeros(L - len(h), D)])
        d = torch.tanh(s.w_1.weight @ inner + s.w_1.bias[:, None])
        assert_close(loss, ((d @ d.T - torch.eye(K)) ** 2).sum().sqrt())
        scores = [s.v.weight[0] @ torch.tanh(s.h_d.weight @ h_a + s.u_d.weight @ d[i]) for i in range(K)]
        assert_close(beta, torch.stack(scores).softmax(0))


def test_hard_domains_are_one_hot_with_the_soft_gradient():
    logits, noise, direction = torch.randn(4, K, requires_grad=True), torch.randn(4, K), torch.randn(4, K)
    hard = domain_weights(logits, noise)
    assert torch.equal(hard, torch.eye(K)[(logits + noise).argmax(1)])
    gradients = [torch.autograd.grad((w * direction).sum(), logits) for w in (hard, (logits + noise).softmax(1))]
    assert_close(*gradients)


def test_matcher_equations_6_to_9():
    m = Matcher(SETTINGS, SIZES)
    nn.init.normal_(m.attention.w_a.weight)
    (equations, packed_equations), (pool, packed_pool), domains = sequences(3, 5), sequences(4, 2, 6), torch.randn(2, D)

    def g(mlp, x):
        return mlp.output(mlp.hidden(x).relu())

    def score(c, u, h_d):
        gamma = torch.stack([g(m.g_1, c_j) @ g(m.g_2, u_k) for c_j in c for u_k in u])
        r = torch.stack([h_d @ w @ global_attention(u, m.attention.w_a.weight) for w in m.bilinear])
        return gamma.mean() + m.w_r @ r

    expected = [torch.stack([score(c, u, h_d) for u in pool]) for c, h_d in zip(equations, domains, strict=True)]
    assert_close(m(packed_equations, domains, m.keys(packed_pool)), torch.stack(expected))


POOL = [
    Instance("star", [0] * 6, [1, 2, 4], [9, 8, 9], [[0, 1], [0, 2]]),
    Instance("lone", [0] * 3, [2], [9], []),
    Instance("empty", [0] * 4, [], [], []),
]


def literal_sketch(provider, instance, u, h_d, c):
    gate, reasoner, fusion, context = provider.children()
    gates = [torch.sigmoid(gate.w_gate.weight @ torch.cat([h_d, u_i])) for u_i in u]
    gated = [torch.tanh(gate.w_content.weight @ u_i) * q_i for u_i, q_i in zip(u, gates, strict=True)]  # (11)
    a, m = torch.eye(len(instance.nodes)), torch.eye(len(u))[:, instance.nodes]
    for i, j in instance.edges:
        a[i, j] = a[j, i] = 1
    degrees = torch.diag(a.sum(1) ** -0.5)
    s = torch.cat([u[instance.nodes], reasoner.pos.weight[instance.pos]], 1)
    for layer in reasoner.layers:
        s = (degrees @ a @ degrees @ s @ layer.weight.T).relu()  # (12)
    inputs = m @ s @ fusion.w_u.weight.T
    sketch = [fusion.gru(inputs[i], gated[i]) if i in instance.nodes else gated[i] for i in range(len(u))]  # (13)
    c_bar = ((c @ context.w_attention.weight.T @ s.T).softmax(1) @ s).relu()  # (14)
    f, g = (torch.sigmoid(torch.cat([c, c_bar], 1) @ w.T) for w in context.w_gates.weight.chunk(2))
    return torch.stack(sketch), g * c + (1 - g) * torch.tanh(
        torch.cat([c, f * c_bar], 1) @ context.w_z.weight.T
    )  # (15)


@pytest.mark.parametrize("chosen", [[2, 0, 1], [2, 2, 2]], ids=["mixed graphs", "only empty graphs"])
def test_sketch_equations_11_to_15(chosen):
    provider = SketchProvider(SETTINGS)
    (pool, packed_pool), (equations, packed_equations), domains = (
        sequences(6, 3, 4),
        sequences(3, 5, 2),
        torch.randn(3, D),
    )
    found = provider(packed_pool.rows, Choices.of(POOL, chosen), domains, packed_equations)
    expected = [
        literal_sketch(provider, POOL[i], pool[i], h, c) for i, h, c in zip(chosen, domains, equations, strict=True)
    ]
    for ours, literal in zip(found, zip(*expected, strict=True), strict=True):
        assert_close(ours.rows, torch.cat(literal))
    sum(part.rows.sum() for part in found).backward()
    assert all(weight.grad.isfinite().all() for weight in provider.parameters())


def multi_head(layer, x, query, key, value):
    heads = zip(*(part.chunk(2, -1) for part in (query, key, value)), strict=True)
    mixed = torch.cat([(k @ q / len(q) ** 0.5).softmax(0) @ v for q, k, v in heads])
    return layer.norm(x + layer.output(mixed))


def test_generator_equations_16_and_17():
    generator, texts, domains = Generator(SETTINGS, SIZES, memories=2), [[3, 4, 1], [5, 6, 7, 2, 1]], torch.randn(2, D)
    (sketches, packed_sketches), (equations, packed_equations) = sequences(6, 2), sequences(3, 5)
    expected = 0
    for text, h_d, *memories in zip(texts, domains, sketches, equations, strict=True):
        inputs = torch.cat([h_d[None], generator.pieces.weight[text[:-1]]])
        h = generator.positions.norm(inputs + generator.positions.table.weight[: len(text)])
        for layer in generator.layers:
            q, k, v = layer.self_attention.query_key_value(h).chunk(3, 1)
            h = torch.stack(
                [multi_head(layer.self_attention, h[t], q[t], k[: t + 1], v[: t + 1]) for t in range(len(h))]
            )
            for cross, memory in zip(layer.cross_attentions, memories, strict=True):
                h = torch.stack([multi_head(cross, x, cross.query(x), *cross.key_value(memory).chunk(2, 1)) for x in h])
            h = layer.feed_forward.norm(h + layer.feed_forward.output(layer.feed_forward.hidden(h).relu()))
        probabilities = (h @ generator.pieces.weight.T + generator.bias).softmax(1)
        expected -= sum(probabilities[t, y].log() for t, y in enumerate(text))
    logits = generator(generator.embed(pack(texts)), Context(domains, (packed_sketches, packed_equations)))
    assert_close(generation_loss(logits, pack(texts).rows, 0.0), expected)


def test_the_fast_loss_equals_torchs_in_value_and_gradient():
    logits, targets = torch.randn(20, 11, requires_grad=True), torch.randint(11, (20,))
    losses = generation_loss(logits, targets, 0.1), cross_entropy(logits, targets, reduction="sum", label_smoothing=0.1)
    assert_close(*losses)
    assert_close(*(torch.autograd.grad(0.3 * loss, logits) for loss in losses))


def test_the_fast_dropout_drops_independently_at_its_rate_and_keeps_the_mean():
    ones = torch.ones(100_003, 4)
    kept = dropout(ones, 0.3, training=True)
    assert_close((kept == 0).float().mean(0), torch.full((4,), 0.3), atol=0.006, rtol=0)
    assert_close(kept.mean().item(), 1.0, atol=0.005, rtol=0)
    assert_close(kept.T.corrcoef(), torch.eye(4), atol=0.015, rtol=0)
    assert torch.equal(dropout(ones, 0.3, training=False), ones)
