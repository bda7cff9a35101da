"""Keeping a problem's answer true when someone rewrites its text."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..algebra import Solution
from ..algebra.solving import describe
from ..algebra.values import Value
from ..common.errors import UserError
from ..problem import Problem
from ..text.agreement import singular
from .amounts import amounts_by_size

_FILLERS = frozenset("a an the of in for per each and number amount".split())
_SIGN_WORDS = {"$": "dollar", "%": "percent"}


def with_new_text(problem: Problem, text: str, solutions: list[Solution], asks: Sequence[str] | None) -> Problem:
    """Return the problem with this text, unchecked.

    The answer keeps its wording while the text asks for the same values, and its words still mean the same.
    """
    unknowns = list(solutions[0])
    if asks is not None and (not asks or any(name not in unknowns for name in asks)):
        raise UserError(f"the problem must ask for one or more of {', '.join(unknowns)}")
    meant_solutions = _meant_solutions(problem, solutions)
    if asks is None:
        asks = _asked_unknowns(problem, meant_solutions[0])

    asked_solutions = []
    values: list[Value] = []
    for solution in meant_solutions:
        asked = {name: value for name, value in solution.items() if name in asks}
        asked_solutions.append(asked)
        values += asked.values()

    edited = replace(problem, text=text, method="edited", checked=False)
    asks_the_same = Counter(value.text for value in values) == _answer_values(problem)
    if asks_the_same and _keeps_the_answers_words(problem, text):
        return edited
    return replace(edited, answer=describe(asked_solutions), amounts=amounts_by_size(values))


def answer_gives(problem: Problem, solutions: list[Solution], unknowns: Sequence[str]) -> bool:
    """Tell whether the answer holds just these unknowns' values, in one solution or in all."""
    in_all: Counter[str] = Counter()
    for solution in solutions:
        in_one = Counter(solution[name].text for name in unknowns)
        if in_one == _answer_values(problem):
            return True
        in_all += in_one
    return in_all == _answer_values(problem)


def _answer_values(problem: Problem) -> Counter[str]:
    return Counter(amount.value for amount in problem.amounts)


def _meant_solutions(problem: Problem, solutions: list[Solution]) -> list[Solution]:
    """Return the one solution that a story admits, or all of them for a number puzzle."""
    for solution in solutions:
        if _answer_values(problem) <= Counter(value.text for value in solution.values()):
            return [solution]
    return solutions


def _asked_unknowns(problem: Problem, solution: Solution) -> list[str]:
    unmatched = _answer_values(problem)
    names = []
    for name, value in solution.items():
        if unmatched[value.text] > 0:
            names.append(name)
            unmatched[value.text] -= 1
    return names or list(solution)


def _keeps_the_answers_words(problem: Problem, text: str) -> bool:
    """Units must still be named. Labels that tell values apart must also keep their places among the numbers."""
    answer_words: set[str] = set()
    for amount in problem.amounts:
        answer_words.update(_words(f"{amount.label} {amount.unit}"))
    answer_words -= _FILLERS

    def landmarks(wording: str) -> list[str]:
        return [word for word in _words(wording) if word in answer_words or word[:1].isdigit()]

    if len(problem.amounts) > 1:
        return landmarks(problem.text) == landmarks(text)
    return answer_words & set(landmarks(problem.text)) <= set(landmarks(text))


def _words(text: str) -> list[str]:
    return [_SIGN_WORDS.get(word, singular(word)) for word in re.findall(r"[$%]|\w+", text.lower())]
