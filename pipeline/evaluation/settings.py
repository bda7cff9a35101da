"""The `evaluate` section of params.yaml."""

from dataclasses import dataclass
from typing import Literal

from model.common.settings import bounded


@dataclass(frozen=True)
class EvaluateSettings:
    bertscore_model: str | None = "distilbert-base-uncased"  # None leaves BERTScore out
    bertscore_layer: int | None = bounded(None, 1)  # None takes bert-score's default for the model
    split: Literal["test", "validation"] = "test"
    confirm: bool = False  # True also counts the outputs that the packaged checker confirms
