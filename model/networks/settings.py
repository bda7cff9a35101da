"""The `model` section of params.yaml, and the sizes that a network takes from its data."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..common.errors import UserError
from ..common.settings import bounded


@dataclass(frozen=True)
class ModelSettings:
    name: str = "disk"  # one of systems/registry.py
    width: int = bounded(128, 2)
    heads: int = bounded(4, 1)
    feed_forward: int = bounded(512, 1)
    layers: int = bounded(2, 1)
    text_layers: int = bounded(1, 1)
    graph_layers: int = bounded(2, 1)
    domains: int = bounded(10, 1)
    dropout: float = bounded(0.1, 0, 0.9)
    domain_gate: bool = True
    qcg: bool = True
    mtc: bool = True
    sketch: bool = True
    slots: bool = True
    domain_prior: bool = True
    adversarial_epochs: int = bounded(2, 1)
    rollouts: int = bounded(4, 1)
    probability_duality: float = bounded(0.005, 0)
    attention_duality: float = bounded(1.0, 0)

    def __post_init__(self) -> None:
        if self.width % self.heads:
            raise UserError(f"model.width ({self.width}) must be a multiple of model.heads ({self.heads})")


@dataclass(frozen=True)
class Sizes:
    equation_pieces: int
    text_pieces: int
    text_length: int  # the paper's L: the most pieces in a text, with its end mark
    copies: Sequence[Sequence[int]] = ()  # for each equation piece, the text piece that says it in each form


@dataclass(frozen=True)
class SearchSettings:
    beam: int = bounded(4, 1, 32)
    length_normalize: bool = True
    prior_weight: float = bounded(1.0, 0)
    length_reward: float = bounded(1.0, 0)
