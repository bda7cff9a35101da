"""BART (Lewis et al. 2020). Its layers are the ones that DISK is built from, so its weights load into them."""

from torch.nn.functional import gelu

from ...text.codec import END
from ...text.equation_pieces import NUMBER_CLASSES
from ..batches import Context
from ..disk.generator import Generator
from ..layers import Encoder, FeedForward, embedding
from ..layout import Packed
from ..settings import ModelSettings, Sizes
from .subwords import MAX_SOURCE, SubwordCodec
from .transformer import OneMemoryNetwork


class Bart(OneMemoryNetwork):
    codec_class = SubwordCodec

    def __init__(self, settings: ModelSettings, sizes: Sizes) -> None:
        super().__init__()
        self.generator = Generator(settings, sizes, memories=1)
        self.encoder = Encoder(settings, layers=settings.layers, length=MAX_SOURCE)
        self.number_classes = embedding(NUMBER_CLASSES, settings.width)
        self.number_classes.weight.detach().zero_()  # pretraining never saw them
        for module in self.modules():
            if isinstance(module, FeedForward):
                module.activation = gelu

    def context(self, equations: Packed) -> Context:
        """Encode rows of (piece, number class). As in BART, one table embeds both equations and text."""
        pieces, number_classes = equations.rows.unbind(dim=1)
        embedded = self.generator.pieces(pieces) + self.number_classes(number_classes)
        memory = self.encoder(equations.with_rows(embedded))
        # BART's decoder starts from the end mark.
        start = self.generator.pieces.weight[END].expand(equations.layout.batch_size, -1)
        return Context(start=start, memories=(memory,))
