"""Reading typed equations, from characters to a tree."""

from dataclasses import replace

from .asked_units import read_asked_unit, units_left_out
from .brackets import drop_enclosing_brackets, open_invisible_groups
from .conversions import read_conversion
from .errors import EquationError
from .exponentials import varying_powers
from .expressions import Expression, Sum, System, decimal_text
from .functions import read_functions
from .grammar import read_expression
from .labels import drop_labels
from .letter_runs import read_letter_runs
from .lexer import tokenize
from .limits import MAX_UNKNOWNS
from .notes import Notes
from .relations import relation_of
from .school_notation import read_school_notation
from .substitution import read_given_values, read_substitution
from .tokens import Token
from .typed_numbers import join_fractions, loose_percents, number_text, numbers_with_forms
from .unit_reading import read_with_units


def parse(text: str) -> System:
    """Read one or more equations. A bare sum such as `48 / 6` becomes `x = 48/6`."""
    notes = Notes(text)
    tokens = _mathematics_of(tokenize(text, notes), notes)
    return _system_of(tokens, notes)


def parse_extended(text: str) -> tuple[System, str]:
    """Read as `parse` does, but accept all that a class may meet, such as π, f(x) and one inequality.

    Return the sign between the sides too, which the system holds as =.
    """
    notes = Notes(text)
    tokens = _mathematics_of(tokenize(text, notes, is_extended=True), notes)
    tokens = read_conversion(tokens, notes)
    tokens = read_substitution(tokens, notes)
    tokens = read_school_notation(tokens, notes)
    tokens = read_functions(tokens, notes)
    with_units = tokens
    tokens, asked_unit = read_asked_unit(tokens, notes)
    tokens = read_letter_runs(tokens, notes)
    relation = relation_of(tokens)
    system = _system_of(tokens, notes)
    if len(system.equations) > 1 and varying_powers(system):
        system = _system_of(read_given_values(tokens, notes), notes)
    if asked_unit:
        system = replace(system, asked_unit=asked_unit, units_left_out=units_left_out(with_units, system))
    return system, relation


def _mathematics_of(tokens: list[Token], notes: Notes) -> list[Token]:
    tokens = drop_enclosing_brackets(tokens)
    tokens = drop_labels(tokens, notes)
    return open_invisible_groups(tokens, notes)


def _system_of(tokens: list[Token], notes: Notes) -> System:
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
