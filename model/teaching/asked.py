"""How a problem's answer comes from its equations' solutions. The answer's values tell, and never the text."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ..algebra import Solution
from ..algebra.expressions import Expression, Number, Product, Sum, fraction_text
from ..algebra.forms import NumberForm
from ..algebra.inequalities import nearest_integer
from ..algebra.parts import factors_of
from ..algebra.solved import SolvedEquations
from ..algebra.values import Value
from ..problem import Amount, Problem
from ..systems.editing.remarks import split_key
from .trees import Statement, as_number, calculation_of, is_fraction, rebuilt, sum_of

# `every` gives all of several solutions, and `other` something that the unknowns only lead to.
Kind = Literal["exact", "every", "percent", "rounded", "down", "up", "remainder", "other"]
_MAX_PLACES = 4


@dataclass(frozen=True)
class Asked:
    kind: Kind
    solutions: list[Solution]  # those that the answer rests on
    names: tuple[str, ...] = ()  # the unknown behind each amount
    places: int = 0  # of a rounded answer

    def converted(self, value: Fraction) -> Fraction:
        """Return what the answer would say if its unknown had this value."""
        if self.kind == "percent":
            return value * 100
        if self.kind == "rounded":
            return rounded(value, self.places)
        if self.kind in ("down", "up"):
            return Fraction(math.floor(value) if self.kind == "down" else math.ceil(value))
        return value


def rounded(value: Fraction, places: int) -> Fraction:
    """Round as in school, with halves away from zero."""
    size = Fraction(math.floor(abs(value) * 10**places + Fraction(1, 2)), 10**places)
    return -size if value < 0 else size


def statements_of(equations: SolvedEquations) -> list[Statement]:
    statements = []
    for equation in equations.system.equations:
        statement = Statement(equation.left, equation.right, equations.relation)
        statements.append(statement.changed(lambda side: rebuilt(side, _with_hundredths)))  # this joins signs too
    return statements


def _with_hundredths(node: Expression) -> Expression | None:
    """Take the 45/100 of `3/10 + 45/100` for a fraction, where the stories take it for a division."""
    if not isinstance(node, Sum):
        return None
    terms = []
    for sign, term in node.terms:
        match term:
            case Product((("*", Number(top)), ("/", Number(bottom, part="after_slash")))):
                if bottom == 100 and top.denominator == 1:
                    term = Number(top / bottom, NumberForm(denominator=100))
        terms.append((sign, rebuilt(term, _with_hundredths)))
    return sum_of(terms) if sum(is_fraction(term) for _, term in terms) > 1 else None


def division_of(equations: SolvedEquations) -> tuple[int, int] | None:
    """Return the dividend and the divisor, if the equations divide one whole number by another."""
    statements = statements_of(equations)
    calculation = calculation_of(statements[0])
    if len(statements) > 1 or calculation is None:
        return None
    operator, last = factors_of(calculation)[-1]
    divisor = as_number(last)
    if operator != "/" or divisor is None:
        return None
    (quotient,) = equations.solutions[0].values()
    dividend = quotient.number * divisor.value
    if any(value <= 0 or value.denominator != 1 for value in (dividend, divisor.value)):
        return None
    return int(dividend), int(divisor.value)


def find_asked(problem: Problem, equations: SolvedEquations) -> Asked:
    amounts = problem.amounts
    solutions = equations.solutions
    if not amounts or problem.own_answer:
        return Asked("other", solutions)
    if len(solutions) > 1 and _gives_every_solution(problem, solutions):
        return Asked("every", solutions)
    division = division_of(equations)
    if division and [Fraction(amount.decimal) for amount in amounts] == list(divmod(division[0], division[1])):
        return Asked("remainder", solutions)

    readings = []
    for solution in solutions:
        names = tuple(equations.system.unknowns)
        readings += [Asked("exact", [solution], names), Asked("percent", [solution], names)]
        if split_key(problem.answer).prefix == "about " or "round" in problem.text.lower().split():
            readings += [Asked("rounded", [solution], names, places) for places in range(_MAX_PLACES + 1)]
        readings += [Asked("down", [solution], names), Asked("up", [solution], names)]
    readings.sort(key=lambda reading: reading.kind != "exact")
    for reading in readings:
        names = _names_behind(amounts, reading)
        is_a_rounding_of_one = len(reading.names) == 1 or reading.kind not in ("down", "up")
        if names and is_a_rounding_of_one:
            return Asked(reading.kind, reading.solutions, names, reading.places)
    return _past_a_strict_bound(amounts, equations) or Asked("other", solutions)


def _gives_every_solution(problem: Problem, solutions: list[Solution]) -> bool:
    given = {amount.value for amount in problem.amounts}
    if len(solutions[0]) > 1:
        return " or " in problem.answer and len(problem.amounts) > len(solutions[0])
    return all(value.text in given for solution in solutions for value in solution.values())


def _names_behind(amounts: tuple[Amount, ...], reading: Asked) -> tuple[str, ...]:
    """Return an unknown for each amount, or none at all. Among unknowns of one value, the choice means nothing."""
    unused = dict(reading.solutions[0])
    names = []
    for amount in amounts:
        matches = [name for name, value in unused.items() if _gives(amount, value, reading)]
        if not matches:
            return ()
        names.append(matches[0])
        del unused[matches[0]]
    return tuple(names)


def _gives(amount: Amount, value: Value, reading: Asked) -> bool:
    if reading.kind == "exact":
        return amount.value == value.text
    if reading.kind == "percent" and amount.unit != "%":
        return False
    return amount.value == fraction_text(reading.converted(value.number))


def _past_a_strict_bound(amounts: tuple[Amount, ...], equations: SolvedEquations) -> Asked | None:
    """Recognise the 9 of `x < 10`."""
    if not equations.bound or len(amounts) > 1:
        return None
    ((name, boundary),) = equations.solutions[0].items()
    if Fraction(amounts[0].decimal) != nearest_integer(boundary.number, equations.bound):
        return None
    return Asked("down" if equations.bound == "less than" else "up", equations.solutions, (name,))
