"""The settings of a network and of its search, and the sizes that it takes from its data."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..common.errors import UserError
from ..common.settings import bounded

EDIT_LEVELS = 5  # from keeping all of an instance to writing anew


@dataclass(frozen=True)
class ModelSettings:
    """The `model` section of params.yaml. A checkpoint stores it, so a new field needs a default."""

    name: str = "disk"  # one of the names in systems/registry.py
    width: int = bounded(128, low=2)
    heads: int = bounded(4, low=1)
    feed_forward: int = bounded(512, low=1)  # the inner width of a feed-forward sublayer
    layers: int = bounded(2, low=1)  # of the equation encoder, and of the decoder
    text_layers: int = bounded(1, low=1)  # of the summarizer's and the matcher's text encoders
    graph_layers: int = bounded(2, low=1)
    domains: int = bounded(10, low=1)  # the paper's K
    dropout: float = bounded(0.1, low=0, high=0.9)

    # The paper's ablations.
    domain_gate: bool = True
    qcg: bool = True  # the Quantity Cell Graph; False also removes `mtc`
    mtc: bool = True  # Math Token Contextualization
    sketch: bool = True  # False removes the matcher and the sketch provider

    # Additions to the paper.
    slots: bool = True  # False treats a number as a word like any other
    domain_prior: bool = True

    # For disk-edit: each of its additions to DISK.
    same_shape: bool = True  # False draws the matcher's shortlist at random
    aligned_slots: bool = True  # False leaves an instance's slots pointing to its own equations
    copy: bool = True
    pretraining_steps: int = bounded(2500, low=0)  # on edits of our own stories

    # For SeqGAN.
    adversarial_epochs: int = bounded(2, low=1)
    rollouts: int = bounded(4, low=1)

    # For DualCG: the weights of its two terms.
    probability_duality: float = bounded(0.005, low=0)
    attention_duality: float = bounded(1.0, low=0)

    def __post_init__(self) -> None:
        if self.width % self.heads != 0:
            raise UserError(f"model.width ({self.width}) must be a multiple of model.heads ({self.heads})")


@dataclass(frozen=True)
class Sizes:
    """What a network needs to know about its vocabularies and its texts."""

    equation_pieces: int  # the size of the equations' vocabulary
    text_pieces: int  # the size of the text's vocabulary
    text_length: int  # the paper's L: the most pieces in a text, with its end mark
    copies: Sequence[Sequence[int]] = ()  # for each equation piece, the text piece that says it in each form


@dataclass(frozen=True)
class SearchSettings:
    """How texts are searched for and ranked: the `generate` section of params.yaml."""

    beam: int = bounded(4, low=1, high=32)
    length_normalize: bool = True  # False ranks by the total log probability, as the paper does
    prior_weight: float = bounded(1.0, low=0)  # of the domain prior, in the choice among candidates
    length_reward: float = bounded(1.0, low=0)  # times the logarithm of a text's length, added to its score
    # For disk-edit: how much of an instance to change, where it fits the equations and where it does not.
    edit_level: float = bounded(1.5, low=0, high=EDIT_LEVELS - 1)
    misfit_edit_level: float = bounded(EDIT_LEVELS - 1.0, low=0, high=EDIT_LEVELS - 1)
    finalists: int = bounded(3, low=1)  # of the instances that fit, the matcher chooses among so many typical ones
    finished_edits: bool = True  # of the edits of an instance that fits, those that are left unfinished rank last
