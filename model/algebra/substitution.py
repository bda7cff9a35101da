"""Reading an expression with values for its letters, such as `3x + 5 when x = 4`."""

from dataclasses import replace
from itertools import pairwise

from .notes import Notes
from .statements import bracketed, sides_of, statements_of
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
    evaluated = []
    for token in expression:
        if token.kind == "name":
            evaluated += bracketed([replace(part, start=token.start, end=token.end) for part in values[token.text]])
        else:
            evaluated.append(token)
    return [*evaluated, tokens[-1]]


def _may_hold_a_times_sign(expression: list[Token]) -> bool:
    """Tell whether an x stands as in `3 x 4` or `3 x (2 + 1)`."""
    for token, following in pairwise(expression):
        is_before_a_factor = following.kind in ("number", "fraction", "name", "(")
        if token.text.lower() == "x" and is_before_a_factor and following.start > token.end:
            return True
    return False
