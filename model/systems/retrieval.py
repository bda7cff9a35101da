"""The `retrieval` baseline: the training problem whose equations are nearest, with the new numbers put in."""

from collections.abc import Sequence
from typing import Self

from ..algebra.solved import SolvedEquations
from ..networks.settings import ModelSettings
from ..problem import Problem
from ..stories.corpus_index import CorpusIndex, CorpusProblem
from .answers import unchecked_problem
from .base import DevicePicker, Files, GenerationOptions, ProblemWriter, TrainingPair


class RetrievalWriter(ProblemWriter):
    def __init__(self, corpus_index: CorpusIndex) -> None:
        self.corpus_index = corpus_index

    @classmethod
    def train(cls, pairs: Sequence[TrainingPair], settings: ModelSettings) -> Self:
        problems = [CorpusProblem.of(pair.id, pair.system, pair.tokens) for pair in pairs]
        return cls(CorpusIndex(problems))

    def save(self) -> Files:
        return {"config.json": {"model": {"name": "retrieval"}}, "pool.json": self.corpus_index.records()}

    @classmethod
    def load(cls, files: Files, pick_device: DevicePicker) -> Self:
        return cls(CorpusIndex.from_records(files["pool.json"]))

    def write(self, equations: SolvedEquations, options: GenerationOptions) -> list[Problem]:
        nearest = self.corpus_index.nearest(equations.system)
        problem = unchecked_problem(
            text=nearest.text,
            equations=equations,
            method="renumbered",
            instance=nearest.corpus_problem.id,
            score=-nearest.distance,
        )
        return [problem]
