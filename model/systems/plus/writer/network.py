"""DISK with a decoder that can copy from its sketch (Gu et al. 2016)."""

from collections.abc import Sequence
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Sources:
    """What can be copied: for each of B sketches, T pieces and their keys."""

    pieces: Tensor  # (B, T)
    keys: Tensor  # (B, T, d)
    mask: Tensor  # (B, T)


class WriterNetwork(Disk):
    def __init__(self, config: PlusConfig, vocabulary: int) -> None:
        settings = config.network(config.plus.writer_layers)
        super().__init__(settings, Sizes(1, vocabulary, config.plus.max_tokens + ANSWER_PIECES))
        self.equation_encoder.pieces = self.generator.pieces  # a slot is the same piece in equations and text
        self.copies = config.plus.copy
        self.copy_query = nn.Linear(settings.width, settings.width)
        self.copy_key = nn.Linear(3 * settings.width, settings.width)

    def sources(self, sketch: Packed, pieces: Tensor) -> Sources:
        """A key also holds the two pieces before it, so that carrying on a copied phrase is easy to learn."""
        layout, embedded = sketch.layout, self.generator.pieces(pieces) * sketch.rows.shape[1] ** 0.5
        before = [embedded.roll(back, 0) * (layout.position >= back)[:, None] for back in (1, 2)]
        keys = layout.pad(self.copy_key(torch.cat([sketch.rows, *before], 1)))
        return Sources(layout.pad(pieces[:, None])[:, :, 0], keys, layout.mask & self.copies)

    def copy_logits(self, states: Tensor, sources: Sources) -> Tensor:
        """(B, any, d) to (B, any, T). They share one softmax with the vocabulary's logits."""
        scores = (self.copy_query(states) @ sources.keys.mT).float() * states.shape[2] ** -0.5
        return scores.masked_fill(~sources.mask[:, None], MASKED)

    def generation_loss(self, batch: Batch, text: Packed, context: Context, smoothing: float) -> Tensor:
        """Each example's instance is the candidate at its own place in the batch."""
        assert batch.retrieval is not None
        layout, targets = text.layout, batch.text.rows[:, None]
        states = self.generator.states(text, context)
        sources = self.sources(context.memories[0], batch.retrieval.candidates.rows)
        written, copied = (
            self.generator.logits(states).float(),
            layout.unpad(self.copy_logits(layout.pad(states), sources)),
        )
        right = [written.gather(1, targets), copied.masked_fill(layout.spread(sources.pieces) != targets, MASKED)]
        total = torch.logaddexp(written.logsumexp(1), copied.logsumexp(1))
        return (total - torch.cat(right, 1).logsumexp(1)).sum()

    def probabilities(self, states: Tensor, sources: Sources) -> Tensor:
        """(B, W, d) to (B, W, vocabulary)."""
        size = len(self.generator.bias)
        both = torch.cat([self.generator.logits(states), self.copy_logits(states, sources)], 2).softmax(2)
        places = sources.pieces[:, None].expand(-1, states.shape[1], -1)
        return both[:, :, :size].scatter_add(2, places, both[:, :, size:])

    def sketch(
        self, equations: list[tuple[int, int, int]], instances: Sequence[Instance]
    ) -> tuple[Context, Sources, list[int], list[float]]:
        """For each instance: what the decoder needs, the instance's domain, and the matcher's score in that domain."""
        device = self.generator.bias.device
        texts = moved(pack([instance.pieces for instance in instances]), device)
        embedded = self.generator.embed(texts)
        domains = self.summarizer(embedded)[0].argmax(1)
        vectors, encoded = self.domain_vectors(domains), self.matcher.encoder(embedded)
        math = self.equation_encoder(moved(pack([equations] * len(instances)), device))
        scores = self.matcher(math, vectors, self.matcher.keys(encoded)).diagonal()
        choices = moved(Choices.of(instances, range(len(instances))), device)
        memories = self.sketch_provider(encoded.rows, choices, vectors, math)
        return Context(vectors, memories), self.sources(memories[0], texts.rows), domains.tolist(), scores.tolist()
