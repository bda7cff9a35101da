"""A problem of disk-plus, as the fields that are stored with the judge's label."""

from fractions import Fraction
from itertools import permutations

from model.problem import Problem
from model.stories.story import answer_text
from model.systems.plus.parts import PlusParts
from model.systems.plus.selection import scenario_of
from pipeline.common.tables import Row


def plus_record(parts: PlusParts, problem: Problem) -> Row:
    """Return the problem's fields. The stored name of its scenario is `setting`."""
    return {
        "method": problem.method,
        "checked": problem.checked,
        "setting": scenario_or_source(parts, problem),
        "text": problem.text,
        "answer": problem.answer,
        "key": [float(value) for value in answer_key(parts, problem)],
    }


def scenario_or_source(parts: PlusParts, problem: Problem) -> str | None:
    """Return a story's scenario. A corpus problem is a scenario of its own, and a literal puzzle has none."""
    return scenario_of(parts, problem) or problem.instance


def answer_key(parts: PlusParts, problem: Problem) -> list[Fraction]:
    """Return the values that the problem asks for, in the order of its question, or nothing if that is not known."""
    if problem.method == "literal" or not problem.answer:
        return []
    if scenario_of(parts, problem) is not None:
        return _story_key(problem)
    # What a corpus problem asks for is known only when the reader has agreed with it.
    if problem.checked:
        return _assigned_values(problem.answer)
    return []


def _story_key(problem: Problem) -> list[Fraction]:
    """Put the problem's amounts, which may be sorted by size, in the one order that spells out its answer."""
    amounts = [(Fraction(amount.value), amount.unit) for amount in problem.amounts]
    for ordered in permutations(amounts):
        if answer_text(list(ordered)) == problem.answer:
            return [value for value, _ in ordered]
    raise ValueError(f"the answer {problem.answer!r} does not list the problem's amounts")


def _assigned_values(answer: str) -> list[Fraction]:
    """Return the values of an answer such as `y = 10, x = 9/2`."""
    values = []
    for assignment in answer.split(", "):
        _, value = assignment.split(" = ")
        values.append(Fraction(value))
    return values
