"""Solving an equation or an inequality in one unknown, by the first rule that applies at each step."""

from dataclasses import replace

from ...algebra.expressions import Expression, Unknown, has_unknown
from ...algebra.relations import MIRRORED
from ...algebra.values import Value
from ..notation import Notation
from ..trees import Statement, as_number, calculation_of, is_fraction, is_pi, root_index
from .calculation import Rewrite, calculated
from .quadratics import set_factors_to_zero, solve_quadratic, take_square_roots
from .rearranging import (
    cleared_of_fractions,
    cross_multiplied,
    distributed,
    gathered_on_one_side,
    like_terms_collected,
    percents_as_decimals,
)
from .scaling import scaled_to_match
from .scientific import in_scientific_notation
from .terms import collected, expanded
from .undoing import undone, with_the_same_base
from .working import NotCoveredError, Working

_MAX_RULES = 30
_FIRST_GRADE_TO_SKIP_ARITHMETIC = 7  # who go from 3x + 7 = 34 straight to 3x = 27


def solve_for_one(statement: Statement, values: list[Value], working: Working) -> None:
    """Write the steps to the unknown's `values`, which the solver found."""
    name = statement.names()[0]
    for _ in range(_MAX_RULES):
        rewrites = _tidying(statement, working.notation)
        if not rewrites and calculation_of(statement) is not None:
            _finish(statement, values[0], working)
            return
        if not rewrites and (take_square_roots(statement, working) or set_factors_to_zero(statement, working)):
            break
        rewrites = rewrites or _isolating(statement, working.notation)
        if not rewrites:
            solve_quadratic(statement, working)
            break
        for words, statement in rewrites:
            working.write(words, statement)
    else:
        raise NotCoveredError
    _finish_the_cases(name, values, working)


def _tidying(statement: Statement, notation: Notation) -> list[Rewrite]:
    """Return what comes before any solving: percents, proportions, fractions to clear, and plain arithmetic."""
    rewrite = percents_as_decimals(statement, notation)
    calculation = calculation_of(statement)
    if calculation is None:
        rewrite = rewrite or scaled_to_match(statement, notation)
        rewrite = rewrite or cross_multiplied(statement, notation) or cleared_of_fractions(statement, notation)
    if rewrite:
        return [rewrite]
    if calculation is None or statement.relation != "=":
        return calculated(statement, notation)
    unknown = Unknown(statement.names()[0])
    stages = [(words, Statement(unknown, node)) for words, node in in_scientific_notation(calculation)]
    return stages or calculated(Statement(unknown, calculation), notation)


def _isolating(statement: Statement, notation: Notation) -> list[Rewrite]:
    """Return the next step towards the unknown alone, or none for a quadratic that is ready to be factored."""
    if len(statement.names()) == 1:
        rewrite = undone(statement, notation)
        if rewrite:
            return _with_its_arithmetic(rewrite, notation)
        rewrite = with_the_same_base(statement, notation)
        if rewrite:
            exponents = undone(rewrite[1], notation)
            return [rewrite, exponents] if exponents else []
    rewrite = distributed(statement, notation) or like_terms_collected(statement, notation)
    if rewrite is None and _is_linear(statement.left) and _is_linear(statement.right):
        rewrite = gathered_on_one_side(statement, notation)
    return [rewrite] if rewrite else []


def _is_linear(side: Expression) -> bool:
    return all(len(term.names) < 2 for term in collected(expanded(side)))


def _with_its_arithmetic(rewrite: Rewrite, notation: Notation) -> list[Rewrite]:
    words, statement = rewrite
    arithmetic = calculated(statement, notation)
    has_fractions = any(is_fraction(node) for node in statement.nodes())
    if arithmetic and notation.grade >= _FIRST_GRADE_TO_SKIP_ARITHMETIC and not has_fractions:
        return [(words, arithmetic[0][1]), *arithmetic[1:]]
    return [rewrite, *arithmetic]


def _finish(statement: Statement, value: Value, working: Working) -> None:
    """Put the unknown on the left, and its value in the form of an answer."""
    if has_unknown(statement.right):
        statement = Statement(statement.right, statement.left, MIRRORED.get(statement.relation, "="))
        if statement.relation != "=":
            working.write(f"Turn it around, so that {statement.names()[0]} comes first.", statement)
    number = as_number(statement.right)
    if number is None:
        # A power that is too long to write out is left as it is.
        if any(root_index(node) or is_pi(node) for node in statement.nodes()):
            value_text = working.notation.value(value)
            working.write_line("Simplify.", f"{statement.names()[0]} {statement.relation} {value_text}")
        return
    result = working.notation.result(number.value)
    if is_fraction(result) != is_fraction(number) or (result.form.is_mixed and abs(result.value) > 1):
        form = "a mixed number" if result.form.is_mixed and abs(result.value) > 1 else "a fraction"
        form = form if is_fraction(result) else "a decimal"
        result = replace(result, form=replace(result.form, currency=number.form.currency, unit=number.form.unit))
        working.write(f"Write it as {form}.", replace(statement, right=result))


def _finish_the_cases(name: str, values: list[Value], working: Working) -> None:
    cases = working.steps[-1].math.split(" or ")
    is_isolated = all(case.startswith(f"{name} = ") for case in cases)
    simplest = " or ".join(f"{name} = {working.notation.value(value)}" for value in values)
    if is_isolated and not all(value.is_rational for value in values) and "/" in cases[0] and "/" in simplest:
        return  # the formula's own form is as simple as the solver's
    if is_isolated:
        words = "Simplify."
    elif len(values) > 1:
        words = "Solve each."
    else:
        words = f"Solve for {name}."
    working.write_line(words, simplest)
