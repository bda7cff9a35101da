"""How well a pair's equations, text and stated answer agree."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from model.algebra import EquationError, Solution, System, solve
from model.algebra.arithmetic import evaluate
from model.algebra.expressions import decimal_text
from model.algebra.parser import parse_expression
from model.text.quantities import find_quantities
from model.text.slots import slots_of
from model.text.tokens import normalize

_NUMBER = re.compile(r"(-?[0-9]*\.?[0-9]{1,30}(?:[eE][-+]?[0-9]{1,2})?)(?:/(0*[1-9][0-9]{0,30}))?")
_MIXED = re.compile(r"\b([0-9]{1,30}) ([0-9]{1,30})/([0-9]{1,30})")
_SOLVING_SECONDS = 30  # far above any corpus record, so that the column does not depend on the machine


def number_mismatches(system: System, words: Sequence[str]) -> tuple[list[str], list[str]]:
    """The equations' numbers that the text does not mention, and the text's that the equations do not use."""
    slots, quantities = slots_of(system), find_quantities(words)
    stated = {number for quantity in quantities for number in quantity.readings()}
    unused = dict.fromkeys(quantity.value for quantity in quantities if quantity.readings().isdisjoint(slots))
    return [decimal_text(slot) for slot in slots if slot not in stated], [decimal_text(value) for value in unused]


def gives_answer(system: System, written_equations: str, answer: str | None) -> bool | None:
    """Whether one solution holds every number of the answer. None when there is no answer, or no way to solve."""
    alternatives = [
        found for option in re.split(r"\bor\b", normalize(answer or "")) if (found := _stated_values(option))
    ]
    if not alternatives:
        return None
    try:
        solutions = solve(system, _SOLVING_SECONDS)
    except EquationError as error:
        return None if error.cause in ("unsupported", "limit", "underdetermined") else False
    results = [list(_results(solution, written_equations)) for solution in solutions]
    results.append([value for values in results for value in values] if len(system.unknowns) == 1 else [])
    return any(
        all(any(abs(value - stated) <= slack for stated, slack in forms for value in values) for forms in wanted)
        for wanted in alternatives
        for values in results
    )


def _stated_values(answer: str) -> list[list[tuple[Fraction, Fraction]]]:
    """For each value, its spellings (`1/2 | 0.5`), each with the error that its rounding allows."""
    parts = re.split(r";|,\s|\band\b", re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", answer))
    values = [[_with_slack(number) for number in _NUMBER.finditer(_MIXED.sub(_improper, part))] for part in parts]
    return [forms for forms in values if forms]


def _improper(mixed: re.Match[str]) -> str:
    whole, top, bottom = map(int, mixed.groups())
    return f"{whole * bottom + top}/{bottom}"


def _with_slack(number: re.Match[str]) -> tuple[Fraction, Fraction]:
    value = Fraction(number[1]) / int(number[2] or 1)
    places = len(number[1].partition(".")[2].rstrip("0"))
    return value, max(abs(value) / 10**6, Fraction(1, 2 * 10**places) if places else Fraction(0))


def _results(solution: Solution, written_equations: str) -> Iterator[Fraction]:
    """The unknowns, and what a Dolphin record says is asked for, as in `unkn: 2*k, 2*k+2`."""
    values = {name: value.number for name, value in solution.items()}
    yield from values.values()
    for declared in re.findall(r"unkn:(.*)", written_equations):
        for expression in declared.split(","):
            try:
                yield evaluate(parse_expression(expression), values)
            except EquationError:
                continue  # it names something that the equations lack
