"""Each part of DISK against a slow, literal transcription of the paper, one unpadded example at a time.

Short names are the paper's symbols.
"""

import pytest
import torch
from torch import nn
from torch.nn.functional import cross_entropy
from torch.testing import assert_close

from model.networks.batches import Choices, Context
from model.networks.disk.generator import Generator
from model.networks.disk.losses import generation_loss_of_states
from model.networks.disk.matcher import Matcher
from model.networks.disk.sketch import SketchProvider
from model.networks.disk.summarizer import Summarizer, domain_weights
from model.networks.instance import Instance
from model.networks.layout import Layout, Packed, pack
from model.networks.settings import ModelSettings, Sizes

WIDTH = 8
HEADS = 2
DOMAINS = 3
MAX_LENGTH = 9
SETTINGS = ModelSettings(width=WIDTH, heads=HEADS, feed_forward=16, domains=DOMAINS, dropout=0.0)
SIZES = Sizes(equation_pieces=5, text_pieces=11, text_length=MAX_LENGTH)
POOL = [
    Instance(id="star", pieces=[0] * 6, nodes=[1, 2, 4], pos=[9, 8, 9], edges=[[0, 1], [0, 2]]),
    Instance(id="lone", pieces=[0] * 3, nodes=[2], pos=[9], edges=[]),
    Instance(id="empty", pieces=[0] * 4, nodes=[], pos=[], edges=[]),
]


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def random_sequences(*lengths):
    return [torch.randn(length, WIDTH) for length in lengths]


def packed(sequences):
    lengths = [len(sequence) for sequence in sequences]
    return Packed(torch.cat(sequences), Layout.of(lengths))


def literal_global_attention(attention, h):
    """Equation 2."""
    scores = [h_i @ attention.w_a.weight @ h.mean(0) for h_i in h]
    alpha = torch.stack(scores).softmax(0)
    return sum(alpha_i * h_i for alpha_i, h_i in zip(alpha, h, strict=True))


def literal_domain_variables(summarizer, h):
    """Equation 3."""
    projected = h @ summarizer.w_2.weight.T + summarizer.w_2.bias
    padded = torch.cat([projected, torch.zeros(MAX_LENGTH - len(h), WIDTH)])
    return torch.tanh(summarizer.w_1.weight @ padded + summarizer.w_1.bias[:, None])


def literal_beta(summarizer, h_a, d):
    """Equation 5."""
    scores = []
    for d_i in d:
        scores.append(summarizer.v.weight[0] @ torch.tanh(summarizer.h_d.weight @ h_a + summarizer.u_d.weight @ d_i))
    return torch.stack(scores).softmax(0)


def test_summarizer_follows_equations_1_to_5():
    summarizer = Summarizer(SETTINGS, SIZES)
    nn.init.normal_(summarizer.attention.w_a.weight)  # or the attention is nearly uniform
    texts = packed(random_sequences(4, 7))

    summary = summarizer(texts)

    betas = domain_weights(summary.domain_logits, gumbel=None)
    encoded = summarizer.encoder(texts).rows.split([4, 7])
    for h, beta, loss in zip(encoded, betas, summary.orthogonality, strict=True):
        h_a = literal_global_attention(summarizer.attention, h)
        d = literal_domain_variables(summarizer, h)
        assert_close(loss, ((d @ d.T - torch.eye(DOMAINS)) ** 2).sum().sqrt())  # Equation 4
        assert_close(beta, literal_beta(summarizer, h_a, d))


def test_hard_domains_are_one_hot_with_the_soft_gradient():
    logits = torch.randn(4, DOMAINS, requires_grad=True)
    noise = torch.randn(4, DOMAINS)
    direction = torch.randn(4, DOMAINS)

    hard = domain_weights(logits, gumbel=noise)

    assert torch.equal(hard, torch.eye(DOMAINS)[(logits + noise).argmax(1)])
    soft = (logits + noise).softmax(1)
    hard_gradient = torch.autograd.grad((hard * direction).sum(), logits)
    soft_gradient = torch.autograd.grad((soft * direction).sum(), logits)
    assert_close(hard_gradient, soft_gradient)


