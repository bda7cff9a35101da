"""DISK (Cao et al., COLING 2022): its parts joined for training and for inference."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from torch import Tensor
from torch.nn.functional import cross_entropy

from ...common.devices import moved
from ..base import EncodedPool, Losses, Network, Plans
from ..batches import Batch, Choices, Context
from ..instance import Instance
from ..layers import embedding
from ..layout import Packed, pack
from ..settings import ModelSettings, Sizes
from .domain_prior import DomainPrior
from .equation_encoder import EquationEncoder
from .generator import Generator
from .losses import generation_loss
from .matcher import Matcher
from .sketch import SketchProvider
from .stepper import Stepper
from .summarizer import Summarizer, domain_weights


class Disk(Network):
    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        self.domains, self.retrieves = settings.domains, settings.sketch
        self.equation_encoder = EquationEncoder(settings, sizes)
        self.summarizer = Summarizer(settings, sizes)
        self.domain_vectors = embedding(settings.domains, settings.width)  # E
        self.matcher = Matcher(settings, sizes)
        self.sketch_provider = SketchProvider(settings)
        self.generator = Generator(settings, sizes, memories=2 if settings.sketch else 1)
        self.domain_prior = DomainPrior(settings) if settings.domain_prior else None

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        """The terms of (18)."""
        text = self.generator.embed(batch.text)
        equations = self.equation_encoder(batch.equations)
        domain_logits, orthogonality = self.summarizer(text)
        weights = domain_weights(domain_logits, batch.gumbel)
        domain = weights @ self.domain_vectors.weight  # h_d
        parts = {"orthogonality": orthogonality.sum()}
        if self.domain_prior:
            parts["prior"] = -(weights.detach() * self.domain_prior(equations)).sum()
        if batch.clusters is not None:
            parts["cluster"] = cross_entropy(domain_logits, batch.clusters, reduction="sum")
        memories: tuple[Packed, ...] = (equations,)
        if retrieval := batch.retrieval:
            candidates = self.matcher.encoder(self.generator.embed(retrieval.candidates))
            scores = self.matcher(equations, domain, self.matcher.keys(candidates)) + retrieval.offsets
            parts["matching"] = cross_entropy(scores, retrieval.labels, reduction="sum")  # (10)
            memories = self.sketch_provider(candidates.rows, retrieval.choices, domain, equations)
        parts["generation"] = self.generation_loss(batch, text, Context(domain, memories), smoothing)
        return Losses(parts, weights.detach())

    def generation_loss(self, batch: Batch, text: Packed, context: Context, smoothing: float) -> Tensor:
        return generation_loss(self.generator(text, context), batch.text.rows, smoothing)

    def encode_pool(self, instances: Sequence[Instance]) -> EncodedPool | None:
        if not self.retrieves:
            return None
        texts = moved(pack([instance.pieces for instance in instances]), self.domain_vectors.weight.device)
        encoded = self.matcher.encoder(self.generator.embed(texts))
        return EncodedPool(instances, encoded.rows, self.matcher.keys(encoded))

    def match(self, batch: Batch, pool: EncodedPool) -> Tensor:
        """The matcher's scores over the whole pool for training examples, (B, P)."""
        domain_logits, _ = self.summarizer(self.generator.embed(batch.text))
        domain = domain_weights(domain_logits, batch.gumbel) @ self.domain_vectors.weight
        return self.matcher(self.equation_encoder(batch.equations), domain, pool.keys)

    def plan(self, equations: Packed, pool: EncodedPool | None) -> Plans:
        """At inference there is no text to summarise, so every domain is tried."""
        device = equations.rows.device
        spans = pairwise(accumulate(equations.layout.mask.sum(1).tolist(), initial=0))
        copies = moved(pack([range(start, end) for start, end in spans for _ in range(self.domains)]), device)
        once = self.equation_encoder(equations)
        encoded = copies.with_rows(once.rows.index_select(0, copies.rows))
        domain = self.domain_vectors.weight.repeat(len(equations.layout.mask), 1)
        priors = self.domain_prior(once).flatten() if self.domain_prior else domain.new_zeros(len(domain))
        if pool is None:
            return Plans(Context(domain, (encoded,)), priors)
        picks = self.matcher(encoded, domain, pool.keys).argmax(1).tolist()
        memories = self.sketch_provider(pool.rows, moved(Choices.of(pool.instances, picks), device), domain, encoded)
        return Plans(Context(domain, memories), priors, [pool.instances[pick].id for pick in picks])

    def stepper(self, context: Context, beams: int) -> Stepper:
        return Stepper(self.generator, context, beams)
