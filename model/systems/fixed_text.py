"""The `fixed-text` floor: one wording for all equations, with their numbers in it."""

from collections.abc import Sequence
from typing import Self

from ..algebra import System
from ..algebra.expressions import decimal_text
from ..algebra.solved import SolvedEquations
from ..problem import Problem
from ..text.slots import slots_of
from .answers import unchecked_problem
from .base import DevicePicker, Files, GenerationOptions, ProblemWriter

NUMBER = "#"  # among the words, a place for a number


class FixedText(ProblemWriter):
    def __init__(self, words: Sequence[str], instance: str) -> None:
        self.words = list(words)
        self.instance = instance  # the id of the training problem that the words come from

    def save(self) -> Files:
        text = {"words": self.words, "instance": self.instance}
        return {"config.json": {"model": {"name": "fixed-text"}}, "text.json": text}

    @classmethod
    def load(cls, files: Files, pick_device: DevicePicker) -> Self:
        return cls(**files["text.json"])

    def text_for(self, system: System) -> str:
        """Put the equations' numbers in the places, in order. The last place takes all that are left."""
        numbers = [decimal_text(value) for value in slots_of(system)]
        places_left = self.words.count(NUMBER)
        written = []
        for word in self.words:
            if word != NUMBER:
                written.append(word)
                continue
            places_left -= 1
            taken = 1 if places_left else len(numbers)
            written += numbers[:taken]
            numbers = numbers[taken:]
        return " ".join(written + numbers)

    def write(self, equations: SolvedEquations, options: GenerationOptions) -> list[Problem]:
        text = self.text_for(equations.system)
        return [unchecked_problem(text=text, equations=equations, method="renumbered", instance=self.instance)]
