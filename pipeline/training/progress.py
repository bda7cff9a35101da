"""A run's state after its last whole epoch, kept outside the stage's outputs so that a killed run resumes."""

import hashlib
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch

from model.common.atomic import atomic_path
from pipeline.common.cache import cache_folder


@dataclass
class Progress:
    curves: list[dict[str, float]] = field(default_factory=list)
    domain_shares: list[list[float]] = field(default_factory=list)
    best_epoch: int = 0
    best_weights: dict[str, torch.Tensor] = field(default_factory=dict)
    weights: dict[str, torch.Tensor] = field(default_factory=dict)
    optimizer: dict[str, Any] = field(default_factory=dict)

    @property
    def epochs(self) -> int:
        return len(self.curves)

    def save(self, folder: Path) -> None:
        with atomic_path(folder / "progress.pt") as scratch:
            torch.save(vars(self), scratch)

    @classmethod
    def load(cls, folder: Path) -> "Progress":
        path = folder / "progress.pt"
        return cls(**torch.load(path, map_location="cpu", weights_only=True)) if path.exists() else cls()


def source_files() -> list[Path]:
    """The project's code that this process has imported, so that a change to any other code loses no run."""
    names = sorted(name for name in sys.modules if name.partition(".")[0] in ("model", "pipeline"))
    return [Path(file) for name in names if (file := sys.modules[name].__file__)]


def run_folder(inputs: Iterable[Path], settings: object) -> Path:
    """One folder for each combination of data, code and settings, so that no run resumes from another's state."""
    digest = hashlib.sha256(f"{settings!r} {torch.__version__}".encode())
    for path in inputs:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return cache_folder("training") / digest.hexdigest()[:16]
