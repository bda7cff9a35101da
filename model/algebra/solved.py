"""Equations together with their solutions: the form in which they travel once they have been read."""

from dataclasses import dataclass
from typing import Any

from .expressions import System
from .solving import Solution, describe, solution_texts


@dataclass(frozen=True)
class SolvedEquations:
    """`solutions` is empty only for a corpus's equations, which get a text even when they can't be solved."""

    system: System
    solutions: list[Solution]

    @property
    def description(self) -> str:
        """The solutions for people, such as `x = 30, y = 10`."""
        return describe(self.solutions)

    def as_record(self) -> dict[str, Any]:
        return {"equations": str(self.system), "solutions": solution_texts(self.solutions)}
