"""The interface that training and generation use, and that a new network implements.

A new network subclasses `Network`, takes `(settings: ModelSettings, sizes: Sizes)` in its constructor, and implements
`forward`, `plan` and `stepper`. Everything else has a default. One line in `systems/registry.py` then gives it a
`model.name`. `baselines/transformer.py` is the shortest example.

Training calls `begin_epoch`, and then `forward` for each batch. Generation calls `encode_pool` once, and then `plan`
and `stepper` for each batch of equations. Beam search drives the stepper.
"""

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
    """What `Network.forward` returns.

    Attributes:
        parts: Named scalar losses, each summed over the batch. Training minimises their sum and logs each under its
            name, so apply any weights here. "generation", the loss of writing the text, must be among them.
        domains: (B, K), the weight that each example gave each domain, for the log. None without domains.
    """

    parts: dict[str, Tensor]
    domains: Tensor | None = None


@dataclass(frozen=True)
class EncodedPool:
    """What `Network.encode_pool` returns. It is valid until the network's weights change.

    Attributes:
        instances: The P instances of the pool.
        rows: (N, d), the encoded pieces of all the instances, end to end: the output of the paper's Encoder_Q.
        keys: (P, 2d), the vectors by which the matcher scores the instances.
        barred: (B, P), True where one of the B systems to be planned may not use an instance. None bars nothing.
    """

    instances: Sequence[Instance]
    rows: Tensor
    keys: Tensor
    barred: Tensor | None = None


@dataclass(frozen=True)
class Plans:
    """What `Network.plan` returns: one plan for each text that is to be written.

    Each system of equations has `Network.candidates` plans, and they are adjacent.

    Attributes:
        context: What the decoder is conditioned on, with one entry for each plan.
        log_priors: (plans,), the log probability of each plan. It counts in ranking the texts of one system.
        instances: The id of the instance that each plan uses. Empty for a network that retrieves nothing.
        picks: The same instances, by their places in the pool.
    """

    context: Context
    log_priors: Tensor
    instances: list[str] = field(default_factory=list)
    picks: list[int] = field(default_factory=list)

    @classmethod
    def without_priors(cls, context: Context) -> "Plans":
        """Return plans that are all equally likely, and that use no instance."""
        return cls(context, log_priors=context.start.new_zeros(len(context.start)))


class Network(nn.Module):
    """A network that writes a problem's text for its equations.

    A checkpoint stores the settings, the codec and the `state_dict`, and loading it calls the constructor again. So
    anything that the network learns must be a parameter or a buffer. Inputs arrive on the network's device.

    Attributes:
        codec_class: Converts equations and text to this network's ids. Subclass `Codec` to give the network other
            inputs, as `baselines/trees.py` does.
        domains: The number of latent domains, K, or 0 for none. With domains, training fills `Batch.gumbel` and
            `Batch.clusters` as its settings ask, and generation writes one text for each domain.
        retrieves: Whether the network draws on a pool of instances. If so, training fills `Batch.retrieval`, the
            checkpoint stores the pool, and the network must implement `encode_pool`. Training also asks such a network
            for its own picks with `Disk.match`, so it has to be a subclass of `Disk`.
    """

    codec_class: type[Codec] = Codec
    domains = 0
    retrieves = False

    @property
    def candidates(self) -> int:
        """The number of texts that are written for each system of equations: one for each domain, or else one."""
        return max(self.domains, 1)

    def forward(self, batch: Batch, smoothing: float) -> Losses:
        """Return the training losses of a batch. Every network implements this.

        Avoid reading values back from tensors, as `.item()` and `.tolist()` do: that makes a GPU wait at every step.

        Args:
            batch: The equations, and the texts that the network should write for them.
            smoothing: The label smoothing of the generation loss, from 0 to 1.
        """
        raise NotImplementedError

    def plan(self, equations: Packed, pool: EncodedPool | None) -> Plans:
        """Encode equations for generation, and return `candidates` plans for each. Every network implements this.

        A network without domains returns `Plans.without_priors(context)`.

        Args:
            equations: B systems of equations, with the rows that the codec's `encode_equations` gives.
            pool: What `encode_pool` returned.
        """
        raise NotImplementedError

    def stepper(self, context: Context, beams: int) -> Steps:
        """Return a decoder that writes one piece at a time. Every network implements this.

        `disk.stepper.Stepper` serves any network whose decoder is a `disk.generator.Generator`. For another decoder,
        implement `decoding.steps.Steps`.

        Args:
            context: The context of the plans that `plan` returned.
            beams: The most texts that the search extends at once for each plan.
        """
        raise NotImplementedError

    def encode_pool(self, instances: Sequence[Instance]) -> EncodedPool | None:
        """Encode the pool once for many calls to `plan`. A network that retrieves nothing returns None."""
        return None

    def begin_epoch(self, number: int, epochs: int) -> None:
        """Prepare for epoch `number` of `epochs`, counted from 1. Override this to train in phases.

        A resumed run starts at a later epoch, so derive the phase from the arguments alone.
        """

    def first_complete_epoch(self, epochs: int) -> int:
        """Return the first epoch whose weights training may keep as its best. Override this to train in phases.

        Before its last phase, such a network is not yet the method that it is named for.
        """
        return 1
