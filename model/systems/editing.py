"""Keeping a problem's answer true when someone rewrites its text."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..algebra import Solution
from ..algebra.solving import describe
from ..common.errors import UserError
from ..problem import Problem
from ..text.agreement import singular
from .amounts import amounts_by_size

_FILLERS = frozenset("a an the of in for per each and number amount".split())
_SAME = {"$": "dollar", "%": "percent"}


def with_text(problem: Problem, text: str, solutions: list[Solution], asks: Sequence[str] | None) -> Problem:
    """The answer keeps its wording while the text asks for the same values, and its words still mean the same."""
    edited = replace(problem, text=text, method="edited", checked=False)
    if asks is not None and (not asks or any(name not in [*solutions[0]] for name in asks)):
        raise UserError(f"the problem must ask for one or more of {', '.join(solutions[0])}")
    meant = _meant(problem, solutions)
    names = _names(problem, meant[0]) if asks is None else asks
    asked = [{name: value for name, value in solution.items() if name in names} for solution in meant]
    values = [value for solution in asked for value in solution.values()]
    if Counter(it.text for it in values) == _values(problem) and _keeps_its_words(problem, text):
        return edited
    return replace(edited, answer=describe(asked), amounts=amounts_by_size([(value, "") for value in values]))


def gives(problem: Problem, solutions: list[Solution], names: Sequence[str]) -> bool:
    """Whether the answer holds just these unknowns' values, in one solution or in all."""
    each = [Counter(solution[name].text for name in names) for solution in solutions]
    return _values(problem) in (*each, sum(each, Counter[str]()))


def _values(problem: Problem) -> Counter[str]:
    return Counter(amount.value for amount in problem.amounts)


def _meant(problem: Problem, solutions: list[Solution]) -> list[Solution]:
    """A story admits one of the solutions, and a number puzzle asks for them all."""
    holding = [it for it in solutions if _values(problem) <= Counter(value.text for value in it.values())]
    return holding[:1] or solutions


def _names(problem: Problem, solution: Solution) -> list[str]:
    waiting, names = _values(problem), []
    for name, value in solution.items():
        if waiting[value.text] > 0:
            names.append(name)
            waiting[value.text] -= 1
    return names or [*solution]


def _keeps_its_words(problem: Problem, text: str) -> bool:
    """Units must still be named. Where labels tell values apart, they must also keep their places among the numbers."""
    named = {word for it in problem.amounts for word in _words(f"{it.label} {it.unit}")} - _FILLERS
    old, new = ([it for it in _words(own) if it in named or it[:1].isdigit()] for own in (problem.text, text))
    return old == new if len(problem.amounts) > 1 else named & set(old) <= set(new)


def _words(text: str) -> list[str]:
    return [_SAME.get(word, singular(word)) for word in re.findall(r"[$%]|\w+", text.lower())]
