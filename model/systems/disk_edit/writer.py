"""disk-edit as a system. Nothing checks its texts against the equations."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Self, cast

import torch

from ...algebra import System, shape
from ...algebra.shapes import Shape
from ...common.errors import UserError
from ...networks.base import EncodedPool, Plans
from ...networks.disk.edit import DiskEdit, mark_of
from ...networks.layout import Packed
from ...networks.settings import ModelSettings, SearchSettings
from ...problem import Problem
from ...stories.corpus_index import as_neighbour
from ...text.codec import Decoder
from ...text.rare_words import RareWordCodec
from ...text.slots import slots_of
from ..base import Files, Progress
from ..neural import NeuralWriter
from .instances import AlignedInstance, GraphedProblem, InstanceIndex, aligned, fits
from .unfinished import is_unfinished, words_of_pieces, words_of_text


class EditWriter(NeuralWriter):
    """Its instances differ with the equations, so it has no fixed pool."""

    codec: RareWordCodec
    network: DiskEdit

    def __init__(
        self, settings: ModelSettings, codec: RareWordCodec, text_length: int, problems: Sequence[GraphedProblem]
    ) -> None:
        if not settings.slots:
            raise UserError("disk-edit needs model.slots: they are how an instance gets new numbers")
        super().__init__(settings=settings, codec=codec, text_length=text_length)
        self.index = InstanceIndex(problems if settings.sketch else [])

    def save(self) -> Files:
        return {**super().save(), "pool.json": [asdict(problem) for problem in self.index.problems.values()]}

    @classmethod
    def untrained(cls, files: Files, settings: ModelSettings) -> Self:
        return cls(
            settings=settings,
            codec=RareWordCodec(**files["vocabulary.json"]),
            text_length=cast(int, files["config.json"]["text_length"]),
            problems=[GraphedProblem(**record) for record in files["pool.json"]],
        )

    def encode_pool(self) -> None:
        return None

    def write_candidates(
        self, systems: Sequence[System], search: SearchSettings, progress: Progress | None = None
    ) -> list[list[Problem]]:
        candidates = super().write_candidates(systems, search=search, progress=progress)
        if search.finished_edits and self.settings.sketch:
            for system, problems in zip(systems, candidates, strict=True):
                problems.sort(key=partial(self._is_unfinished, wanted=shape(system)))
        return candidates

    def _is_unfinished(self, problem: Problem, wanted: Shape) -> bool:
        """An instance that does not fit is meant to be left aside, so no text counts as an unfinished edit of it."""
        assert problem.instance is not None
        instance = self.index.problems[problem.instance]
        if not fits(as_neighbour(instance, wanted), wanted):
            return False
        return is_unfinished(
            text=words_of_text(problem.text),
            instance=words_of_pieces(instance.pieces),
            common=self.index.common_words,
        )

    def plan(
        self, systems: Sequence[System], equations: Packed, pool: EncodedPool | None, search: SearchSettings
    ) -> tuple[Plans, Sequence[Decoder]]:
        if not self.settings.sketch:
            return super().plan(systems, equations=equations, pool=None, search=search)

        candidates = []
        owners = []
        for index, system in enumerate(systems):
            for candidate in self.shortlist(system, search):
                candidates.append(candidate)
                owners.append(index)
        marks = []
        for candidate in candidates:
            marks.append(mark_of(candidate.fits, search.edit_level if candidate.fits else search.misfit_edit_level))

        pool = self.network.encode_pool([candidate.instance for candidate in candidates])
        assert pool is not None
        barred = torch.arange(len(systems))[:, None] != torch.tensor(owners)
        plans = self.network.plan_edits(equations, pool=replace(pool, barred=barred.to(self.device)), marks=marks)
        return plans, [self.codec.with_rare_words(candidates[pick].rare_words) for pick in plans.picks]

    def shortlist(self, system: System, search: SearchSettings) -> list[AlignedInstance]:
        if not self.index.problems:
            raise UserError("this model is only pretrained, and holds no instances; `dvc repro train` finishes it")
        wanted = shape(system)
        slots = slots_of(system)
        if self.settings.same_shape:
            problems = self.index.finalists(wanted, count=search.finalists)
        else:
            problems = self.index.shortlist(wanted, same_shape=False)
        instances = []
        for problem in problems:
            instances.append(
                aligned(problem, wanted, slots=slots, codec=self.codec, align_slots=self.settings.aligned_slots)
            )
        return instances
