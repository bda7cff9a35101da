"""Equations together with their solutions: the form in which they travel once they have been read."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .expressions import System
from .solving import Solution, describe, solution_texts
from .typed_numbers import join_fractions


@dataclass(frozen=True)
class SolvedEquations:
    """`solutions` is empty only for a corpus's equations, which get a text even when they can't be solved."""

    system: System
    solutions: list[Solution]
    # For an inequality, how the one solution bounds the unknown: at most, at least, less than or more than.
    bound: str = ""

    @cached_property
    def typed(self) -> System:
        """The same equations, with each fraction and mixed number as one quantity."""
        return join_fractions(self.system)

    @property
    def description(self) -> str:
        """The solutions for people, such as `x = 30, y = 10`."""
        return describe(self.solutions)

    def as_record(self) -> dict[str, Any]:
        return {
            "equations": str(self.system),
            "solutions": solution_texts(self.solutions),
            "notes": list(self.system.notes),
        }
