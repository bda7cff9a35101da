"""The `train` and `bart` sections of params.yaml. docs/model.md explains the repairs to the paper's recipe."""

from dataclasses import dataclass, replace
from typing import Literal

from model.common.settings import bounded
from model.networks.settings import SearchSettings


@dataclass(frozen=True)
class TrainSettings:
    seed: int = bounded(0, 0, 2**31)
    epochs: int = bounded(20, 1)
    min_epochs: int = bounded(12, 1)
    patience: int = bounded(6, 1)
    validation_sample: int = bounded(200, 1)
    batch_size: int = bounded(32, 1)
    learning_rate: float = bounded(2e-3, 0)
    warmup_steps: int = bounded(200, 0)
    weight_decay: float = bounded(0.05, 0)
    clip_norm: float = bounded(30.0, 0)
    label_smoothing: float = bounded(0.1, 0, 1)
    min_count: int = bounded(3, 1)
    tune_length_reward: bool = False
    validation_beam: int = bounded(4, 1, 32)
    validation_length_normalize: bool = True
    validation_prior_weight: float = bounded(1.0, 0)
    validation_length_reward: float = bounded(1.0, 0)
    hard_domains: bool = True
    own_pick_rate: float = bounded(0.5, 0, 1)
    cluster_epochs: int | None = bounded(None, 0)
    matcher_negatives: int | None = bounded(8, 0)
    device: Literal["auto", "cpu", "cuda"] = "auto"
    threads: int | None = bounded(None, 1)
    processes: int = bounded(1, 1)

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
    epochs: int = bounded(2, 1)
    learning_rate: float = bounded(1.5e-4, 0)
    warmup_steps: int = bounded(40, 0)
    validation_sample: int = bounded(100, 1)

    def applied_to(self, train: TrainSettings) -> TrainSettings:
        return replace(
            train,
            epochs=self.epochs,
            min_epochs=min(train.min_epochs, self.epochs),
            learning_rate=self.learning_rate,
            warmup_steps=self.warmup_steps,
            validation_sample=self.validation_sample,
        )
