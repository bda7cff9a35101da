"""The `plus` section of params.yaml, whose comments explain each key."""

from dataclasses import dataclass, replace

from ...common.settings import bounded
from ...networks.settings import EDIT_LEVELS, ModelSettings


@dataclass(frozen=True)
class PlusSettings:
    packaged: bool = False
    precedents: bool = False
    max_tokens: int = bounded(84, low=20, high=200)
    frame_instances: int = bounded(3, low=0)
    composed_instances: int = bounded(5000, low=0)
    stories: int = bounded(80_000, low=100)
    real_pairs: bool = True
    feed_forward: int = bounded(256, low=1)
    writer_steps: int = bounded(5500, low=1)
    writer_layers: int = bounded(3, low=1)
    reader_steps: int = bounded(8000, low=1)
    reader_layers: int = bounded(4, low=1)
    retrieval: bool = True
    copy: bool = True
    constraints: bool = True
    checker: bool = True
    near_misses: bool = True
    fallbacks: bool = True
    samples: int = bounded(3, low=1, high=16)
    min_probability: float = bounded(0.2, low=0, high=1)
    write_threshold: float = bounded(0.9, low=0, high=1)
    check_threshold: float = bounded(0.8, low=0, high=1)
    paraphrases: int = bounded(40_000, low=0)
    edit_level: float = bounded(1.5, low=0, high=EDIT_LEVELS - 1)


@dataclass(frozen=True)
class PlusConfig:
    model: ModelSettings
    plus: PlusSettings

    def network(self, layers: int) -> ModelSettings:
        """Return the settings of the writer or the reader. Examples are many, so neither needs dropout."""
        return replace(
            self.model,
            layers=layers,
            feed_forward=self.plus.feed_forward,
            dropout=0.0,
            sketch=True,
            domain_prior=False,
            copy=self.plus.copy,
        )
