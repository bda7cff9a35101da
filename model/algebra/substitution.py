"""Reading an expression with values for its letters, such as `3x + 5 when x = 4`."""

from dataclasses import replace
from itertools import pairwise

from .names import resolve_names
from .notes import Notes
from .statements import Statement, bracketed, sides_of, statements_of
from .tokens import Token

_LINKING_WORDS = ("when", "for", "if", "where", "at")
_KINDS_IN_A_VALUE = ("number", "fraction", "-", "/")


def read_substitution(tokens: list[Token], notes: Notes) -> list[Token]:
    """Turn `3x + 5 when x = 4` into `3(4) + 5`. Every letter must get one value, and every value must be used."""
    separated = []
    for token in tokens:
        is_a_link = token.kind == "name" and token.text in _LINKING_WORDS
        separated.append(replace(token, kind="separator") if is_a_link else token)
    statements = statements_of(separated)
    if len(statements) < 2 or any(token.kind == "=" for token in statements[0]):
        return tokens
    expression, *assignments = statements
    if len(expression) < 2:  # the `Solve` of `Solve for x = 4`
        return tokens

    values: dict[str, list[Token]] = {}
    for assignment in assignments:
        name, value = sides_of(assignment) or ([], [])
        if len(name) != 1 or not value or any(token.kind not in _KINDS_IN_A_VALUE for token in value):
            return tokens
        values[name[0].text] = value
    letters = {token.text for token in expression if token.kind == "name"}
    if letters != set(values) or len(values) != len(assignments) or _may_hold_a_times_sign(expression):
        return tokens

    notes.add(expression[0].start, expression[-1].end, reading="an expression to evaluate", instead_of="an equation")
    return [*_with_values(expression, values), tokens[-1]]


def read_given_values(tokens: list[Token], notes: Notes) -> list[Token]:
    """Turn `A = P(1 + r)^t, P = 500, r = 4%, t = 6` into `A = (500)(1 + (4%))^(6)`."""
    formulas = []
    values: dict[str, list[Token]] = {}
    for statement in statements_of(resolve_names(tokens, notes)):
        name, value = sides_of(statement) or ([], [])
        if value and value[-1].text in ("year", "years"):  # months would not suit a yearly rate
            value = value[:-1]
        is_a_value = bool(value) and all(token.kind in (*_KINDS_IN_A_VALUE, "%") for token in value)
        if len(name) == 1 and name[0].kind == "name" and name[0].text not in values and is_a_value:
            values[name[0].text] = value
        else:
            formulas.append(statement)
    if len(formulas) != 1:
        return tokens
    (formula,) = formulas
    if not set(values) < {token.text for token in formula if token.kind == "name"}:
        return tokens
    notes.add(formula[0].start, formula[-1].end, reading="a formula with its values put in", instead_of="a system")
    return [*_with_values(formula, values), tokens[-1]]


def _with_values(statement: Statement, values: dict[str, list[Token]]) -> Statement:
    evaluated = []
    for token in statement:
        if token.kind == "name" and token.text in values:
            evaluated += bracketed([replace(part, start=token.start, end=token.end) for part in values[token.text]])
        else:
            evaluated.append(token)
    return evaluated


def _may_hold_a_times_sign(expression: list[Token]) -> bool:
    """Tell whether an x stands as in `3 x 4` or `3 x (2 + 1)`."""
    for token, following in pairwise(expression):
        is_before_a_factor = following.kind in ("number", "fraction", "name", "(")
        if token.text.lower() == "x" and is_before_a_factor and following.start > token.end:
            return True
    return False
