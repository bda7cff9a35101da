"""Equations together with their solutions: the form in which they travel once they have been read."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from .exponentials import varying_powers
from .expressions import System, has_pi
from .relations import SIGN_OF_BOUND
from .solving import Solution, describe, solution_texts
from .typed_numbers import join_fractions, typed_text


@dataclass(frozen=True)
class SolvedEquations:
    """`solutions` is empty only for a corpus's equations, which get a text even when they can't be solved.

    For an inequality, `system` is its boundary equation, and `solutions` holds the value on the boundary.
    """

    system: System
    solutions: list[Solution]
    # For an inequality, how the one solution bounds the unknown: at most, at least, less than or more than.
    bound: str = ""
    relation: str = "="  # the sign that was typed between the sides
    says_of: bool = field(default=False, compare=False)  # as in `3/4 of 24`, which asks for a part of a whole

    @cached_property
    def typed(self) -> System:
        """The same equations, with each fraction and mixed number as one quantity."""
        return join_fractions(self.system)

    @property
    def extension(self) -> str:
        """What puts these beyond the corpora's equations, and so beyond anything trained. Mostly it is empty."""
        if self.bound:
            return "an inequality"
        if has_pi(self.system):
            return "an equation with π"
        if self.solutions and varying_powers(self.system):
            return "an equation with an unknown in an exponent"
        return ""

    @property
    def text(self) -> str:
        """The equations or the inequality with plain numbers, in a form that reads back to the same."""
        return str(self.system).replace("=", self.relation)

    @property
    def as_typed(self) -> str:
        """The same, with each number in the form in which it was typed."""
        return typed_text(self.typed).replace("=", self.relation)

    @property
    def description(self) -> str:
        """The solutions for people, such as `x = 30, y = 10` or `x ≤ 10`."""
        return describe(self.solutions).replace("=", SIGN_OF_BOUND.get(self.bound, "="))

    @property
    def solution_set(self) -> str:
        return self.description if self.bound else ""

    @property
    def listed_solutions(self) -> list[dict[str, str]]:
        """A record's `solutions`. An inequality lists none, since a program would take its boundary for the answer."""
        return [] if self.bound else solution_texts(self.solutions)

    def as_record(self) -> dict[str, Any]:
        record = {"equations": self.text, "solutions": self.listed_solutions, "notes": list(self.system.notes)}
        if self.bound:
            record["solution_set"] = self.solution_set
        return record
