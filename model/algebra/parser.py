"""Reading typed equations, from characters to a tree."""

from .brackets import drop_enclosing_brackets, open_invisible_groups
from .errors import EquationError
from .expressions import Expression, System
from .grammar import read_expression
from .labels import drop_labels
from .lexer import tokenize
from .limits import MAX_UNKNOWNS
from .notes import Notes
from .unit_reading import read_with_units


def parse(text: str) -> System:
    """Read one or more equations. A bare sum such as `48 / 6` becomes `x = 48/6`."""
    notes = Notes(text)
    tokens = tokenize(text, notes)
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
