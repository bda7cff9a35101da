"""What the baselines share, and what makes each of them its method."""

import math
from dataclasses import replace

import pytest
import torch

from model.algebra import parse
from model.networks.baselines.deepgcn import EDGE_TYPES, adjacency
from model.networks.baselines.dualcg import as_target, attention_duality
from model.networks.baselines.trees import Tree
from model.networks.batches import Batch
from model.networks.layout import pack
from model.networks.settings import SearchSettings
from model.systems.checkpoint import load_system, save_system
from model.text.codec import END
from tests.support import toy

CPU = torch.device("cpu")
RECURRENT = ("seq2seq", "seqgan", "deepgcn", "dualcg")


def built(name, **changes):
    data = toy.corpus(name=name)
    examples = data.examples[:4]
    batch = Batch(pack([example.equations for example in examples]), pack([example.text for example in examples]))
    return toy.writer(data, name=name, **changes), batch


@pytest.mark.slow
@pytest.mark.parametrize("name", RECURRENT)
def test_it_learns_the_toy_task_and_its_checkpoint_writes_the_same(name, tmp_path):
    writer, _ = toy.train(
        tmp_path,
        model=replace(toy.MODEL, name=name, layers=1, adversarial_epochs=1, rollouts=1),
        data=toy.corpus(60, name=name),
        epochs=14,
        min_epochs=14,
        learning_rate=0.015,
        batch_size=8,
        validation_sample=1,
    )
    save_system(writer, tmp_path / "saved")
    systems = [parse(equations.format(a=71, b=15)) for equations in toy.STORIES]
    written = load_system(tmp_path / "saved", CPU).write_candidates(systems, SearchSettings(2, length_reward=0))
    assert [best.text for (best,) in written] == [story.format(a=71, b=15) for story in toy.STORIES.values()]


def test_stepping_gives_the_teacher_forced_probabilities_which_sum_to_one():
    writer, batch = built("seq2seq")
    network = writer.network.eval()
    context, texts = network.context(batch.equations), batch.text.layout.pad(batch.text.rows[:, None])
    stepper, stepped = network.stepper(context, 1), []
    for pieces in texts.unbind(1):
        log_probabilities = stepper.log_probabilities()
        torch.testing.assert_close(log_probabilities.exp().sum(2), torch.ones(4, 1))
        stepped.append(log_probabilities[:, 0].gather(1, pieces))
        stepper.advance(torch.zeros_like(pieces), pieces)
    expected = network.decoder(batch.text, context).likelihoods.rows
    torch.testing.assert_close(batch.text.layout.unpad(torch.stack(stepped, 1)), expected, atol=1e-4, rtol=0)


def test_the_recurrent_encoder_equals_torchs_bidirectional_lstm():
    encoder, lengths = built("seq2seq", layers=1)[0].network.encoder.eval(), [3, 7, 5]
    embedded = pack([range(length) for length in lengths]).with_rows(torch.randn(sum(lengths), toy.MODEL.width))
    reference = torch.nn.LSTM(toy.MODEL.width, toy.MODEL.width, bidirectional=True)
    backwards = {f"{name}_reverse": weight for name, weight in encoder.backwards[0].state_dict().items()}
    reference.load_state_dict(encoder.forwards[0].state_dict() | backwards)
    rows = encoder.norms[-1](embedded.rows)
    both = torch.cat([reference(sequence)[0] for sequence in rows.split(lengths)])
    torch.testing.assert_close(encoder(embedded).rows, encoder.norms[0](rows + encoder.merges[0](both)))


def test_seq2seq_copies_numbers_that_its_vocabulary_layer_would_never_write():
    writer, batch = built("seq2seq")
    decoder, slot = writer.network.eval().decoder, writer.codec.text_vocabulary.index("<n1:digits>")
    with torch.no_grad():
        decoder.bias[slot] = -1e4
        copied = writer.network.stepper(writer.network.context(batch.equations), 1).probabilities()[:, 0, slot]
        lone = writer.network.context(pack([writer.codec.encode_equations(parse("x = 5"))]))
        assert copied.min() > 1e-3
        assert writer.network.stepper(lone, 1).probabilities()[0, 0, slot] == 0


def test_seqgan_trains_in_three_phases():
    writer, batch = built("seqgan", rollouts=1)
    phases = []
    for epoch in (2, 3, 4):
        writer.network.begin_epoch(epoch, 5)
        phases.append([*writer.network(batch, 0.0).parts])
    assert phases == [["generation", "discriminator", "policy"][:count] for count in (1, 2, 3)]


