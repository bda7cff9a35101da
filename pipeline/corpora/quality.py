"""How well a pair's equations, text and stated answer agree."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from model.algebra import EquationError, Solution, System, solve
from model.algebra.arithmetic import evaluate
from model.algebra.expressions import decimal_text
from model.algebra.parser import parse_expression
from model.text.quantities import find_quantities
from model.text.slots import slots_of
from pipeline.corpora.answers import read_alternatives

_UNKNOWNS_LINE = re.compile(r"unkn:(.*)")  # unkn: 2*k, 2*k+2
_SOLVING_SECONDS = 30  # far above any corpus record, so that the column does not depend on the machine
_INCONCLUSIVE_CAUSES = ("unsupported", "limit", "underdetermined")


class NumberMismatches(NamedTuple):
    unmentioned: list[str]  # in the equations, but not in the text
    unused: list[str]  # in the text, but not in the equations


def number_mismatches(system: System, words: Sequence[str]) -> NumberMismatches:
    """Return the numbers that only the equations hold, and those that only the text does."""
    equation_numbers = slots_of(system)
    text_numbers: set[Fraction] = set()
    unused_values = []
    for quantity in find_quantities(words):
        readings = quantity.readings()
        text_numbers.update(readings)
        if readings.isdisjoint(equation_numbers) and quantity.value not in unused_values:
            unused_values.append(quantity.value)

    unmentioned = []
    for number in equation_numbers:
        if number not in text_numbers:
            unmentioned.append(decimal_text(number))
    return NumberMismatches(unmentioned=unmentioned, unused=[decimal_text(value) for value in unused_values])


def gives_answer(system: System, written_equations: str, answer: str | None) -> bool | None:
    """Return whether one solution holds every number of the answer, or None without an answer or a way to solve."""
    alternatives = read_alternatives(answer or "")
    if not alternatives:
        return None
    try:
        solutions = solve(system, _SOLVING_SECONDS)
    except EquationError as error:
        if error.cause in _INCONCLUSIVE_CAUSES:
            return None
        return False

    results = []
    numbers_of_all_solutions = []
    for solution in solutions:
        numbers = _numbers_of(solution, written_equations)
        results.append(numbers)
        numbers_of_all_solutions.extend(numbers)
    if len(system.unknowns) == 1:
        results.append(numbers_of_all_solutions)  # "2; -2" lists the roots of one unknown

    for stated_values in alternatives:
        for numbers in results:
            if all(value.is_among(numbers) for value in stated_values):
                return True
    return False


def _numbers_of(solution: Solution, written_equations: str) -> list[Fraction]:
    """Return the values of the unknowns, and of the expressions that a Dolphin record's `unkn:` line asks for."""
    values = {}
    for name, value in solution.items():
        values[name] = value.number
    numbers = list(values.values())
    for asked in _UNKNOWNS_LINE.findall(written_equations):
        for expression in asked.split(","):
            try:
                numbers.append(evaluate(parse_expression(expression), values))
            except EquationError:
                continue  # it names something that the equations lack
    return numbers
