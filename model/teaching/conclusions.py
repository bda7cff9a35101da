"""The steps from the equations' solution to the answer: a root set aside, a percent, rounding, or a whole number."""

from fractions import Fraction

from ..algebra import Solution
from ..algebra.expressions import decimal_text
from ..algebra.solved import SolvedEquations
from ..problem import Problem, Step
from ..text.english import listed
from .asked import Asked, rounded
from .notation import Notation
from .trees import ends

_PLACES = ("whole number", "tenth", "hundredth", "thousandth", "ten-thousandth")
_MAX_PLACES_SHOWN = 10


def concluding_steps(problem: Problem, equations: SolvedEquations, asked: Asked, notation: Notation) -> list[Step]:
    steps = []
    set_aside = [solution for solution in equations.solutions if solution not in asked.solutions]
    if set_aside:
        steps.append(Step(_setting_aside(set_aside, kept=asked.solutions[0], notation=notation)))
    if asked.kind == "other" and problem.amounts:
        steps.append(Step("Use this to find what the question asks for."))

    for name, amount in zip(asked.names, problem.amounts, strict=False):
        value = asked.solutions[0][name]
        shown = decimal_text(Fraction(amount.decimal))
        if asked.kind == "percent":
            percent = notation.text(Notation(notation.grade, is_mixed=True).result(value.number * 100))
            steps.append(Step("Write it as a percent.", f"{notation.value(value)} = {percent}%"))
        elif asked.kind == "rounded" and value.number != Fraction(amount.decimal):
            rough = _roughly(value.number, places=asked.places + 2)
            steps.append(Step(f"Round {rough} to the nearest {_PLACES[asked.places]}: {name} ≈ {shown}."))
        elif asked.kind in ("down", "up") and equations.bound:
            extreme = "greatest" if asked.kind == "down" else "least"
            kind = "integer" if value.number < 0 else "whole number"
            opening = "The"
            if not ends(value.number):
                opening = f"{notation.value(value)} = {_roughly(value.number, places=2)}, so the"
            steps.append(Step(f"{opening} {extreme} {kind} that works is {shown}."))
        elif asked.kind in ("down", "up"):
            steps.append(Step(f"The answer must be a whole number, and the story needs it rounded {asked.kind}."))
        elif not value.is_rational or _is_long(value.number):
            steps.append(Step(f"With a calculator, {name} ≈ {decimal_text(rounded(value.number, 2))}."))
    return steps


def _setting_aside(set_aside: list[Solution], kept: Solution, notation: Notation) -> str:
    def text(solution: Solution) -> str:
        return listed([f"{name} = {notation.value(value)}" for name, value in solution.items()])

    def has_a_negative(solution: Solution) -> bool:
        return any(value.number < 0 for value in solution.values())

    if all(has_a_negative(solution) for solution in set_aside) and not has_a_negative(kept):
        return f"A negative value makes no sense here, so {text(kept)}."
    return f"Only {text(kept)} fits what the problem asks."


def _is_long(value: Fraction) -> bool:
    return value.denominator > 10**_MAX_PLACES_SHOWN


def _roughly(value: Fraction, places: int) -> str:
    """Write the value's first decimals, with dots if there are more."""
    cut = Fraction(int(value * 10**places), 10**places)
    if ends(value) and cut == value:
        return decimal_text(value)
    whole, _, decimals = decimal_text(cut).partition(".")
    return f"{whole}.{decimals.ljust(places, '0')}…"
