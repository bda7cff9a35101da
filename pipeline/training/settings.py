"""The `train` section of params.yaml. docs/model.md explains the repairs to the paper's recipe."""

from dataclasses import dataclass
from typing import Literal

from model.common.settings import bounded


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
    hard_domains: bool = True
    own_pick_rate: float = bounded(0.5, 0, 1)
    cluster_epochs: int | None = bounded(None, 0)
    matcher_negatives: int | None = bounded(8, 0)
    device: Literal["auto", "cpu", "cuda"] = "auto"
    threads: int | None = bounded(None, 1)
    processes: int = bounded(1, 1)
