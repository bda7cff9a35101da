"""Beam search for many contexts at once."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from ...text.codec import END
from ..settings import SearchSettings
from .steps import Steps

_BLOCK_SIZE = 64  # pieces of the vocabulary; see `best_continuations`


@dataclass(frozen=True)
class Hypothesis:
    """A finished text."""

    pieces: list[int]  # without the end mark
    likelihood: float  # its log probability, for each piece when the search normalises by length
    score: float  # the likelihood plus the length reward


class Continuations(NamedTuple):
    """Some ways to extend each context's beams by one piece, best first. Each field is (B, continuations)."""

    totals: Tensor  # the log probability of the whole text, with the new piece
    parents: Tensor  # the beam that is extended
    pieces: Tensor


@torch.inference_mode()
def beam_search(stepper: Steps, forbidden: Tensor, search: SearchSettings) -> list[Hypothesis]:
    """Return the best text for each of the stepper's B contexts.

    `forbidden`, (B, F), is True for those of the vocabulary's first F pieces that a context must not write.
    """
    beams = _Beams(forbidden, search)
    for length in range(1, stepper.length + 1):
        log_probabilities = stepper.log_probabilities()
        _forbid(log_probabilities, beams.forbidden, length=length, max_length=stepper.length)
        # Each beam can end in one way only, so twice the beam leaves enough continuations that go on.
        continuations = best_continuations(log_probabilities, beams.totals, count=2 * search.beam)
        beams.record_endings(continuations, length)

        unfinished = continuations.totals.masked_fill(continuations.pieces == END, -torch.inf)
        totals, ranks = unfinished.topk(min(search.beam, unfinished.shape[1]))
        best_unfinished = continuations.totals.gather(1, ranks[:, :1])[:, 0]
        running = beams.still_running(best_unfinished, length)
        if not running.any():
            break

        parents = continuations.parents.gather(1, ranks)
        pieces = continuations.pieces.gather(1, ranks)
        beams.advance(Continuations(totals=totals, parents=parents, pieces=pieces))
        stepper.advance(parents, pieces)
        if not running.all():
            beams.keep(stepper.keep(running))
    return beams.best


class _Beams:
    """The state of a search. `best` covers every context; the tensors cover only the B that are still running."""

    def __init__(self, forbidden: Tensor, search: SearchSettings) -> None:
        count = len(forbidden)
        device = forbidden.device
        self.search = search
        self.best = [Hypothesis(pieces=[], likelihood=-torch.inf, score=-torch.inf)] * count
        self.forbidden = forbidden
        self.contexts = torch.arange(count, device=device)  # (B,) indices into `best`
        self.ended_counts = torch.zeros_like(self.contexts)  # (B,)
        self.best_scores = torch.full((count,), -torch.inf, device=device)  # (B,) of the texts that have ended
        self.totals = torch.zeros(count, 1, device=device)  # (B, W) the log probability of each beam
        self.texts = self.contexts.new_zeros(count, 1, 0)  # (B, W, pieces so far)

    def record_endings(self, continuations: Continuations, length: int) -> None:
        """Count the texts that end among the best `beam` continuations, and note any that is its context's best."""
        totals = continuations.totals[:, : self.search.beam]
        ends = (continuations.pieces[:, : self.search.beam] == END) & totals.isfinite()
        likelihoods, ranks = self._likelihoods(totals, length).masked_fill(~ends, -torch.inf).max(dim=1)
        reward = self._length_reward(length)
        scores = likelihoods + reward

        improved = (scores > self.best_scores).nonzero()[:, 0]
        parents = continuations.parents[improved, ranks[improved]]
        texts = self.texts[improved, parents].tolist()
        contexts = self.contexts[improved].tolist()
        for context, text, likelihood in zip(contexts, texts, likelihoods[improved].tolist(), strict=True):
            self.best[context] = Hypothesis(pieces=text, likelihood=likelihood, score=likelihood + reward)

        self.ended_counts = self.ended_counts + ends.sum(dim=1)
        self.best_scores = self.best_scores.maximum(scores)

    def still_running(self, best_unfinished: Tensor, length: int) -> Tensor:
        """Return (B,): False once `beam` texts have ended and the best unfinished one scores no higher than they do.

        Unlikely texts can end early and in numbers, so counting them alone would cut the best one short.
        """
        scores = self._likelihoods(best_unfinished, length) + self._length_reward(length)
        return (self.ended_counts < self.search.beam) | (scores > self.best_scores)

    def advance(self, chosen: Continuations) -> None:
        self.totals = chosen.totals
        self.texts = extend_texts(self.texts, parents=chosen.parents, pieces=chosen.pieces)

    def keep(self, indices: Tensor) -> None:
        """Keep only these contexts, in this order."""
        self.forbidden = self.forbidden[indices]
        self.contexts = self.contexts[indices]
        self.ended_counts = self.ended_counts[indices]
        self.best_scores = self.best_scores[indices]
        self.totals = self.totals[indices]
        self.texts = self.texts[indices]

    def _likelihoods(self, totals: Tensor, length: int) -> Tensor:
        return totals / length if self.search.length_normalize else totals

    def _length_reward(self, length: int) -> float:
        return self.search.length_reward * math.log(length)


