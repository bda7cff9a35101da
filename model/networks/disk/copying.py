"""DISK with a decoder that can copy pieces from its sketch (Gu et al. 2016). It is not in the paper."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from ..batches import Batch, Context
from ..layout import MASKED, Packed
from ..settings import ModelSettings, Sizes
from .network import Disk
from .stepper import Stepper

_PIECES_BEFORE = 2  # that a copy key holds
_RUNAWAY_PENALTY = 1000.0


@dataclass(frozen=True)
class Sources:
    """What can be copied: the pieces of each of B sketches, padded."""

    pieces: Tensor  # (B, T)
    keys: Tensor  # (B, T, d)
    mask: Tensor  # (B, T)


class CopyingDisk(Disk):
    """Writing a piece and copying one share a softmax, so a piece's probability is the sum over both ways."""

    def __init__(self, settings: ModelSettings, sizes: Sizes, can_copy: bool) -> None:
        super().__init__(settings, sizes)
        self.can_copy = can_copy
        self.copy_query = nn.Linear(settings.width, settings.width)
        self.copy_key = nn.Linear((1 + _PIECES_BEFORE) * settings.width, settings.width)

    def sources(self, sketch: Packed, pieces: Tensor) -> Sources:
        """Return what can be copied from the sketches, (N, d), whose instances have these pieces, (N,).

        A key also holds the pieces just before its own, so that carrying on a copied phrase is easy to learn.
        """
        layout = sketch.layout
        width = sketch.rows.shape[1]
        embedded = self.generator.pieces(pieces) * width**0.5
        features = [sketch.rows]
        for distance in range(1, _PIECES_BEFORE + 1):
            is_same_sketch = layout.position >= distance
            features.append(embedded.roll(shifts=distance, dims=0) * is_same_sketch[:, None])
        keys = self.copy_key(torch.cat(features, dim=1))
        return Sources(
            pieces=layout.pad(pieces[:, None])[:, :, 0],
            keys=layout.pad(keys),
            mask=layout.mask & self.can_copy,
        )

    def copy_logits(self, states: Tensor, sources: Sources) -> Tensor:
        """Return the logits of copying each piece of the sketch: (B, any, d) to (B, any, T)."""
        width = states.shape[2]
        scores = (self.copy_query(states) @ sources.keys.mT).float() * width**-0.5
        return scores.masked_fill(~sources.mask[:, None], MASKED)

    def generation_loss(self, batch: Batch, text: Packed, context: Context, smoothing: float) -> Tensor:
        """Return the summed loss of writing or copying each piece. Smoothing would make copying unsure, so is off."""
        retrieval = batch.retrieval
        if retrieval is None:
            return super().generation_loss(batch, text=text, context=context, smoothing=0.0)
        layout = text.layout
        targets = batch.text.rows[:, None]
        states = self.generator.states(text, context)
        sketch, _ = context.memories
        sources = self.sources(sketch, retrieval.candidates.rows[retrieval.choices.tokens.rows])
        write_logits = self.generator.logits(states).float()  # (N, V)
        copy_logits = layout.unpad(self.copy_logits(layout.pad(states), sources))  # (N, T)

        writing_target = write_logits.gather(1, targets)
        copying_target = copy_logits.masked_fill(layout.spread(sources.pieces) != targets, MASKED)
        of_all = torch.logaddexp(write_logits.logsumexp(dim=1), copy_logits.logsumexp(dim=1))
        of_target = torch.cat([writing_target, copying_target], dim=1).logsumexp(dim=1)
        return (of_all - of_target).sum()

    def probabilities(self, states: Tensor, sources: Sources) -> Tensor:
        """Return the probability of each next piece: (B, W, d) to (B, W, V)."""
        vocabulary = len(self.generator.bias)
        logits = torch.cat([self.generator.logits(states), self.copy_logits(states, sources)], dim=2)
        probabilities = logits.softmax(dim=2)
        of_writing = probabilities[:, :, :vocabulary]
        of_copying = probabilities[:, :, vocabulary:]
        copied_pieces = sources.pieces[:, None].expand_as(of_copying)
        return of_writing.scatter_add(2, copied_pieces, of_copying)


class CopyingStepper(Stepper):
    def __init__(self, network: CopyingDisk, context: Context, sources: Sources, beams: int) -> None:
        super().__init__(network.generator, context=context, beams=beams)
        self.network = network
        self.sources = sources

    def log_probabilities(self) -> Tensor:
        log_probabilities = self.network.probabilities(self.states(), self.sources).log_()
        if self.position == self.length:
            # A text that fills every position is copying in a circle, with a likelihood that would otherwise win.
            log_probabilities -= _RUNAWAY_PENALTY
        return log_probabilities

    def keep(self, running: Tensor) -> Tensor:
        kept = super().keep(running)
        self.sources = Sources(
            pieces=self.sources.pieces[kept], keys=self.sources.keys[kept], mask=self.sources.mask[kept]
        )
        return kept