def literal_mlp(mlp, x):
    return mlp.output(mlp.hidden(x).relu())


def literal_score(matcher, c, u, h_d):
    gamma = []
    for c_j in c:
        for u_k in u:
            gamma.append(literal_mlp(matcher.g_1, c_j) @ literal_mlp(matcher.g_2, u_k))  # Equation 6
    s_em = torch.stack(gamma).mean()  # Equation 7
    h_p = literal_global_attention(matcher.attention, u)
    r = torch.stack([h_d @ w @ h_p for w in matcher.bilinear])  # Equation 8
    return s_em + matcher.w_r @ r  # Equation 9


def test_matcher_follows_equations_6_to_9():
    matcher = Matcher(SETTINGS, SIZES)
    nn.init.normal_(matcher.attention.w_a.weight)  # or the attention is nearly uniform
    equations = random_sequences(3, 5)
    pool = random_sequences(4, 2, 6)
    domains = torch.randn(2, WIDTH)

    scores = matcher(packed(equations), domain=domains, keys=matcher.keys(packed(pool)))

    expected = []
    for c, h_d in zip(equations, domains, strict=True):
        expected.append(torch.stack([literal_score(matcher, c, u, h_d) for u in pool]))
    assert_close(scores, torch.stack(expected))


def literal_domain_gate(gate, u, h_d):
    """Equation 11."""
    rows = []
    for u_i in u:
        q_i = torch.sigmoid(gate.w_gate.weight @ torch.cat([h_d, u_i]))
        rows.append(torch.tanh(gate.w_content.weight @ u_i) * q_i)
    return rows


def literal_graph_reasoning(reasoner, instance, u):
    """Equation 12."""
    a = torch.eye(len(instance.nodes))
    for i, j in instance.edges:
        a[i, j] = 1
        a[j, i] = 1
    scale = torch.diag(a.sum(1) ** -0.5)
    s = torch.cat([u[instance.nodes], reasoner.pos.weight[instance.pos]], dim=1)
    for layer in reasoner.layers:
        s = (scale @ a @ scale @ s @ layer.weight.T).relu()
    return s


def literal_graph_to_text(graph_to_text, instance, gated, s):
    """Equation 13."""
    m = torch.eye(len(gated))[:, instance.nodes]
    inputs = m @ s @ graph_to_text.w_u.weight.T
    rows = list(gated)
    for i in instance.nodes:
        rows[i] = graph_to_text.gru(inputs[i], gated[i])
    return torch.stack(rows)


def literal_math_context(math_context, c, s):
    """Equation 14 and Equation 15."""
    attention = (c @ math_context.w_attention.weight.T @ s.T).softmax(1)
    c_bar = (attention @ s).relu()
    w_g, w_f = math_context.w_gates.weight.chunk(2)
    f = torch.sigmoid(torch.cat([c, c_bar], dim=1) @ w_g.T)
    g = torch.sigmoid(torch.cat([c, c_bar], dim=1) @ w_f.T)
    return g * c + (1 - g) * torch.tanh(torch.cat([c, f * c_bar], dim=1) @ math_context.w_z.weight.T)