def test_seqgans_roll_outs_keep_their_prefix_and_differ_after_it():
    writer, batch = built("seqgan")
    prefixes = torch.tensor([7, 8, 9, -1]).expand(4, 20, -1)
    texts = writer.network.roll_out(writer.network.context(batch.equations), prefixes)
    assert (texts[:, :, :3] == prefixes[:, :, :3]).all()
    assert len(texts[0, :, 3].unique()) > 5
    assert (texts[(texts == END).cummax(2).values] == END).all()


@pytest.mark.slow
def test_seqgans_policy_gradient_alone_moves_the_writer_towards_what_the_discriminator_likes():
    writer, batch = built("seqgan", rollouts=2, layers=1)
    network, liked = writer.network, writer.codec.text_vocabulary.index("figs")
    network.discriminator.forward = lambda texts, _: 2.0 * (texts == liked).sum(2) - 2
    optimizer, empty = torch.optim.SGD([network.decoder.bias], lr=0.3), torch.zeros(4, 1, 0, dtype=torch.long)
    for _ in range(30):
        optimizer.zero_grad()
        network.policy_loss(batch.equations, network.roll_out(network.context(batch.equations), empty)[:, 0]).backward()
        optimizer.step()
    assert network.decoder.bias.argmax() == liked


def test_deepgcn_reads_the_expression_tree():
    system = parse("x = (5 - 2)*7")
    rows = Tree.of(system).rows()
    assert [(getattr(symbol, "value", getattr(symbol, "name", symbol)), *rest) for symbol, *rest in rows] == [
        (";", 0, 0, 0), ("=", 0, 0, 1), ("x", 1, 0, 2), ("*", 1, 1, 2), ("-", 3, 0, 3), (5, 4, 0, 4), (2, 4, 1, 4),
        (7, 3, 1, 3),
    ]  # fmt: skip
    edges = adjacency(pack([built("deepgcn")[0].codec.encode_equations(system)]))[0]
    heard = {name: edges[kind, 3].nonzero()[:, 0].tolist() for kind, name in enumerate(EDGE_TYPES)}
    assert [*heard.values()] == [[4], [7], [1], [3], [0], [2], [4]]


def test_deepgcns_layers_each_read_all_the_earlier_ones():
    writer, batch = built("deepgcn")
    seen = []
    for layer in writer.network.blocks[0].layers:
        layer.register_forward_hook(lambda _, inputs, output: seen.append((inputs[0].rows, output)))
    writer.network.encode(batch.equations)
    assert len(seen) == 4
    assert torch.equal(seen[3][0], torch.cat([seen[0][0], *(output for _, output in seen[:3])], 1))


def test_dualcgs_terms_are_the_papers_and_train_both_directions():
    writer, batch = built("dualcg", probability_duality=1.0)
    network = writer.network.eval()
    network.begin_epoch(1, 8)
    assert [*network(batch, 0.0).parts] == ["generation", "solving", "marginals"]
    network.begin_epoch(3, 8)
    one = Batch(*(pack([part.rows[part.layout.owner == 0].tolist()]) for part in (batch.equations, batch.text)))
    parts = network(one, 0.0).parts
    forwards = network.equation_model(as_target(one.equations))[0] - parts["generation"]
    backwards = network.text_model(one.text)[0] - parts["solving"]
    torch.testing.assert_close(parts["probability_duality"], (forwards - backwards) ** 2, rtol=1e-3, atol=0)
    for term in ("probability_duality", "attention_duality"):
        weights = network.decoder.query.weight, network.solver.query.weight, network.text_model.bias
        *dual, marginal = torch.autograd.grad(network(batch, 0.0).parts[term], weights, allow_unused=True)
        assert all(gradient.abs().sum() > 0 for gradient in dual)
        assert marginal is None


def test_attention_duality_is_zero_for_one_alignment_and_greatest_for_opposite_ones():
    aligned, mask = 50 * torch.eye(3)[None], torch.tensor([[True, True, False]])
    assert attention_duality(aligned, aligned, mask, mask).item() == pytest.approx(0, abs=1e-6)
    assert attention_duality(aligned, aligned[:, [1, 0, 2]], mask, mask).item() == pytest.approx(2 * math.log(2))
