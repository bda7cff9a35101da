"""Reading run-together letters, such as the IR of `V = IR, V = 120, R = 16`, as a product.

`names` splits the runs that can be no word. These have a vowel or a subscript, so the other equations must decide.
"""

import re

from .errors import EquationError
from .names import is_product
from .notes import Notes
from .statements import Statement, statements_of
from .tokens import Token
from .units import UNIT_OF_SPELLING

_RUN = re.compile(r"[^\W\d_]{2,4}(?:_?[0-9]+)?")  # IR, nRT, IR1
_FACTOR = re.compile(r"[^\W\d_](?:_?[0-9]+)?")


def read_letter_runs(tokens: list[Token], notes: Notes) -> list[Token]:
    """Split a run if one of its letters stands alone, and the run is no word or that letter has no other use."""
    statements = statements_of(tokens)
    names = {token.text for token in tokens if token.kind == "name"}
    letters = {name for name in names if _FACTOR.fullmatch(name)}
    runs = []
    for index, token in enumerate(tokens):
        if not _is_a_run(tokens, index) or is_product(token.text, letters):
            continue
        factors = set(_FACTOR.findall(token.text))
        idle_letters = letters - _names_linked_to(token.text, statements)
        if factors & idle_letters or (factors & letters and not _may_be_a_word(token.text)):
            runs.append(token)
        elif not _may_be_a_word(token.text):
            _refuse_other_case(token, idle_letters)
    if not runs:
        return tokens

    split = []
    for token in tokens:
        split += _factors_of(token) if token in runs else [token]
    if len(_unknowns(split, letters)) > len(statements) and all(_may_be_a_word(run.text) for run in runs):
        for run in runs:
            notes.add(run.start, run.end, reading="one unknown", instead_of="*".join(_FACTOR.findall(run.text)))
        return tokens
    for run in runs:
        notes.add(run.start, run.end, reading="*".join(_FACTOR.findall(run.text)), instead_of="one unknown")
    return split


def _is_a_run(tokens: list[Token], index: int) -> bool:
    token = tokens[index]
    if token.kind != "name" or not _RUN.fullmatch(token.text):
        return False
    previous = tokens[index - 1]
    if token.text in UNIT_OF_SPELLING and previous.kind in ("number", "fraction", "blank"):
        return False
    is_in_a_phrase = any(other.kind == "name" and len(other.text) > 2 for other in (previous, tokens[index + 1]))
    return not is_in_a_phrase  # as in `red pens`


def _may_be_a_word(name: str) -> bool:
    """Tell `age`, `Tom` and `COST` from `IR` and `mA`."""
    return name[1:].islower() or (len(name) > 3 and name.isalpha() and name.isupper())


def _names_linked_to(name: str, statements: list[Statement]) -> set[str]:
    """Return the names that share an equation with this one, directly or by way of others."""
    groups = [{token.text for token in statement if token.kind == "name"} for statement in statements]
    linked = {name}
    count = 0
    while count < len(linked):
        count = len(linked)
        for group in groups:
            if group & linked:
                linked |= group
    return linked


def _refuse_other_case(run: Token, idle_letters: set[str]) -> None:
    """Refuse `V = IR, V = 120, r = 16`."""
    for factor in _FACTOR.findall(run.text):
        if factor.swapcase() in idle_letters:
            message = f"'{run.text}' has {factor}, but {factor.swapcase()} is given; write both in the same case"
            raise EquationError("ambiguous", message, run.start)


def _factors_of(run: Token) -> list[Token]:
    factors = []
    for match in _FACTOR.finditer(run.text):
        end = min(run.start + match.end(), run.end)
        factors.append(Token("name", start=run.start + match.start(), end=end, text=match[0]))
    return factors


def _unknowns(tokens: list[Token], letters: set[str]) -> set[str]:
    unknowns: set[str] = set()
    for token in tokens:
        if token.kind == "name":
            unknowns.update(token.text if is_product(token.text, letters) else [token.text])
    return unknowns
