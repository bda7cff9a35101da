"""A plain Transformer from equations to text: DISK's encoder and decoder, with no domain and no instance."""

from ..base import EncodedPool, Losses, Network, Plans
from ..batches import Batch, Context
from ..disk.equation_encoder import EquationEncoder
from ..disk.generator import Generator
from ..disk.stepper import Stepper
from ..layers import embedding
from ..layout import Packed
from ..settings import ModelSettings, Sizes


class OneMemoryNetwork(Network):
    """DISK's decoder, attending only to the equations. A subclass builds `generator`, and encodes the equations."""

    generator: Generator

    def context(self, equations: Packed) -> Context:
        """Return the decoder's start vector, and the encoded equations as its one memory."""
        raise NotImplementedError

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        text = self.generator.embed(batch.text)
        loss = self.generator.loss(text, self.context(batch.equations), targets=batch.text.rows, smoothing=smoothing)
        return Losses({"generation": loss})

    def plan(self, equations: Packed, pool: EncodedPool | None) -> Plans:
        return Plans.without_priors(self.context(equations))

    def stepper(self, context: Context, beams: int) -> Stepper:
        return Stepper(self.generator, context=context, beams=beams)


class Transformer(OneMemoryNetwork):
    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        self.equation_encoder = EquationEncoder(settings, sizes)
        self.start = embedding(1, settings.width)
        self.generator = Generator(settings, sizes, memories=1)

    def context(self, equations: Packed) -> Context:
        """Return what the decoder needs: a learned start vector, and the encoded equations."""
        start = self.start.weight.expand(equations.layout.batch_size, -1)
        return Context(start=start, memories=(self.equation_encoder(equations),))
