"""Equations to find or compose a story for."""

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
    """A solved system in canonical order, with its unknowns renamed to v0, v1, and so on."""

    system: System
    shape: str
    solutions: list[dict[str, Fraction]]

    @classmethod
    def of(cls, system: System, solutions: list[Solution]) -> "Task | None":
        """Return the task of a solved system, or None when a solution is irrational: no story has such an answer."""
        for solution in solutions:
            if not all(value.is_rational for value in solution.values()):
                return None

        system_shape = shape(system)
        renamed_solutions = []
        for solution in solutions:
            renamed = {}
            for index, name in enumerate(system_shape.unknowns):
                renamed[f"v{index}"] = solution[name].number
            renamed_solutions.append(renamed)
        return cls(system=canonical(system_shape), shape=system_shape.text, solutions=renamed_solutions)

    @cached_property
    def slots(self) -> list[Fraction]:
        """The equations' distinct numbers, in order of first appearance."""
        return slots_of(self.system)

    @cached_property
    def unknowns(self) -> list[str]:
        return self.system.unknowns

    @cached_property
    def solution(self) -> Numbers | None:
        """The solution that a story would be about: the only one, or else the only positive one."""
        if len(self.solutions) == 1:
            return self.solutions[0]
        positive = [solution for solution in self.solutions if min(solution.values()) > 0]
        if len(positive) == 1:
            return positive[0]
        return None

    @cached_property
    def number_kind(self) -> str:
        """The one of NUMBER_KINDS that a story needs for these equations.

        Only `whole` numbers can count things, and only a `signed` story can reach zero or go below it.
        `roots` means that there are several solutions.
        """
        if len(self.solutions) > 1:
            return "roots"
        try:
            quantities = self._quantities(self.solutions[0])
        except EquationError:
            return "fraction"

        if min(quantities) <= 0:
            return "signed"
        if all(quantity.denominator == 1 for quantity in quantities):
            return "whole"
        if all(is_printable(quantity) for quantity in quantities):
            return "decimal"
        return "fraction"

    def _quantities(self, solution: Numbers) -> list[Fraction]:
        """Return the values that a story has to make sense of: each sum, each equation's total and each unknown."""
        quantities = []
        for node in self.system.nodes():
            if isinstance(node, Sum):
                quantities.append(evaluate(node, solution))
        for equation in self.system.equations:
            quantities.append(evaluate(equation.left, solution))
        quantities.extend(solution.values())
        return quantities
