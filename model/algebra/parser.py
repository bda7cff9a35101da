"""Reading typed equations, from characters to a tree."""

from .brackets import drop_enclosing_brackets, open_invisible_groups
from .errors import EquationError
from .expressions import Expression, System
from .grammar import read_expression
from .labels import drop_labels
from .lexer import tokenize
from .limits import MAX_UNKNOWNS
from .notes import Notes
from .relations import relation_of
from .tokens import Token
from .unit_reading import read_with_units


def parse(text: str) -> System:
    """Read one or more equations. A bare sum such as `48 / 6` becomes `x = 48/6`."""
    notes = Notes(text)
    return _system_of(tokenize(text, notes), notes)


def parse_extended(text: str) -> tuple[System, str]:
    """Read as `parse` does, but accept π and one inequality. Return the sign too, which the system holds as =."""
    notes = Notes(text)
    tokens = tokenize(text, notes, is_extended=True)
    relation = relation_of(tokens)
    return _system_of(tokens, notes), relation


def _system_of(tokens: list[Token], notes: Notes) -> System:
    tokens = drop_enclosing_brackets(tokens)
    tokens = drop_labels(tokens, notes)
    tokens = open_invisible_groups(tokens, notes)
    system = read_with_units(tokens, notes)
    count = len(system.unknowns)
    if count > MAX_UNKNOWNS:
        raise EquationError("limit", f"the equations have {count} unknowns; the limit is {MAX_UNKNOWNS}")
    return System(system.equations, notes=notes.sentences())


def parse_expression(text: str) -> Expression:
    """Read one expression, taking every name as it is written."""
    return read_expression(tokenize(text, Notes(text)))
