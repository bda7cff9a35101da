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
    optimizers: list[dict[str, Any]] = field(default_factory=list)

    @property
    def epochs(self) -> int:
        return len(self.curves)

    def save(self, folder: Path) -> None:
        with atomic_path(folder / "progress.pt") as scratch:
            torch.save(vars(self), scratch)

    @classmethod
    def load(cls, folder: Path) -> "Progress":
        path = folder / "progress.pt"
        if not path.exists():
            return cls()
        return cls(**torch.load(path, map_location="cpu", weights_only=True))


def source_files() -> list[Path]:
    """Return the project's code that this process has imported, so that a change to other code loses no run."""
    files = []
    for name, module in sorted(sys.modules.items()):
        is_ours = name.split(".")[0] in ("model", "pipeline")
        if is_ours and module.__file__:
            files.append(Path(module.__file__))
    return files


def run_folder(inputs: Iterable[Path], settings: object) -> Path:
    """Return a folder of its own for each mix of data, code and settings, so that no run resumes another's."""
    digest = hashlib.sha256(f"{settings!r} {torch.__version__}".encode())
    for path in inputs:
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return cache_folder("training") / digest.hexdigest()[:16]
