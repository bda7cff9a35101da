"""BART (Lewis et al. 2020). Its layers are the ones that DISK is built from, so its weights load into them."""

from torch.nn.functional import gelu

from ...text.codec import END
from ...text.equation_pieces import NUMBER_CLASSES
from ..base import EncodedPool, Losses, Network, Plans
from ..batches import Batch, Context
from ..disk.generator import Generator
from ..disk.losses import generation_loss
from ..disk.stepper import Stepper
from ..layers import Encoder, FeedForward, embedding
from ..layout import Packed
from ..settings import ModelSettings, Sizes
from .subwords import MAX_SOURCE, SubwordCodec


class Bart(Network):
    codec_class = SubwordCodec

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        self.generator = Generator(settings, sizes, memories=1)
        self.encoder = Encoder(settings, settings.layers, MAX_SOURCE)
        self.number_classes = embedding(NUMBER_CLASSES, settings.width)
        self.number_classes.weight.detach().zero_()  # pretraining never saw them
        for module in self.modules():
            if isinstance(module, FeedForward):
                module.activation = gelu

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        logits = self.generator(self.generator.embed(batch.text), self.plan(batch.equations, None).context)
        return Losses({"generation": generation_loss(logits, batch.text.rows, smoothing)})

    def plan(self, equations: Packed, pool: EncodedPool | None) -> Plans:
        """One table embeds equations and text, and the decoder starts from the end mark."""
        piece, size = equations.rows.unbind(1)
        memory = self.encoder(equations.with_rows(self.generator.pieces(piece) + self.number_classes(size)))
        start = self.generator.pieces.weight[END].expand(len(equations.layout.mask), -1)
        return Plans(Context(start, (memory,)), start.new_zeros(len(start)))

    def stepper(self, context: Context, beams: int) -> Stepper:
        return Stepper(self.generator, context, beams)
