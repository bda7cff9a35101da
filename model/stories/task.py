"""Equations as a story's teller needs them: in canonical order, with the solution that the story is about."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ..algebra import EquationError, Solution, System, shape
from ..algebra.arithmetic import evaluate
from ..algebra.canonical import canonical
from ..algebra.expressions import Sum
from ..text.slots import slots_of
from .conditions import is_printable
from .templates import Numbers

NUMBER_KINDS = ("whole", "decimal", "fraction", "signed", "roots")


@dataclass(frozen=True)
class Task:
    system: System
    shape: str
    solutions: list[dict[str, Fraction]]

    @classmethod
    def of(cls, system: System, solutions: list[Solution]) -> "Task | None":
        """None when a solution is irrational: no story has such an answer."""
        if not all(value.is_rational for solution in solutions for value in solution.values()):
            return None
        found = shape(system)
        renamed = [{f"v{at}": it[name].number for at, name in enumerate(found.unknowns)} for it in solutions]
        return cls(canonical(found), found.text, renamed)

    @cached_property
    def slots(self) -> list[Fraction]:
        return slots_of(self.system)

    @cached_property
    def unknowns(self) -> list[str]:
        return self.system.unknowns

    @cached_property
    def solution(self) -> Numbers | None:
        """The only one, or else the only positive one."""
        positive = [solution for solution in self.solutions if min(solution.values()) > 0]
        return next((found[0] for found in (self.solutions, positive) if len(found) == 1), None)

    @cached_property
    def number_kind(self) -> str:
        """What kind of story the numbers allow: only `signed` ones go below zero, and only `whole` ones count."""
        if len(self.solutions) > 1:
            return "roots"
        sums = [node for node in self.system.nodes() if isinstance(node, Sum)]
        try:
            values = [evaluate(node, self.solutions[0]) for node in (*sums, *(it.left for it in self.system.equations))]
        except EquationError:
            return "fraction"
        values += self.solutions[0].values()
        if min(values) <= 0:
            return "signed"
        if all(value.denominator == 1 for value in values):
            return "whole"
        return "decimal" if all(map(is_printable, values)) else "fraction"
