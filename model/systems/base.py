"""The one interface of a system: anything that is trained, saved, loaded and asked for problems.

docs/extending.md shows how to add one. This file imports no torch, so that solving equations starts quickly.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ..algebra import EquationError, System, solve
from ..algebra.solved import SolvedEquations
from ..common.errors import UserError
from ..networks.settings import ModelSettings, SearchSettings
from ..problem import Problem, Verdict
from ..stories.audience import ANYONE, Audience
from ..text.tokens import Tokens

if TYPE_CHECKING:
    import torch

    from .disk_internals import DiskInternals

# A checkpoint's contents, by file name: JSON values for .json and .json.gz, and named tensors for .safetensors.
Files = Mapping[str, Any]
# Returns the device for a system's networks. Calling it imports torch, so a system may put that off.
DevicePicker = Callable[[], "torch.device"]
# Told how many more systems of equations are done.
Progress = Callable[[int], object]


@dataclass(frozen=True)
class TrainingPair:
    """One problem of the training split."""

    id: str
    system: System
    tokens: Tokens


@dataclass(frozen=True)
class GenerationOptions:
    """What a caller asks for. A system ignores the options that mean nothing to it."""

    count: int = 1
    topic: str | None = None
    seed: int | None = None
    fast: bool = False  # skip the networks, where there is a way to
    like: Problem | None = None  # write only this problem's story, in its theme if that suits the numbers
    audience: Audience = ANYONE
    used: Sequence[str] = ()  # the `instance` of each problem that is already on the sheet
    stories: Sequence[str] = ()  # the only stories of situations to tell, by id, with the most wanted first


@dataclass(frozen=True)
class Draft:
    """Problems that are right as they are, but whose texts a system may still reword."""

    problems: list[Problem]
    equations: SolvedEquations
    options: GenerationOptions


class ProblemWriter(ABC):
    """A system. It must implement `save`, `load` and `write`; the other methods have defaults."""

    # Whether `write` can take an inequality, π, or an unknown in an exponent. No corpus teaches them.
    writes_extensions = False

    @classmethod
    def train(cls, pairs: Sequence[TrainingPair], settings: ModelSettings) -> Self:
        """Learn from the training split. Networks don't implement this: pipeline/training/recipes.py fits them."""
        raise UserError(f"{settings.name} can't learn from pairs alone; give it another recipe in the registry")

    @abstractmethod
    def save(self) -> Files:
        """Return what the checkpoint holds. Its `config.json` must have `{"model": {"name": ...}}`."""

    @classmethod
    @abstractmethod
    def load(cls, files: Files, pick_device: DevicePicker) -> Self:
        """Rebuild the system from what `save` returned."""

    @abstractmethod
    def write(self, equations: SolvedEquations, options: GenerationOptions) -> list[Problem]:
        """Write up to `options.count` different problems, the best first."""

    def draft(self, equations: SolvedEquations, options: GenerationOptions) -> list[Problem]:
        """Do the part of `write` that `finish` does not. A system splits it so to batch the rows of a file."""
        return self.write(equations, options)

    def finish(self, drafts: Sequence[Draft]) -> list[list[Problem]]:
        """Return each draft's problems as `write` would."""
        return [draft.problems for draft in drafts]

    def write_candidates(
        self, systems: Sequence[System], search: SearchSettings, progress: Progress | None = None
    ) -> list[list[Problem]]:
        """Write ranked candidates for each of a corpus's systems of equations, including those with no solution."""
        candidates = []
        for system in systems:
            try:
                solutions = solve(system)
            except EquationError:
                solutions = []
            candidates.append(self.write(SolvedEquations(system, solutions), GenerationOptions(seed=0)))
            if progress:
                progress(1)
        return candidates

    @property
    def topics(self) -> list[str]:
        """The main values that `GenerationOptions.topic` may take."""
        return []

    def has_topic(self, topic: str) -> bool:
        """Tell whether the word is one of `topics`, or a synonym of one."""
        return topic in self.topics

    def add_stories(self, folder: Path) -> None:
        """Offer the story frames in this folder before any others."""
        raise UserError("only a disk-plus model can take story frames; leave out the model to use the packaged one")

    def check(self, equations: SolvedEquations, text: str) -> Verdict:
        """Tell whether the text says what the equations say."""
        raise UserError("only a disk-plus model can check a text; leave out the model to use the packaged one")

    def facts(self) -> dict[str, Any]:
        """Return figures about the system itself, such as its size, for results/metrics.json."""
        return {}

    def disk_internals(self) -> "DiskInternals | None":
        """Return the paper's network for looking inside it, or None where the system is something else."""
        return None
