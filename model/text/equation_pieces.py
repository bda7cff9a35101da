"""Equations as the model reads them: a piece, a type and a number class for each symbol."""

from collections.abc import Iterable
from fractions import Fraction

from ..algebra.expressions import Number, Symbol, System, Unknown, decimal_text
from ..common.errors import UserError
from .slots import MAX_SLOTS, slots_of

MAX_SYMBOLS = 160
OPERATOR, UNKNOWN, NUMBER = TYPES = range(3)
_OWN_CLASS = (*range(13), 60, 100, Fraction(1, 100), Fraction(1, 20), Fraction(1, 10), Fraction(1, 4), Fraction(1, 2))
_SIZES = (1, 10, 30, 100, 1000, 10_000)
NUMBER_CLASSES = 1 + len(_OWN_CLASS) + 3 * (len(_SIZES) + 1)


def refuse_oversized(system: System) -> None:
    if (count := len(slots_of(system))) > MAX_SLOTS:
        raise UserError(f"the equations have {count} different numbers; the model's limit is {MAX_SLOTS}")
    if (count := sum(1 for _ in system.symbols())) > MAX_SYMBOLS:
        raise UserError(f"the equations have {count} symbols; the model's limit is {MAX_SYMBOLS}")


def equation_pieces(system: System, use_slots: bool) -> list[tuple[str, int, int]]:
    """Unknowns are renamed in order of appearance. Without slots, a number is a word like any other."""
    return symbol_pieces(system.symbols(), system, use_slots)


def symbol_pieces(symbols: Iterable[Symbol], system: System, use_slots: bool) -> list[tuple[str, int, int]]:
    """For the system's symbols in any order."""
    slots, unknowns = slots_of(system), system.unknowns
    pieces = []
    for symbol in symbols:
        if isinstance(symbol, Unknown):
            pieces.append((f"<x{unknowns.index(symbol.name)}>", UNKNOWN, 0))
        elif not isinstance(symbol, Number):
            pieces.append((symbol, OPERATOR, 0))
        elif use_slots:
            pieces.append((f"<n{slots.index(symbol.value)}>", NUMBER, number_class(symbol.value)))
        else:
            pieces.append((decimal_text(symbol.value), NUMBER, 0))
    return pieces


def number_class(value: Fraction) -> int:
    """Size and kind (whole, exact to the cent, finer). Numbers with a meaning of their own stand alone."""
    if value in _OWN_CLASS:
        return 1 + _OWN_CLASS.index(value)
    kind = 0 if value.denominator == 1 else 1 if 100 % value.denominator == 0 else 2
    return 1 + len(_OWN_CLASS) + 3 * sum(value >= size for size in _SIZES) + kind


def class_kind(index: int) -> int:
    """For a number class: 0 whole, 1 exact to the cent, 2 finer, 3 between zero and one."""
    if index <= len(_OWN_CLASS):
        return 3 * isinstance(_OWN_CLASS[index - 1], Fraction)
    size, kind = divmod(index - 1 - len(_OWN_CLASS), 3)
    return kind if size else 3
