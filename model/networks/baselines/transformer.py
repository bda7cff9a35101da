"""A plain Transformer from equations to text: DISK's encoder and decoder, with no domain and no instance."""

from ..base import EncodedPool, Losses, Network, Plans
from ..batches import Batch, Context
from ..disk.equation_encoder import EquationEncoder
from ..disk.generator import Generator
from ..disk.losses import generation_loss
from ..disk.stepper import Stepper
from ..layers import embedding
from ..layout import Packed
from ..settings import ModelSettings, Sizes


class Transformer(Network):
    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        self.equation_encoder = EquationEncoder(settings, sizes)
        self.start = embedding(1, settings.width)
        self.generator = Generator(settings, sizes, memories=1)

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        logits = self.generator(self.generator.embed(batch.text), self.plan(batch.equations, None).context)
        return Losses({"generation": generation_loss(logits, batch.text.rows, smoothing)})

    def plan(self, equations: Packed, pool: EncodedPool | None) -> Plans:
        start = self.start.weight.expand(len(equations.layout.mask), -1)
        return Plans(Context(start, (self.equation_encoder(equations),)), start.new_zeros(len(start)))

    def stepper(self, context: Context, beams: int) -> Stepper:
        return Stepper(self.generator, context, beams)
