"""DISK with a decoder that can copy pieces from its sketch (Gu et al. 2016)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from ....common.devices import moved
from ....networks.batches import Batch, Choices, Context
from ....networks.disk.network import Disk
from ....networks.instance import Instance
from ....networks.layout import MASKED, Packed, pack
from ....networks.settings import Sizes
from ..settings import PlusConfig
from .codec import ANSWER_PIECES

_PIECES_BEFORE = 2  # that a copy key holds


@dataclass(frozen=True)
class Sources:
    """What can be copied: the pieces of each of B sketches, padded."""

    pieces: Tensor  # (B, T)
    keys: Tensor  # (B, T, d)
    mask: Tensor  # (B, T)


class Sketches(NamedTuple):
    """What the writer makes of B instances, for one system of equations."""

    context: Context
    sources: Sources
    domains: list[int]  # the domain of each instance
    scores: list[float]  # the matcher's score for each instance, in that domain


class WriterNetwork(Disk):
    """Writing a piece and copying one share a softmax, so a piece's probability is the sum over both ways."""

    def __init__(self, config: PlusConfig, vocabulary: int) -> None:
        settings = config.network(config.plus.writer_layers)
        sizes = Sizes(equation_pieces=1, text_pieces=vocabulary, text_length=config.plus.max_tokens + ANSWER_PIECES)
        super().__init__(settings, sizes)
        self.equation_encoder.pieces = self.generator.pieces  # a slot is the same piece in equations and text
        self.can_copy = config.plus.copy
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
        """Return the summed loss of writing or copying each piece, with no smoothing.

        The batch's candidates must be its examples' own instances, in the same order.
        """
        assert batch.retrieval is not None
        layout = text.layout
        targets = batch.text.rows[:, None]
        states = self.generator.states(text, context)
        sketch, _ = context.memories
        sources = self.sources(sketch, batch.retrieval.candidates.rows)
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

    @torch.inference_mode()
    def sketch(self, equations: list[tuple[int, int, int]], instances: Sequence[Instance]) -> Sketches:
        """Make a sketch of each instance for these equations, in the domain that the summarizer gives the instance."""
        device = self.generator.bias.device
        texts = moved(pack([instance.pieces for instance in instances]), device)
        embedded = self.generator.embed(texts)
        domains = self.summarizer(embedded).domain_logits.argmax(dim=1)
        domain_vectors = self.domain_vectors(domains)

        encoded_instances = self.matcher.encoder(embedded)
        encoded_equations = self.equation_encoder(moved(pack([equations] * len(instances)), device))
        all_scores = self.matcher(encoded_equations, domain=domain_vectors, keys=self.matcher.keys(encoded_instances))

        choices = moved(Choices.of(instances, range(len(instances))), device)
        sketch, encoded_equations = self.sketch_provider(
            candidates=encoded_instances.rows, choices=choices, domain=domain_vectors, equations=encoded_equations
        )
        return Sketches(
            context=Context(start=domain_vectors, memories=(sketch, encoded_equations)),
            sources=self.sources(sketch, texts.rows),
            domains=domains.tolist(),
            scores=all_scores.diagonal().tolist(),
        )
