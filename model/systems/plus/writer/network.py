"""The network that rewords a stored story: disk-edit, with one vocabulary for equations and text."""

from collections.abc import Sequence
from typing import NamedTuple

import torch

from ....common.devices import moved
from ....networks.batches import Choices, Context
from ....networks.disk.copying import Sources
from ....networks.disk.edit import DiskEdit, mark_of
from ....networks.instance import Instance
from ....networks.layout import pack
from ....networks.settings import Sizes
from ..settings import PlusConfig
from .codec import ANSWER_PIECES


class Sketches(NamedTuple):
    """What the writer makes of B instances, each for its equations."""

    context: Context
    sources: Sources
    domains: list[int]  # the domain of each instance
    scores: list[float]  # the matcher's score for each instance, in that domain


class WriterNetwork(DiskEdit):
    def __init__(self, config: PlusConfig, vocabulary: int) -> None:
        settings = config.network(config.plus.writer_layers)
        sizes = Sizes(equation_pieces=1, text_pieces=vocabulary, text_length=config.plus.max_tokens + ANSWER_PIECES)
        super().__init__(settings, sizes)
        self.equation_encoder.pieces = self.generator.pieces  # a slot is the same piece in equations and text

    @torch.inference_mode()
    def sketch(
        self,
        equations: Sequence[list[tuple[int, int, int]]],
        instances: Sequence[Instance],
        fits: Sequence[bool],
        edit_level: float,
    ) -> Sketches:
        """Make a sketch of each instance for its equations, in the domain that the summarizer gives the instance."""
        device = self.generator.bias.device
        texts = moved(pack([instance.pieces for instance in instances]), device)
        embedded = self.generator.embed(texts)
        domains = self.summarizer(embedded).domain_logits.argmax(dim=1)
        domain_vectors = self.domain_vectors(domains)

        encoded_instances = self.matcher.encoder(embedded)
        encoded_equations = self.equation_encoder(moved(pack(equations), device))
        all_scores = self.matcher(encoded_equations, domain=domain_vectors, keys=self.matcher.keys(encoded_instances))

        choices = moved(Choices.of(instances, range(len(instances))), device)
        sketch, encoded_equations = self.sketch_provider(
            candidates=encoded_instances.rows, choices=choices, domain=domain_vectors, equations=encoded_equations
        )
        marks = torch.tensor([mark_of(it_fits, edit_level) for it_fits in fits], device=device)
        context = self.marked(Context(start=domain_vectors, memories=(sketch, encoded_equations)), marks)
        return Sketches(
            context=context,
            sources=self.sources(context.memories[0], texts.rows),
            domains=domains.tolist(),
            scores=all_scores.diagonal().tolist(),
        )