@pytest.mark.parametrize("chosen", [[2, 0, 1], [2, 2, 2]], ids=["mixed graphs", "only empty graphs"])
def test_sketch_follows_equations_11_to_15_with_finite_gradients(chosen):
    provider = SketchProvider(SETTINGS)
    pool = random_sequences(6, 3, 4)
    equations = random_sequences(3, 5, 2)
    domains = torch.randn(3, WIDTH)

    sketch, new_equations = provider(
        candidates=torch.cat(pool), choices=Choices.of(POOL, chosen), domain=domains, equations=packed(equations)
    )

    expected_sketches = []
    expected_equations = []
    for index, h_d, c in zip(chosen, domains, equations, strict=True):
        gated = literal_domain_gate(provider.domain_gate, pool[index], h_d)
        s = literal_graph_reasoning(provider.reasoner, POOL[index], pool[index])
        expected_sketches.append(literal_graph_to_text(provider.graph_to_text, POOL[index], gated, s))
        expected_equations.append(literal_math_context(provider.math_context, c, s))
    assert_close(sketch.rows, torch.cat(expected_sketches))
    assert_close(new_equations.rows, torch.cat(expected_equations))

    (sketch.rows.sum() + new_equations.rows.sum()).backward()
    for name, weight in provider.named_parameters():
        assert weight.grad.isfinite().all(), name


def literal_attention(sublayer, x, query, keys, values):
    """Return a multi-head attention sublayer's output for one row, x."""
    heads = []
    for q, k, v in zip(query.chunk(HEADS), keys.chunk(HEADS, dim=1), values.chunk(HEADS, dim=1), strict=True):
        heads.append((k @ q / len(q) ** 0.5).softmax(0) @ v)
    return sublayer.norm(x + sublayer.output(torch.cat(heads)))


def literal_decoder_layer(layer, h, memories):
    q, k, v = layer.self_attention.query_key_value(h).chunk(3, dim=1)
    rows = []
    for t, x in enumerate(h):
        x = literal_attention(layer.self_attention, x, query=q[t], keys=k[: t + 1], values=v[: t + 1])
        for attention, memory in zip(layer.cross_attentions, memories, strict=True):  # Equation 16 is the first
            keys, values = attention.key_value(memory).chunk(2, dim=1)
            x = literal_attention(attention, x, query=attention.query(x), keys=keys, values=values)
        rows.append(layer.feed_forward.norm(x + literal_mlp(layer.feed_forward, x)))
    return torch.stack(rows)


def literal_generation_loss(generator, text, h_d, memories):
    """Equation 17."""
    inputs = torch.cat([h_d[None], generator.pieces.weight[text[:-1]]])
    h = generator.positions.norm(inputs + generator.positions.table.weight[: len(text)])
    for layer in generator.layers:
        h = literal_decoder_layer(layer, h, memories)
    probabilities = (h @ generator.pieces.weight.T + generator.bias).softmax(1)
    return -sum(probabilities[t, y_t].log() for t, y_t in enumerate(text))


def test_generator_follows_equations_16_and_17():
    generator = Generator(SETTINGS, SIZES, memories=2)
    texts = [[3, 4, 1], [5, 6, 7, 2, 1]]
    domains = torch.randn(2, WIDTH)
    sketches = random_sequences(6, 2)
    equations = random_sequences(3, 5)

    context = Context(start=domains, memories=(packed(sketches), packed(equations)))
    loss = generator.loss(generator.embed(pack(texts)), context, targets=pack(texts).rows, smoothing=0.0)

    expected = 0
    for text, h_d, u, c in zip(texts, domains, sketches, equations, strict=True):
        expected += literal_generation_loss(generator, text, h_d, memories=[u, c])
    assert_close(loss, expected)


@pytest.mark.parametrize("vocabulary", [11, 32])
def test_the_fast_loss_equals_torchs_in_value_and_gradient(vocabulary):
    inputs = [torch.randn(size, requires_grad=True) for size in ((20, 5), (vocabulary, 5), (vocabulary,))]
    targets = torch.randint(vocabulary, (20,))

    loss = generation_loss_of_states(*inputs, targets=targets, smoothing=0.1)

    logits = torch.nn.functional.linear(*inputs)
    expected = cross_entropy(logits, targets, reduction="sum", label_smoothing=0.1)
    assert_close(loss, expected)
    assert_close(torch.autograd.grad(0.3 * loss, inputs), torch.autograd.grad(0.3 * expected, inputs))
