"""What the training loop and the decoder need of any system."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from torch import Tensor, nn

from ..text.codec import Codec
from .batches import Batch, Context
from .decoding.steps import Steps
from .instance import Instance
from .layout import Packed


@dataclass(frozen=True)
class Losses:
    """Each part is summed over the batch."""

    parts: dict[str, Tensor]
    domains: Tensor | None = None  # (B, K) the weight that each example gave each domain


@dataclass(frozen=True)
class EncodedPool:
    instances: Sequence[Instance]
    rows: Tensor  # the output of Encoder_Q
    keys: Tensor  # (P, 2d)


@dataclass(frozen=True)
class Plans:
    """`Network.candidates` contexts for each system of equations, one after the other."""

    context: Context
    log_priors: Tensor
    instances: list[str] = field(default_factory=list)


class Network(nn.Module):
    codec_class: type[Codec] = Codec  # how equations and text become this network's ids
    domains = 0
    retrieves = False

    @property
    def candidates(self) -> int:
        return max(self.domains, 1)

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        raise NotImplementedError

    def begin_epoch(self, number: int, epochs: int) -> None:
        """For a network that trains in phases."""

    def first_complete_epoch(self, epochs: int) -> int:
        """Before it, a network that trains in phases is not yet the method that it is named for."""
        return 1

    def stepper(self, context: Context, beams: int) -> Steps:
        raise NotImplementedError

    def encode_pool(self, instances: Sequence[Instance]) -> EncodedPool | None:
        return None

    def plan(self, equations: Packed, pool: EncodedPool | None) -> Plans:
        raise NotImplementedError
