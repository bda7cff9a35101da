import math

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

WIDTH, PIECES, LENGTH = 16, 70, 9


def uncached_search(generator, context, forbidden, search):
    """One context, with the whole prefix run through the training decoder at every step."""
    beams, ended = [(0.0, [])], []
    for length in range(1, LENGTH + 1):
        options = []
        for total, pieces in beams:
            scores = generator(generator.embed(pack([[*pieces, END]])), context)[-1].log_softmax(0).tolist()
            allowed = [END] if length == LENGTH else [p for p in range(PIECES) if p != END or length > 1]
            options += [(total + scores[piece], [*pieces, piece]) for piece in allowed if piece not in forbidden]
        options.sort(reverse=True)
        reward = search.length_reward * math.log(length)
        scale = length if search.length_normalize else 1
        ended += [
            (total / scale + reward, pieces[:-1]) for total, pieces in options[: search.beam] if pieces[-1] == END
        ]
        beams = [option for option in options if option[1][-1] != END][: search.beam]
        if beams and len(ended) >= search.beam and max(ended)[0] >= beams[0][0] / scale + reward:
            break
    return max(ended)


@pytest.mark.parametrize(
    "search", [SearchSettings(1), SearchSettings(4), SearchSettings(3, length_normalize=False, length_reward=0)]
)
@torch.no_grad()
def test_cached_batched_search_equals_the_slow_one(search):
    torch.manual_seed(1)
    generator = Generator(ModelSettings(width=WIDTH, heads=2), Sizes(1, PIECES, LENGTH), memories=2).eval()
    generator.bias[END] = 2.2
    generator.positions.table.weight *= 4  # or an untrained decoder only repeats its input
    starts, forbidden = torch.randn(10, WIDTH), (torch.rand(10, 30) < 0.5).index_fill(1, torch.tensor(END), False)
    memories = [[torch.randn(size, WIDTH) for size in torch.randint(1, 6, (10,))] for _ in range(2)]

    def context(members):
        parts = [[memory[member] for member in members] for memory in memories]
        return Context(starts[members], tuple(Packed(torch.cat(p), Layout.of([*map(len, p)])) for p in parts))

    found = beam_search(Stepper(generator, context([*range(10)]), search.beam), forbidden, search)
    expected = [
        uncached_search(generator, context([i]), forbidden[i].nonzero()[:, 0].tolist(), search) for i in range(10)
    ]
    assert [hypothesis.pieces for hypothesis in found] == [pieces for _, pieces in expected]
    assert [hypothesis.score for hypothesis in found] == pytest.approx([score for score, _ in expected], abs=1e-4)
    assert not search.length_normalize or len({len(pieces) for _, pieces in expected}) > 1  # so some were dropped early


@pytest.mark.parametrize("size", [5, 64, 130, 1000])
def test_searching_by_blocks_equals_topk(size):
    torch.manual_seed(size)
    scores, totals = torch.randn(6, 4, size), torch.randn(6, 4)
    values, beams, pieces = best_continuations(scores, totals, 8)
    expected = (scores + totals[:, :, None]).flatten(1).topk(8)
    assert_close((values, beams * size + pieces), tuple(expected))