def _forbid(log_probabilities: Tensor, forbidden: Tensor, length: int, max_length: int) -> None:
    """Rule out, in place, the forbidden pieces, an empty text, and going on past the last position."""
    log_probabilities[:, :, : forbidden.shape[1]].masked_fill_(forbidden[:, None], -torch.inf)
    if length == 1:
        log_probabilities[:, :, END] = -torch.inf
    elif length == max_length:
        log_probabilities[:, :, END + 1 :] = -torch.inf


def extend_texts(texts: Tensor, parents: Tensor, pieces: Tensor) -> Tensor:
    """Return (B, W, T + 1): each new beam's parent among `texts`, (B, any, T), followed by its new piece."""
    inherited = texts.gather(1, parents[:, :, None].expand(-1, -1, texts.shape[2]))
    return torch.cat([inherited, pieces[:, :, None]], dim=2)


def best_continuations(log_probabilities: Tensor, totals: Tensor, count: int) -> Continuations:
    """Return the `count` best continuations of each context, from (B, W, V) and the beams' totals, (B, W).

    This equals a `topk` over all beams and pieces. But the best lie in the `count` blocks of the vocabulary that have
    the highest maxima, and those are far cheaper to find.
    """
    context_count, _, vocabulary = log_probabilities.shape
    block_size = min(_BLOCK_SIZE, vocabulary)

    maxima = _block_maxima(log_probabilities, block_size)
    blocks_per_beam = maxima.shape[2]
    block_totals = (maxima + totals[:, :, None]).flatten(1)
    blocks = block_totals.topk(min(count, block_totals.shape[1]), sorted=False).indices  # (B, count)
    parents = blocks // blocks_per_beam
    first_pieces = blocks % blocks_per_beam * block_size
    pieces = first_pieces[:, :, None] + torch.arange(block_size, device=totals.device)  # (B, count, block_size)

    # The last block can reach past the vocabulary. Those pieces are clamped for the look-up, and then ruled out.
    is_past_the_end = pieces >= vocabulary
    pieces.clamp_(max=vocabulary - 1)
    contexts = torch.arange(context_count, device=totals.device)
    of_pieces = log_probabilities[contexts[:, None, None], parents[:, :, None], pieces]
    new_totals = of_pieces + totals.gather(1, parents)[:, :, None]
    new_totals = new_totals.masked_fill_(is_past_the_end, -torch.inf).flatten(1)

    best = new_totals.topk(min(count, new_totals.shape[1]))
    return Continuations(
        totals=best.values,
        parents=parents.gather(1, best.indices // block_size),
        pieces=pieces.flatten(1).gather(1, best.indices),
    )


def _block_maxima(log_probabilities: Tensor, block_size: int) -> Tensor:
    """Return (B, W, blocks), the maximum of each block of the vocabulary. The last block can be shorter."""
    vocabulary = log_probabilities.shape[2]
    in_full_blocks = vocabulary // block_size * block_size
    maxima = log_probabilities[:, :, :in_full_blocks].unflatten(2, (-1, block_size)).amax(dim=3)
    if in_full_blocks == vocabulary:
        return maxima
    last_maximum = log_probabilities[:, :, in_full_blocks:].amax(dim=2, keepdim=True)
    return torch.cat([maxima, last_maximum], dim=2)
