"""The symbols in which the English reader writes a reading: equations, a "?", and the unknowns that are asked for.

A *pointer* names one of the text's values. So "What is 20% of 45?" reads as

    x = <n0> * <n1> / 100 ? x <end>

For a text that is no whole problem, the reader writes "<reject>".
"""

from collections.abc import Sequence
from itertools import permutations

from ....algebra import EquationError, System, parse
from ....algebra.expressions import NEGATION, Number, Unknown, decimal_text
from ..checker.readings import Reading
from ..checker.text_order import TextOrder
from .normal_form import normal_form
from .reader_text import MAX_NUMBERS, ReaderText

MAX_SYMBOLS = 64

_MARKS = ["<end>", "<start>", "<reject>", "?"]
_OPERATORS = [*"+-*/^()=;", NEGATION]
_UNKNOWNS = ["x", "y", "z", "w"]
# Numbers that equations can need although the text doesn't state them, such as the 60 minutes of an hour.
_CONSTANTS = "0 1 2 3 4 5 6 7 8 9 10 12 16 24 25 30 36 52 60 90 100 180 360 365 1000 0.01 0.05 0.1 0.25 3.14".split()
_POINTERS = [f"<n{index}>" for index in range(MAX_NUMBERS)]

SYMBOLS = _MARKS + _OPERATORS + _UNKNOWNS + _CONSTANTS + _POINTERS
IDS = {symbol: index for index, symbol in enumerate(SYMBOLS)}
END = IDS["<end>"]
START = IDS["<start>"]
REJECT = IDS["<reject>"]
ASKS = IDS["?"]
FIRST_POINTER = IDS["<n0>"]


def write_reading(text: ReaderText, system: System, asks: Sequence[str]) -> list[int] | None:
    """Return the symbols that the reader should write for a text, without the end mark, or None if it can't.

    Of all ways to name the unknowns, the one whose symbols sort first is taken, so the given names play no part.
    """
    unknowns = system.unknowns
    if len(unknowns) > len(_UNKNOWNS) or len(text.values) > MAX_NUMBERS:
        return None
    system = normal_form(system, text)
    ranks = {value: index for index, value in enumerate(text.values)}

    spellings = []
    for order in permutations(unknowns):
        names = dict(zip(order, _UNKNOWNS, strict=False))
        spelling = []
        for symbol in TextOrder(order, ranks).sorted_system(system).symbols():
            if isinstance(symbol, Unknown):
                spelling.append(names[symbol.name])
            elif not isinstance(symbol, Number):
                spelling.append(symbol)
            elif symbol.value in ranks:
                spelling.append(_POINTERS[ranks[symbol.value]])
            else:
                spelling.append(decimal_text(symbol.value))
        spelling.append("?")
        spelling.extend(names[name] for name in order if name in asks)
        if len(spelling) >= MAX_SYMBOLS or not IDS.keys() >= set(spelling):
            return None
        spellings.append([IDS[symbol] for symbol in spelling])
    return min(spellings)


def parse_reading(symbols: Sequence[int], text: ReaderText) -> Reading | None:
    """Return the reading that the symbols spell, or None for a rejection and for what is no equations and question."""
    if ASKS not in symbols:
        return None
    question_start = symbols.index(ASKS) + 1
    words = []
    used = set()
    for symbol in symbols[: question_start - 1]:
        if 0 <= symbol - FIRST_POINTER < len(text.values):
            value = text.values[symbol - FIRST_POINTER]
            used.add(value)
            number = decimal_text(value)
            words.append(f"({number})" if "/" in number else number)
        elif SYMBOLS[symbol] == NEGATION:
            words.append("-")
        else:
            words.append(SYMBOLS[symbol])

    try:
        system = parse(" ".join(words))
    except EquationError:
        return None
    asks = tuple(SYMBOLS[symbol] for symbol in symbols[question_start:])
    if not asks or len(set(asks)) < len(asks) or not set(asks) <= set(system.unknowns):
        return None
    return Reading(system=system, asks=asks, used=frozenset(used))
