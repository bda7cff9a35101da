"""A problem's worked solution. No line of mathematics goes out unverified: a shorter solution takes its place."""

import re
from collections.abc import Iterator

from ..algebra import EquationError
from ..algebra.expressions import Expression, Number, Power, Product, walk
from ..algebra.parts import factors_of
from ..algebra.relations import SIGN_OF_BOUND
from ..algebra.solved import SolvedEquations
from ..problem import Problem, Step
from .asked import Asked, division_of, find_asked, statements_of
from .conclusions import concluding_steps
from .notation import DEFAULT_GRADE, Notation, notation_for
from .solving.checks import calculation_check, inequality_check, substitution_check
from .solving.several_unknowns import solve_all
from .solving.working import NotCoveredError, Working
from .trees import Statement, calculation_of, product_of, without_units
from .verification import are_verified
from .wording import answer_step, meaning_steps

_MAX_STEPS = 30
_MAX_LINE_LENGTH = 200
_LONG_NUMBER = re.compile(r"[0-9][0-9,]{32}|[0-9]{25}")


def worked_solution(problem: Problem, equations: SolvedEquations, grade: int | None) -> tuple[Step, ...]:
    asked = find_asked(problem, equations)
    statements = statements_of(equations)
    notation = notation_for(problem.answer, statements, grade=grade or DEFAULT_GRADE)
    noun = "equation" if len(statements) == 1 else "equations"
    if equations.bound:
        noun = "inequality"
    lines = (notation.line(*statements), equations.as_typed, equations.text)
    given = _first_verified(([Step(f"Write the {noun}.", line)] for line in lines), equations)

    steps = [*meaning_steps(problem, equations, asked), *given]
    if asked.kind == "remainder":
        with_remainder = _with_a_remainder(statements[0], equations, notation)
        if are_verified(with_remainder, equations):
            return (*with_remainder, answer_step(problem))
    steps += _first_verified(_workings(statements, equations, notation), equations)
    steps += _first_verified(iter([concluding_steps(problem, equations, asked, notation)]), equations)
    steps += _first_verified(_checks(statements, equations, asked, notation), equations)
    return (*steps, answer_step(problem))


def _first_verified(attempts: Iterator[list[Step]], equations: SolvedEquations) -> list[Step]:
    for steps in attempts:
        is_readable = all(len(step.math) <= _MAX_LINE_LENGTH and not _LONG_NUMBER.search(step.math) for step in steps)
        if is_readable and len(steps) <= _MAX_STEPS and are_verified(steps, equations):
            return steps
    return []


def _workings(statements: list[Statement], equations: SolvedEquations, notation: Notation) -> Iterator[list[Step]]:
    """Yield the working with its units, then without them, and last just the solution."""
    bare = [without_units(statement) for statement in statements]
    for start in [statements, bare] if _can_keep_units(statements) else [bare]:
        working = Working(notation, given=notation.line(*start))
        try:
            solve_all(start, equations.solutions, working)
        except (NotCoveredError, EquationError):
            continue
        yield working.steps

    relation = SIGN_OF_BOUND.get(equations.bound, "=")
    cases = []
    for solution in equations.solutions:
        cases.append("; ".join(f"{name} {relation} {notation.value(value)}" for name, value in solution.items()))
    yield [Step("Solve.", " or ".join(cases))]


def _can_keep_units(statements: list[Statement]) -> bool:
    """Tell whether the units can go from line to line: there is one, in a sum, or beside bare numbers in arithmetic."""
    nodes = statements[0].nodes()
    measures = [node for node in nodes if isinstance(node, Number) and (node.form.currency or node.form.unit)]
    if len(statements) > 1 or len({(node.form.currency, node.form.unit) for node in measures}) != 1:
        return False
    for node in nodes:
        if isinstance(node, Power) or (isinstance(node, Product) and calculation_of(statements[0]) is None):
            return False
        if isinstance(node, Product):
            measured = [part for _, part in node.factors if _holds_a_measure(part)]
            if len(measured) > 1 or any(operator == "/" and part in measured for operator, part in node.factors):
                return False
    return True


def _holds_a_measure(expression: Expression) -> bool:
    return any(isinstance(node, Number) and (node.form.currency or node.form.unit) for node in walk(expression))


def _checks(
    statements: list[Statement], equations: SolvedEquations, asked: Asked, notation: Notation
) -> Iterator[list[Step]]:
    bare = [without_units(statement) for statement in statements]
    value = next(iter(asked.solutions[0].values()))
    try:
        if equations.bound:
            check: Step | None = inequality_check(bare[0], value, equations.bound, notation)
        elif len(bare) == 1 and calculation_of(bare[0]) is not None:
            check = calculation_check(bare[0], value, notation)
        else:
            check = substitution_check(bare, asked.solutions, notation)
    except EquationError:
        return
    if check and check.math:
        yield [check]


def _with_a_remainder(statement: Statement, equations: SolvedEquations, notation: Notation) -> list[Step]:
    division = division_of(equations)
    calculation = calculation_of(statement)
    assert division is not None  # as `find_asked` found
    assert calculation is not None
    dividend, divisor = division
    quotient, remainder = divmod(dividend, divisor)
    steps = []
    shared = product_of(factors_of(calculation)[:-1])
    if not isinstance(shared, Number):
        steps.append(Step("Find the amount to divide.", f"{notation.text(shared)} = {dividend}"))
    return [
        *steps,
        Step(
            f"Divide {dividend} by {divisor}. It goes in {quotient} times.",
            f"{divisor} × {quotient} = {divisor * quotient}",
        ),
        Step("Subtract to find the remainder.", f"{dividend} - {divisor * quotient} = {remainder}"),
        Step(f"So {dividend} ÷ {divisor} = {quotient} R {remainder}."),
        Step("Check: multiply, and add the remainder.", f"{quotient} × {divisor} + {remainder} = {dividend}"),
    ]
