"""An inequality as a number puzzle. It asks for one value, so that a quiz can mark it, and its key adds the set."""

from ...algebra.dimensions import units_of_unknowns
from ...algebra.expressions import Unknown, fraction_text, has_unknown
from ...algebra.inequalities import nearest_integer
from ...algebra.relations import MIRRORED
from ...algebra.solved import SolvedEquations
from ...algebra.values import Value
from .puzzle import capitalized, introducing_the_number, puzzle_value_text
from .statements import StatementWriter

_WORDS_OF_SIGN = {"≤": "at most", "≥": "at least", "<": "less than", ">": "greater than"}
_QUESTION_OF_BOUND = {
    "at most": "what is the greatest that the number can be?",
    "at least": "what is the least that the number can be?",
    "less than": "what is the greatest integer that the number can be?",
    "more than": "what is the least integer that the number can be?",
}


def inequality_puzzle(inequality: SolvedEquations) -> tuple[str, str, Value]:
    """Return a puzzle's text, its answer, and the value that it asks for."""
    ((name, asked),) = inequality.solutions[0].items()
    sentences = [*introducing_the_number(_statement(inequality, name)), _QUESTION_OF_BOUND[inequality.bound]]
    text = " ".join(capitalized(sentence) for sentence in sentences)

    if inequality.relation in ("<", ">"):  # the boundary itself is no solution
        integer = nearest_integer(asked.number, inequality.bound)
        asked = Value(fraction_text(integer), integer)
    unit = units_of_unknowns(inequality.typed).get(name, "")
    answer = puzzle_value_text(asked, unit=unit, system=inequality.typed, text=text)
    return text, f"{answer} (solution set: {inequality.solution_set})", asked


def _statement(inequality: SolvedEquations, name: str) -> list[str]:
    (boundary,) = inequality.typed.equations
    left, sign, right = boundary.left, inequality.relation, boundary.right
    if not has_unknown(left):
        left, sign, right = right, MIRRORED[sign], left

    writer = StatementWriter({Unknown(name): "the number"})
    outcome = writer.short_phrase(right)
    if not outcome or " than " in outcome:  # "is less than 5 less than the number" is hard to follow
        outcome = writer.label(right)
    subject = writer.short_phrase(left) or f"if you {writer.steps(left)}, the result"
    return [*writer.definitions, f"{subject} is {_WORDS_OF_SIGN[sign]} {outcome}."]
