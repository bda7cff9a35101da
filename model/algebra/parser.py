"""Reading typed equations, from characters to a tree."""

from .brackets import drop_enclosing_brackets, open_invisible_groups
from .errors import EquationError
from .expressions import Expression, Sum, System, decimal_text
from .grammar import read_expression
from .labels import drop_labels
from .lexer import tokenize
from .limits import MAX_UNKNOWNS
from .notes import Notes
from .relations import relation_of
from .tokens import Token
from .typed_numbers import join_fractions, loose_percents, number_text, numbers_with_forms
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
    _note_loose_percents(system, notes)
    return System(system.equations, notes=notes.sentences())


def _note_loose_percents(system: System, notes: Notes) -> None:
    """Note `80 - 25%`, which is 60 to a calculator."""
    if not any(number.form.is_percent for number in numbers_with_forms(system)):
        return
    # Joining makes 12 1/2% one number, but takes its form from a loose 25%. So both trees are needed.
    for node in [*system.nodes(), *join_fractions(system).nodes()]:
        if not isinstance(node, Sum):
            continue
        for percent in loose_percents(node):
            quote = number_text(percent.value, percent.form)
            notes.add_about(quote, reading=decimal_text(percent.value), instead_of="a share of another term")


def parse_expression(text: str) -> Expression:
    """Read one expression, taking every name as it is written."""
    return read_expression(tokenize(text, Notes(text)))
