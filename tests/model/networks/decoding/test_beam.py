import math
from typing import NamedTuple

import pytest
import torch
from torch.testing import assert_close

from model.networks.batches import Context
from model.networks.decoding.beam import beam_search, best_continuations
from model.networks.disk.generator import Generator
from model.networks.disk.stepper import Stepper
from model.networks.layout import Layout, Packed, pack
from model.networks.settings import ModelSettings, SearchSettings, Sizes
from model.text.codec import END

WIDTH = 16
VOCABULARY = 70
MAX_LENGTH = 9
CONTEXTS = 10


class Text(NamedTuple):
    score: float
    pieces: list[int]


def all_continuations(generator, context, beams, forbidden, length):
    """Return every allowed continuation, best first. Each whole prefix is run through the training decoder."""
    allowed = set(range(VOCABULARY))
    if length == 1:
        allowed.remove(END)
    if length == MAX_LENGTH:
        allowed = {END}
    allowed -= set(forbidden)

    continuations = []
    for beam in beams:
        embedded = generator.embed(pack([[*beam.pieces, END]]))
        log_probabilities = generator(embedded, context)[-1].log_softmax(0).tolist()
        for piece in allowed:
            continuations.append(Text(beam.score + log_probabilities[piece], [*beam.pieces, piece]))
    return sorted(continuations, reverse=True)


def slow_search(generator, context, forbidden, search):
    """Return the best text for one context, with no cache and no batching."""
    beams = [Text(0.0, [])]
    ended = []
    for length in range(1, MAX_LENGTH + 1):
        continuations = all_continuations(generator, context, beams, forbidden, length)
        reward = search.length_reward * math.log(length)
        divisor = length if search.length_normalize else 1
        for text in continuations[: search.beam]:
            if text.pieces[-1] == END:
                ended.append(Text(text.score / divisor + reward, text.pieces[:-1]))

        unfinished = [text for text in continuations if text.pieces[-1] != END]
        beams = unfinished[: search.beam]
        if beams and len(ended) >= search.beam and max(ended).score >= beams[0].score / divisor + reward:
            break
    return max(ended)


def untrained_generator():
    sizes = Sizes(equation_pieces=1, text_pieces=VOCABULARY, text_length=MAX_LENGTH)
    generator = Generator(ModelSettings(width=WIDTH, heads=2), sizes, memories=2).eval()
    generator.bias[END] = 2.2  # so that the texts end at various lengths
    generator.positions.table.weight *= 4  # or an untrained decoder only repeats its input
    return generator


def random_memory():
    """Return a sequence of one to five rows for each context."""
    lengths = torch.randint(1, 6, (CONTEXTS,))
    return [torch.randn(length, WIDTH) for length in lengths]


def context_of(indices, starts, memories):
    packed = []
    for memory in memories:
        sequences = [memory[index] for index in indices]
        lengths = [len(sequence) for sequence in sequences]
        packed.append(Packed(torch.cat(sequences), Layout.of(lengths)))
    return Context(start=starts[indices], memories=tuple(packed))


@pytest.mark.parametrize(
    "search",
    [
        SearchSettings(beam=1),
        SearchSettings(beam=4),
        SearchSettings(beam=3, length_normalize=False, length_reward=0),
    ],
    ids=["greedy", "beam", "unnormalised"],
)
@torch.no_grad()
def test_cached_batched_search_equals_the_slow_one(search):
    torch.manual_seed(1)
    generator = untrained_generator()
    starts = torch.randn(CONTEXTS, WIDTH)
    forbidden = torch.rand(CONTEXTS, 30) < 0.5
    forbidden[:, END] = False
    memories = [random_memory(), random_memory()]

    stepper = Stepper(generator, context_of(list(range(CONTEXTS)), starts, memories), beams=search.beam)
    hypotheses = beam_search(stepper, forbidden, search)

    assert len(hypotheses) == CONTEXTS
    for index, hypothesis in enumerate(hypotheses):
        forbidden_pieces = forbidden[index].nonzero()[:, 0].tolist()
        expected = slow_search(generator, context_of([index], starts, memories), forbidden_pieces, search)
        assert hypothesis.pieces == expected.pieces
        assert hypothesis.score == pytest.approx(expected.score, abs=1e-4)
    if search.length_normalize:
        lengths = {len(hypothesis.pieces) for hypothesis in hypotheses}
        assert len(lengths) > 1, "no context finished early, so dropping one went untested"


@pytest.mark.parametrize("vocabulary", [5, 64, 130, 1000])
def test_searching_by_blocks_equals_topk(vocabulary):
    torch.manual_seed(vocabulary)
    log_probabilities = torch.randn(6, 4, vocabulary)
    totals = torch.randn(6, 4)

    best = best_continuations(log_probabilities, totals, count=8)

    expected = (log_probabilities + totals[:, :, None]).flatten(1).topk(8)
    assert_close(best.totals, expected.values)
    assert_close(best.parents * vocabulary + best.pieces, expected.indices)
