"""Deciding whether the kg of `2.5 kg` is a unit or an unknown.

It is a unit only where that leaves one unknown for each equation. In `3m + 2m = 20`, the m is needed as the unknown.
"""

from itertools import pairwise

from .dimensions import refuse_conversions, typed_units, unit_assignments
from .errors import EquationError
from .expressions import Number, Sum, System, has_unknown
from .grammar import read_system
from .measures import attach_units
from .notes import Notes
from .tokens import Token
from .typed_numbers import join_fractions
from .units import CURRENCY_WORDS, UNIT_OF_SPELLING


def read_with_units(tokens: list[Token], notes: Notes) -> System:
    """Read the equations, with the names after their numbers as units where that fits, and else as unknowns."""
    is_corpus_record = "equ:" in notes.typed  # Dolphin's records treat every name as an unknown
    measured = tokens if is_corpus_record else attach_units(tokens)
    if len(measured) == len(tokens):
        return read_system(tokens, notes)

    kept = {token.start for token in measured}
    units = [token for token in tokens if token.kind == "name" and token.start not in kept]
    if not _units_fit(tokens, measured=measured, units=units, typed=notes.typed):
        for unit in units:
            if len(unit.text) > 1:
                notes.add(unit.start, unit.end, reading="an unknown", instead_of="a unit")
        return read_system(tokens, notes)

    system = read_system(measured, notes)
    refuse_conversions(system)
    _refuse_unlike_terms(system)
    is_doubtful = not _adds_only_like_units(system)  # as in `cost = 15 hours + 20`
    for unit in units:
        if unit.text in UNIT_OF_SPELLING and (len(unit.text) == 1 or is_doubtful):
            reading = UNIT_OF_SPELLING[unit.text].plural if len(unit.text) == 1 else "a unit"
            notes.add(unit.start, unit.end, reading=reading, instead_of="an unknown")
        elif unit.text in CURRENCY_WORDS and is_doubtful:
            notes.add(unit.start, unit.end, reading="a unit", instead_of="an unknown")
    return system


def _units_fit(tokens: list[Token], measured: list[Token], units: list[Token], typed: str) -> bool:
    try:
        system = read_system(measured, Notes(typed))
    except EquationError:
        return False
    if len(system.unknowns) != len(system.equations):
        return False
    for equation in system.equations:
        if not has_unknown(equation.left) and not has_unknown(equation.right):
            return False
    if any(len(unit.text) > 1 for unit in units):
        return True
    return not _letters_are_typed_as_algebra(tokens, units) and _adds_only_like_units(system)


def _letters_are_typed_as_algebra(tokens: list[Token], units: list[Token]) -> bool:
    """Tell whether the letters are like those of `y = 3m` or `3m + 2n = 5m`, rather than `y = 3 m` or `3m + 2m = y`."""
    has_other_coefficient = False
    for previous, token in pairwise(tokens):
        touches_number = previous.kind == "number" and previous.end == token.start
        if token in units and previous.end < token.start:
            return False
        if token.kind == "name" and token not in units and touches_number:
            has_other_coefficient = True
    return len(units) == 1 or has_other_coefficient


def _adds_only_like_units(system: System) -> bool:
    return bool(unit_assignments(join_fractions(system), bare_numbers_fit=False))


def _refuse_unlike_terms(system: System) -> None:
    """Refuse `2 kg + 3 cm`."""
    if len(typed_units(system)) < 2:
        return
    for node in join_fractions(system).nodes():
        if not isinstance(node, Sum):
            continue
        forms = [term.form for _, term in node.terms if isinstance(term, Number)]
        units = sorted({form.unit or form.currency for form in forms} - {""})
        if len(units) > 1:
            raise EquationError("unsupported", f"{units[0]} and {units[1]} can't be added or subtracted")
