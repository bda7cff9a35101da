"""The `evaluate` section of params.yaml."""

from dataclasses import dataclass
from typing import Literal

from model.common.settings import bounded


@dataclass(frozen=True)
class EvaluateSettings:
    bertscore_model: str = "distilbert-base-uncased"
    bertscore_layer: int | None = bounded(None, 1)
    split: Literal["test", "validation"] = "test"
