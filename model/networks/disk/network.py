"""DISK's parts, joined for training and for generation."""

from collections.abc import Sequence

from torch import Tensor
from torch.nn.functional import cross_entropy

from ...common.devices import moved
from ..base import EncodedPool, Losses, Network, Plans
from ..batches import Batch, Choices, Context
from ..instance import Instance
from ..layers import embedding
from ..layout import MASKED, Packed, pack
from ..settings import ModelSettings, Sizes
from .domain_prior import DomainPrior
from .equation_encoder import EquationEncoder
from .generator import Generator
from .losses import matching_loss
from .matcher import Matcher
from .sketch import SketchProvider
from .stepper import Stepper
from .summarizer import Summarizer, domain_weights


class Disk(Network):
    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        self.domains = settings.domains
        self.retrieves = settings.sketch
        self.equation_encoder = EquationEncoder(settings, sizes)
        self.summarizer = Summarizer(settings, sizes)
        self.domain_vectors = embedding(settings.domains, settings.width)  # the paper's E
        self.matcher = Matcher(settings, sizes)
        self.sketch_provider = SketchProvider(settings)
        self.generator = Generator(settings, sizes, memories=2 if settings.sketch else 1)
        self.domain_prior = DomainPrior(settings) if settings.domain_prior else None

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        """Return the terms of Equation 18, which training adds up: "orthogonality", "matching" and "generation".

        Two more are not in the paper: "prior" fits the domain prior, and "cluster" guides the summarizer.
        """
        text = self.generator.embed(batch.text)
        equations = self.equation_encoder(batch.equations)
        summary = self.summarizer(text)
        weights = domain_weights(summary.domain_logits, batch.gumbel)
        domain = weights @ self.domain_vectors.weight  # h_d

        parts = {"orthogonality": summary.orthogonality.sum()}
        if self.domain_prior is not None:
            parts["prior"] = -(weights.detach() * self.domain_prior(equations)).sum()
        if batch.clusters is not None:
            parts["cluster"] = cross_entropy(summary.domain_logits, batch.clusters, reduction="sum")

        memories: tuple[Packed, ...] = (equations,)
        retrieval = batch.retrieval
        if retrieval is not None:
            candidates = self.matcher.encoder(self.generator.embed(retrieval.candidates))
            scores = self.matcher(equations, domain=domain, keys=self.matcher.keys(candidates))
            parts["matching"] = matching_loss(scores + retrieval.offsets, retrieval.labels)
            memories = self.sketch_provider(
                candidates=candidates.rows, choices=retrieval.choices, domain=domain, equations=equations
            )

        context = Context(start=domain, memories=memories)
        parts["generation"] = self.generation_loss(batch, text=text, context=context, smoothing=smoothing)
        return Losses(parts, domains=weights.detach())

    def generation_loss(self, batch: Batch, text: Packed, context: Context, smoothing: float) -> Tensor:
        """Return the loss of writing the batch's texts, whose embeddings are `text`. A subclass can replace it."""
        return self.generator.loss(text, context, targets=batch.text.rows, smoothing=smoothing)

    def encode_pool(self, instances: Sequence[Instance]) -> EncodedPool | None:
        if not self.retrieves:
            return None
        texts = pack([instance.pieces for instance in instances])
        texts = moved(texts, self.domain_vectors.weight.device)
        encoded = self.matcher.encoder(self.generator.embed(texts))
        return EncodedPool(instances=instances, rows=encoded.rows, keys=self.matcher.keys(encoded))

    def match(self, batch: Batch, pool: EncodedPool) -> Tensor:
        """Return the matcher's scores over the whole pool, (B, P), for training examples."""
        summary = self.summarizer(self.generator.embed(batch.text))
        domain = domain_weights(summary.domain_logits, batch.gumbel) @ self.domain_vectors.weight
        equations = self.equation_encoder(batch.equations)
        return self.matcher(equations, domain=domain, keys=pool.keys)

    def plan(self, equations: Packed, pool: EncodedPool | None) -> Plans:
        """Return a plan for every domain of each system, since there is no text to take the domain from."""
        encoded = self.equation_encoder(equations)
        repeated = _repeat_each(encoded, times=self.domains)
        domain = self.domain_vectors.weight.repeat(equations.layout.batch_size, 1)  # (B * K, d)
        if self.domain_prior is None:
            log_priors = domain.new_zeros(len(domain))
        else:
            log_priors = self.domain_prior(encoded).flatten()
        if pool is None:
            return Plans(Context(start=domain, memories=(repeated,)), log_priors)

        scores = self.matcher(repeated, domain=domain, keys=pool.keys)
        if pool.barred is not None:
            scores = scores.masked_fill(pool.barred.repeat_interleave(self.domains, dim=0), MASKED)
        picks = scores.argmax(dim=1).tolist()
        choices = moved(Choices.of(pool.instances, picks), equations.rows.device)
        memories = self.sketch_provider(candidates=pool.rows, choices=choices, domain=domain, equations=repeated)
        instance_ids = [pool.instances[pick].id for pick in picks]
        context = Context(start=domain, memories=memories)
        return Plans(context, log_priors=log_priors, instances=instance_ids, picks=picks)

    def stepper(self, context: Context, beams: int) -> Stepper:
        return Stepper(self.generator, context=context, beams=beams)


def _repeat_each(sequences: Packed, times: int) -> Packed:
    """Return each sequence `times` times in a row: a, b becomes a, a, b, b."""
    source_rows = []
    start = 0
    for length in sequences.layout.mask.sum(dim=1).tolist():
        for _ in range(times):
            source_rows.append(range(start, start + length))
        start += length
    indices = moved(pack(source_rows), sequences.rows.device)
    return indices.with_rows(sequences.rows.index_select(0, indices.rows))
