"""disk-plus behind the interface that all systems share."""

from typing import Self

import torch

from ...algebra.solved import SolvedEquations
from ...problem import Problem, Verdict
from ...stories.task import Task
from ..base import Files, GenerationOptions, ProblemWriter
from .parts import PlusParts
from .selection import scenario_of, select_problems
from .storage import parts_from_files, parts_to_files
from .stored_stories import fitting_stories

# What `misfit` returns, by which stored stories take the numbers.
_SAME_SCENARIO_FITS = 0
_ANOTHER_SCENARIO_FITS = 1
_NO_STORY_FITS = 2


class DiskPlus(ProblemWriter):
    def __init__(self, parts: PlusParts) -> None:
        self.parts = parts

    def save(self) -> Files:
        return parts_to_files(self.parts)

    @classmethod
    def load(cls, files: Files, device: torch.device) -> Self:
        return cls(parts_from_files(files, device))

    def write(self, equations: SolvedEquations, options: GenerationOptions) -> list[Problem]:
        if not equations.solutions:
            return []
        return select_problems(self.parts, equations, options)

    @property
    def topics(self) -> list[str]:
        return list(self.parts.story_index.topics)

    def check(self, equations: SolvedEquations, text: str) -> Verdict:
        threshold = self.parts.config.plus.check_threshold
        (verdict,) = self.parts.checker.check(equations.system, texts=[text], threshold=threshold)
        return verdict

    def misfit(self, equations: SolvedEquations, like: Problem) -> int:
        scenario = scenario_of(self.parts, like)
        if scenario is None:
            return _SAME_SCENARIO_FITS
        task = Task.of(equations.system, equations.solutions)
        matches = fitting_stories(self.parts.story_index, equations, task) if task else []
        if not matches:
            return _NO_STORY_FITS
        if any(match.entry.story.scenario == scenario for match in matches):
            return _SAME_SCENARIO_FITS
        return _ANOTHER_SCENARIO_FITS
