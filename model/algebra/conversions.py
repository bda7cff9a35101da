"""Reading a question about units, such as `3 ft = ? in`, as the calculation that answers it."""

from fractions import Fraction

from .notes import Notes
from .statements import sides_of, sign_at, statements_of
from .tokens import Token
from .units import UNIT_OF_SPELLING

# Each unit as a whole number of the smallest. Units of different rows have no whole factor.
_EXACT_SIZES = (
    {"mm": 1, "cm": 10, "m": 1000, "km": 1_000_000},
    {"in": 1, "ft": 12, "yd": 36, "mi": 63_360},
    {"mg": 1, "g": 1000, "kg": 1_000_000},
    {"oz": 1, "lb": 16, "tons": 32_000},
    {"mL": 1, "L": 1000},
    {"cups": 1, "pt": 2, "qt": 4, "gal": 16},
    {"s": 1, "min": 60, "h": 3600, "days": 86_400, "weeks": 604_800},
    {"months": 1, "years": 12},
)
METRIC_FACTORS = {("in", "cm"): Fraction("2.54"), ("mi", "km"): Fraction("1.609")}
_AMOUNTS = (["number"], ["fraction"], ["number", "/", "number"], ["number", "number", "/", "number"])


def read_conversion(tokens: list[Token], notes: Notes) -> list[Token]:
    """Turn `3 ft = ? in` into `inches = 3*12`, and `2 hr 15 min = ? min` into `minutes = 2*60 + 15`."""
    statements = statements_of(tokens)
    sides = sides_of(statements[0]) if len(statements) == 1 else None
    if sides is None:
        return tokens
    for given, wanted in (sides, sides[::-1]):
        if not _asks_for_a_measure(wanted):
            continue
        calculation = _calculation(given, wanted=wanted[1])
        if calculation is None:
            continue
        unit = UNIT_OF_SPELLING[wanted[1].text]
        start = statements[0][0].start
        reading = f"the calculation that gives the {unit.plural}"
        notes.add(start, statements[0][-1].end, reading=reading, instead_of="an equation")
        unknown = Token("name", start=start, end=start, text=unit.plural)
        return [unknown, sign_at("=", start), *calculation, tokens[-1]]
    return tokens


def _asks_for_a_measure(side: list[Token]) -> bool:
    if len(side) != 2 or side[1].text not in UNIT_OF_SPELLING:
        return False
    return side[0].kind == "blank" or side[0].text in ("x", "n")


def _calculation(given: list[Token], wanted: Token) -> list[Token] | None:
    """Return what changes the given measure to the wanted unit, or None if it is no measure that can be changed."""
    rest = []
    if [token.kind for token in given] == ["number", "name", "number", "name"] and _ratio(given[3], wanted) == 1:
        rest = [sign_at("+", given[2].start), given[2]]
        given = given[:2]
    if [token.kind for token in given[:-1]] not in _AMOUNTS:
        return None
    *amount, unit = given
    ratio = _ratio(unit, wanted)
    if ratio is None or ratio == 1:
        return None
    factor = max(ratio, 1 / ratio)
    number = Token("number", start=unit.start, end=unit.end, text=str(factor), values=(factor,))
    return [*amount, sign_at("*" if ratio > 1 else "÷", unit.start), number, *rest]


def _ratio(unit: Token, other: Token) -> Fraction | None:
    """Return how many of the other unit make one of this."""
    if unit.text not in UNIT_OF_SPELLING:
        return None
    return size_ratio(UNIT_OF_SPELLING[unit.text].symbol, UNIT_OF_SPELLING[other.text].symbol)


def size_ratio(symbol: str, other_symbol: str) -> Fraction | None:
    for sizes in _EXACT_SIZES:
        if symbol in sizes and other_symbol in sizes:
            return Fraction(sizes[symbol], sizes[other_symbol])
    return None


def conversion_factor(larger: str, smaller: str) -> Fraction | None:
    """Return the number by which schools multiply to change the one unit to the other."""
    return METRIC_FACTORS.get((larger, smaller)) or size_ratio(larger, smaller)
