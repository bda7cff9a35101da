"""Keeping a problem's answer true when someone rewrites its text."""

from collections.abc import Sequence
from dataclasses import replace

from .algebra import Solution
from .algebra.solving import describe
from .amounts import amounts_by_size
from .errors import UserError
from .problem import Problem


def with_text(problem: Problem, text: str, solutions: list[Solution], asks: Sequence[str] | None) -> Problem:
    """The answer keeps its wording while the text asks for the same values, and still names their units."""
    edited = replace(problem, text=text, method="edited", checked=False)
    if asks is not None and (not asks or any(name not in [*solutions[0]] for name in asks)):
        raise UserError(f"the problem must ask for one or more of {', '.join(solutions[0])}")
    values = {amount.value for amount in problem.amounts}
    # Among several solutions, the story's own conditions have chosen.
    kept = [solution for solution in solutions if values & {it.text for it in solution.values()}] or solutions
    asked = [
        {name: it for name, it in found.items() if (name in asks if asks else it.text in values)} for found in kept
    ]
    if values == {it.text for found in asked for it in found.values()} and not _lost_a_word(problem, text):
        return edited
    return replace(
        edited, answer=describe(asked), amounts=amounts_by_size([(it, "") for s in asked for it in s.values()])
    )


def _lost_a_word(problem: Problem, text: str) -> bool:
    named = {word for it in problem.amounts for word in f"{it.label} {it.unit}".lower().split()}
    return any(word in problem.text.lower() and word not in text.lower() for word in named)
