"""Equations as the model reads them: a piece, a type and a number class for each symbol.

A number's class is all that the model sees of its value. Class 0 is for symbols that have none. Then each special
number has a class of its own, and the other numbers have one for each size and kind.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..algebra.expressions import Number, Symbol, System, Unknown, decimal_text
from ..common.errors import UserError
from .slots import MAX_SLOTS, slots_of

MAX_SYMBOLS = 160

# The types of symbol.
OPERATOR = 0
UNKNOWN = 1
NUMBER = 2
TYPES = (OPERATOR, UNKNOWN, NUMBER)

# The kinds of number. Each size has a class for each of the first three.
_WHOLE = 0
_EXACT_TO_THE_CENT = 1
_FINER = 2
_BELOW_ONE = 3
_KINDS_PER_SIZE = 3

# Small counts, the minutes in an hour, the base of percents, and the values of coins.
_SPECIAL_NUMBERS = (
    *range(13),
    60,
    100,
    Fraction(1, 100),
    Fraction(1, 20),
    Fraction(1, 10),
    Fraction(1, 4),
    Fraction(1, 2),
)
_SIZE_BOUNDS = (1, 10, 30, 100, 1000, 10_000)  # size 0 is below the first, size 1 below the second, and so on

_NO_CLASS = 0
_FIRST_SPECIAL_CLASS = 1
_FIRST_SIZED_CLASS = _FIRST_SPECIAL_CLASS + len(_SPECIAL_NUMBERS)
NUMBER_CLASSES = _FIRST_SIZED_CLASS + _KINDS_PER_SIZE * (len(_SIZE_BOUNDS) + 1)


class EquationPiece(NamedTuple):
    text: str  # such as +, <x0> for an unknown, or <n0> for a slot
    symbol_type: int
    number_class: int = _NO_CLASS


def refuse_oversized(system: System) -> None:
    """Raise `UserError` if the system has more numbers or symbols than a model can read."""
    slot_count = len(slots_of(system))
    if slot_count > MAX_SLOTS:
        raise UserError(f"the equations have {slot_count} different numbers; the model's limit is {MAX_SLOTS}")
    symbol_count = len(list(system.symbols()))
    if symbol_count > MAX_SYMBOLS:
        raise UserError(f"the equations have {symbol_count} symbols; the model's limit is {MAX_SYMBOLS}")


def equation_pieces(system: System, use_slots: bool) -> list[EquationPiece]:
    """Return a piece for each symbol of the printed system.

    Unknowns are renamed in order of appearance. Without slots, a number is a word like any other.
    """
    return symbol_pieces(system.symbols(), system, use_slots=use_slots)


def symbol_pieces(symbols: Iterable[Symbol], system: System, use_slots: bool) -> list[EquationPiece]:
    """Return a piece for each of `symbols`, which are the system's, in any order."""
    slots = slots_of(system)
    unknowns = system.unknowns
    pieces = []
    for symbol in symbols:
        if isinstance(symbol, Unknown):
            piece = EquationPiece(f"<x{unknowns.index(symbol.name)}>", UNKNOWN)
        elif not isinstance(symbol, Number):
            piece = EquationPiece(symbol, OPERATOR)
        elif use_slots:
            piece = EquationPiece(f"<n{slots.index(symbol.value)}>", NUMBER, number_class=number_class(symbol.value))
        else:
            piece = EquationPiece(decimal_text(symbol.value), NUMBER)
        pieces.append(piece)
    return pieces


@lru_cache(maxsize=10_000)
def number_class(value: Fraction) -> int:
    """Return the class of a number, from 1 to `NUMBER_CLASSES - 1`."""
    if value in _SPECIAL_NUMBERS:
        return _FIRST_SPECIAL_CLASS + _SPECIAL_NUMBERS.index(value)
    if value.denominator == 1:
        kind = _WHOLE
    elif 100 % value.denominator == 0:
        kind = _EXACT_TO_THE_CENT
    else:
        kind = _FINER
    size = sum(value >= bound for bound in _SIZE_BOUNDS)
    return _FIRST_SIZED_CLASS + _KINDS_PER_SIZE * size + kind


def class_kind(index: int) -> int:
    """Return the kind of the numbers in a class: 0 whole, 1 exact to the cent, 2 finer, 3 between zero and one."""
    if index < _FIRST_SIZED_CLASS:
        special = _SPECIAL_NUMBERS[index - _FIRST_SPECIAL_CLASS]
        return _BELOW_ONE if isinstance(special, Fraction) else _WHOLE
    size, kind = divmod(index - _FIRST_SIZED_CLASS, _KINDS_PER_SIZE)
    if size == 0:
        return _BELOW_ONE
    return kind
