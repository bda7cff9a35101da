"""disk-plus behind the interface that all systems share."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from ...algebra.solved import SolvedEquations
from ...problem import Problem, Verdict
from ...stories.situations.situation import all_stories
from ...stories.situations.themes import all_themes, theme_topics
from ..base import DevicePicker, Draft, Files, GenerationOptions, ProblemWriter
from .own_stories import index_own_frames
from .paraphrasing import paraphrased
from .parts import PlusParts
from .pupil_names import stand_ins, with_real_names
from .selection import select_problems
from .storage import parts_from_files, parts_to_files


class DiskPlus(ProblemWriter):
    writes_extensions = True

    def __init__(self, parts: PlusParts) -> None:
        self.parts = parts

    def save(self) -> Files:
        return parts_to_files(self.parts)

    @classmethod
    def load(cls, files: Files, pick_device: DevicePicker) -> Self:
        return cls(parts_from_files(files, pick_device))

    def write(self, equations: SolvedEquations, options: GenerationOptions) -> list[Problem]:
        (problems,) = self.finish([Draft(self.draft(equations, options), equations=equations, options=options)])
        return problems

    def draft(self, equations: SolvedEquations, options: GenerationOptions) -> list[Problem]:
        if not equations.solutions:
            return []
        names = options.audience.names
        options = replace(options, audience=replace(options.audience, names=stand_ins(names)))
        return [with_real_names(problem, names) for problem in select_problems(self.parts, equations, options)]

    def finish(self, drafts: Sequence[Draft]) -> list[list[Problem]]:
        return paraphrased(self.parts, drafts)

    @property
    def topics(self) -> list[str]:
        topics = {*self.parts.story_index.topics, *theme_topics()}
        topics.update(story.topic for story in all_stories())
        if self.parts.own_stories:
            topics.update(self.parts.own_stories.topics)
        return sorted(topics)

    def has_topic(self, topic: str) -> bool:
        return topic in self.topics or any(theme.answers_to(topic) for theme in all_themes())

    def add_stories(self, folder: Path) -> None:
        self.parts = replace(self.parts, own_stories=index_own_frames(folder))

    def check(self, equations: SolvedEquations, text: str) -> Verdict:
        if equations.extension:
            return Verdict(agrees=False, reason=f"the reader can't check a text against {equations.extension}")
        threshold = self.parts.config.plus.check_threshold
        (verdict,) = self.parts.checker.check(equations.system, texts=[text], threshold=threshold)
        if not verdict.confidence and equations.typed != equations.system:  # 3 1/2 is one number in the text
            (verdict,) = self.parts.checker.check(equations.typed, texts=[text], threshold=threshold)
        if not self.parts.load_english_checker:
            return verdict
        english_checker = self.parts.load_english_checker()
        return english_checker.check(
            equations.system, text=text, threshold=threshold, second_opinion=verdict.confidence
        )
