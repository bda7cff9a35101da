"""The `train` and `bart` sections of params.yaml. docs/model.md explains the repairs to the paper's recipe."""

from dataclasses import dataclass, replace
from typing import Literal

from model.common.settings import bounded
from model.networks.settings import SearchSettings


@dataclass(frozen=True)
class TrainSettings:
    seed: int = bounded(0, low=0, high=2**31)
    epochs: int = bounded(20, low=1)
    min_epochs: int = bounded(12, low=1)
    patience: int = bounded(6, low=1)
    validation_sample: int = bounded(200, low=1)
    batch_size: int = bounded(32, low=1)
    learning_rate: float = bounded(2e-3, low=0)
    warmup_steps: int = bounded(200, low=0)
    weight_decay: float = bounded(0.05, low=0)
    clip_norm: float = bounded(30.0, low=0)
    label_smoothing: float = bounded(0.1, low=0, high=1)
    min_count: int = bounded(3, low=1)
    tune_length_reward: bool = False
    validation_beam: int = bounded(4, low=1, high=32)
    validation_length_normalize: bool = True
    validation_prior_weight: float = bounded(1.0, low=0)
    validation_length_reward: float = bounded(1.0, low=0)
    hard_domains: bool = True
    own_pick_rate: float = bounded(0.5, low=0, high=1)
    cluster_epochs: int | None = bounded(None, low=0)
    matcher_negatives: int | None = bounded(8, low=0)
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    threads: int | None = bounded(None, low=1)
    processes: int = bounded(1, low=1)

    def validation_search(self) -> SearchSettings:
        """Return validation's own search, which is apart from `generate`'s so that changing that retrains nothing."""
        return SearchSettings(
            beam=self.validation_beam,
            length_normalize=self.validation_length_normalize,
            prior_weight=self.validation_prior_weight,
            length_reward=self.validation_length_reward,
        )


@dataclass(frozen=True)
class BartSettings:
    model: str = "facebook/bart-base"
    epochs: int = bounded(2, low=1)
    learning_rate: float = bounded(1.5e-4, low=0)
    warmup_steps: int = bounded(40, low=0)
    validation_sample: int = bounded(100, low=1)

    def applied_to(self, train: TrainSettings) -> TrainSettings:
        return replace(
            train,
            epochs=self.epochs,
            min_epochs=min(train.min_epochs, self.epochs),
            learning_rate=self.learning_rate,
            warmup_steps=self.warmup_steps,
            validation_sample=self.validation_sample,
        )
