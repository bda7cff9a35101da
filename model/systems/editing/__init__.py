"""Editing a problem's text, so that its key is never stale while it looks checked.

The difference between the two texts decides, and not the reader, which confirms many edits that change the answer.
"""

from collections.abc import Sequence
from dataclasses import replace

from ...algebra.solved import SolvedEquations
from ...common.errors import UserError
from ...problem import TEACHER, Problem, Verdict
from .keys import asked_unknowns, with_asked_unknowns, with_same_values, without_letters
from .own_answer import typed_amounts
from .renaming import find_renaming


def edit_problem(
    problem: Problem,
    equations: SolvedEquations,
    text: str,
    asks: Sequence[str] | None,
    confirm: bool,
    answer: str | None,
) -> tuple[Problem, Verdict]:
    """Return the problem with this text, and whether its key is vouched for. See `ProblemGenerator.edit`."""
    _refuse_bad_options(equations.system.unknowns, asks=asks, answer=answer)
    problem = replace(problem, steps=(), choices=())  # they speak of the old text and the old answer
    renaming = find_renaming(problem, text)
    renamed = renaming.applied_to(problem)
    if answer is not None:
        edited = replace(problem, text=text, answer=answer.strip(), amounts=typed_amounts(answer), own_answer=True)
    elif asks is not None:
        edited = with_asked_unknowns(renamed, text=text, equations=equations, asks=asks)
    elif renaming.is_whole_edit:
        edited = replace(renamed, text=text)
    else:
        edited = with_same_values(without_letters(renamed, equations), text, equations.typed)
    edited = replace(without_letters(edited, equations), method="edited")

    if confirm or asks is not None or answer is not None:
        edited = replace(edited, checked=True, vouched_by=TEACHER)
        reason = "you vouch for the answer"
        if edited.own_answer and not edited.amounts:
            reason += "; it suits a worksheet, but a quiz needs plain numbers, such as 12 cups"
    elif renaming.is_whole_edit and problem.checked:
        reason = "only names and things changed" if renaming.replaced else "the wording is the same"
    else:
        edited = replace(edited, checked=False, vouched_by=None)
        cause = "the text is not checked" if renaming.is_whole_edit else "the edit may have changed the answer"
        reason = f"{cause}, so confirm the answer, or give your own"

    if asks is None:
        asks = [] if edited.own_answer else asked_unknowns(edited, equations.solutions)
    return edited, Verdict(agrees=edited.checked, reason=reason, confidence=float(edited.checked), asks=tuple(asks))


def _refuse_bad_options(unknowns: list[str], asks: Sequence[str] | None, answer: str | None) -> None:
    if asks is not None and (not asks or any(name not in unknowns for name in asks)):
        raise UserError(f"the problem must ask for one or more of {', '.join(unknowns)}")
    if asks is not None and answer is not None:
        raise UserError("name the unknowns that are asked for, or give your own answer, but not both")
    if answer is not None and not answer.strip():
        raise UserError("your own answer is empty")
