"""A problem of disk-plus, as the fields that are stored with the judge's label."""

from fractions import Fraction

from model.problem import Problem
from model.systems.plus.story_search import scenario_of
from pipeline.common.tables import Row


def plus_record(problem: Problem) -> Row:
    """Return the problem's fields. The stored name of its scenario is `setting`."""
    return {
        "method": problem.method,
        "checked": problem.checked,
        "setting": scenario_or_source(problem),
        "text": problem.text,
        "answer": problem.answer,
        "key": [float(value) for value in answer_key(problem)],
    }


def scenario_or_source(problem: Problem) -> str | None:
    """Return a story's scenario. A corpus problem is a scenario of its own, and a literal puzzle has none."""
    return scenario_of(problem.instance) if problem.topic else problem.instance


def answer_key(problem: Problem) -> list[Fraction]:
    """Return the values that the problem asks for, in the order of its question, or nothing if that is not known."""
    if problem.method == "literal" or not problem.answer:
        return []
    # What a corpus problem asks for is known only when the reader has agreed with it.
    if problem.topic is None and not problem.checked:
        return []
    return [Fraction(amount.decimal if "pi" in amount.value else amount.value) for amount in problem.amounts]
