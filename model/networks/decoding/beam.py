"""Beam search for many contexts at once."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from ...text.codec import END
from ..settings import SearchSettings
from .steps import Steps

_BLOCK = 64


@dataclass(frozen=True)
class Hypothesis:
    """`likelihood` is a logarithm, per piece when the search normalises by length. `score` adds the length reward."""

    pieces: list[int]
    likelihood: float
    score: float


@torch.inference_mode()
def beam_search(stepper: Steps, forbidden: Tensor, search: SearchSettings) -> list[Hypothesis]:
    """The best text of each context, which is done when `beam` texts have ended and no unfinished one scores higher.

    `forbidden` is (B, F), for the first F pieces of the vocabulary.
    """
    count, device = len(forbidden), forbidden.device
    best = [Hypothesis([], -torch.inf, -torch.inf)] * count
    active = torch.arange(count, device=device)
    ended, leading = torch.zeros_like(active), torch.full((count,), -torch.inf, device=device)
    totals = torch.zeros(count, 1, device=device)
    written = active.new_zeros(count, 1, 0)
    for length in range(1, stepper.length + 1):
        log_probabilities = stepper.log_probabilities()
        log_probabilities[:, :, : forbidden.shape[1]].masked_fill_(forbidden[:, None], -torch.inf)
        if length == 1:
            log_probabilities[:, :, END] = -torch.inf
        elif length == stepper.length:
            log_probabilities[:, :, END + 1 :] = -torch.inf
        totals, parents, pieces = best_continuations(log_probabilities, totals, 2 * search.beam)

        likelihoods = totals / (length if search.length_normalize else 1)
        reward = search.length_reward * math.log(length)
        ends = ((pieces == END) & totals.isfinite())[:, : search.beam]
        likelihood, rank = likelihoods[:, : search.beam].masked_fill(~ends, -torch.inf).max(1)
        rows = (likelihood + reward > leading).nonzero()[:, 0]
        texts = written[rows, parents[rows, rank[rows]]]
        for index, value, text in zip(active[rows].tolist(), likelihood[rows].tolist(), texts.tolist(), strict=True):
            best[index] = Hypothesis(text, value, value + reward)
        ended, leading = ended + ends.sum(1), leading.maximum(likelihood + reward)

        totals, kept = totals.masked_fill(pieces == END, -torch.inf).topk(min(search.beam, totals.shape[1]))
        # Unlikely texts can end early and in numbers, so counting them alone would cut the best one short.
        running = (ended < search.beam) | (likelihoods.gather(1, kept[:, :1])[:, 0] + reward > leading)
        if not running.any():
            break
        parents, pieces = parents.gather(1, kept), pieces.gather(1, kept)
        written = torch.cat([written.gather(1, parents[:, :, None].expand(-1, -1, length - 1)), pieces[:, :, None]], 2)
        stepper.advance(parents, pieces)
        if not running.all():
            places = stepper.keep(running)
            active, ended, leading, totals, written, forbidden = (
                state[places] for state in (active, ended, leading, totals, written, forbidden)
            )
    return best


def best_continuations(log_probabilities: Tensor, totals: Tensor, count: int) -> tuple[Tensor, Tensor, Tensor]:
    """The highest totals after one more piece, with their beams and pieces, each (B, count).

    They lie in the `count` blocks of the vocabulary with the highest maxima, which are far cheaper to find.
    """
    contexts, _, size = log_probabilities.shape
    block = min(_BLOCK, size)
    whole = size // block * block
    maxima = log_probabilities[:, :, :whole].unflatten(2, (-1, block)).amax(3)
    if whole < size:
        maxima = torch.cat([maxima, log_probabilities[:, :, whole:].amax(2, keepdim=True)], 2)
    flat = (maxima + totals[:, :, None]).flatten(1)
    chosen = flat.topk(min(count, flat.shape[1]), sorted=False).indices
    parents = chosen // maxima.shape[2]
    pieces = (chosen % maxima.shape[2] * block)[:, :, None] + torch.arange(block, device=totals.device)
    places = (parents[:, :, None] * size + pieces.clamp(max=size - 1)).flatten(1)
    values = (
        log_probabilities.view(contexts, -1).gather(1, places).view_as(pieces) + totals.gather(1, parents)[..., None]
    )
    top = values.masked_fill_(pieces >= size, -torch.inf).flatten(1).topk(min(count, places.shape[1]))
    places = places.gather(1, top.indices)
    return top.values, places // size, places % size
