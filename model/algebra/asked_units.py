"""Reading one equation in measures whose unknown may carry a unit too, as in `450 g + 325 g = ___ g`."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from .conversions import METRIC_FACTORS, conversion_factor, size_ratio
from .dimensions import refuse_conversions, typed_units, unit_assignments
from .errors import EquationError
from .expressions import System
from .grammar import read_system
from .labelled_numbers import (
    NUMBER_KINDS,
    drop_counted_things,
    is_times_sign,
    is_unknown,
    may_carry_a_unit,
    read_pence,
    read_square_units,
)
from .measures import attach_units, read_unit
from .notes import Notes
from .statements import statements_of
from .tokens import Token
from .typed_numbers import join_fractions, number_text
from .units import CURRENCY_WORDS, SPEEDS, UNIT_OF_SPELLING, UNITS, unit_text

_OPERATORS = ("*", "/", "÷")


def read_asked_unit(tokens: list[Token], notes: Notes) -> tuple[list[Token], str]:
    """Return the tokens with no unit after the unknown, and that unit or counted thing, if there is one."""
    if len(statements_of(tokens)) != 1 or "equ:" in notes.typed:
        return tokens, ""
    tokens = read_pence(read_square_units(tokens), notes)
    tokens, thing = drop_counted_things(tokens, notes)
    if thing:
        return tokens, thing

    rest, asked = _without_asked_unit(_with_measured_fractions(tokens))
    measured = attach_units(rest)
    if not asked:
        return _without_a_stated_unit(tokens, measured=measured, notes=notes)
    unknowns = {token.text for token in measured if is_unknown(measured, token)}
    if len(unknowns) != 1:
        return tokens, ""
    if asked in CURRENCY_WORDS.values():
        return rest, ""

    calculation = _as_a_conversion(measured, asked=asked, notes=notes) or _as_a_scale(measured, asked, notes=notes)
    if calculation:
        return calculation, asked
    _refuse_two_part_measures(measured, asked)
    measured = _converted(_with_bare_terms_in(asked, measured), asked=asked, notes=notes)
    _refuse_unless_answer_is_in(asked, measured, typed=notes.typed)
    for token in tokens:
        if len(token.text) == 1 and token.text in UNIT_OF_SPELLING and token.text not in unknowns:
            notes.add(token.start, token.end, reading=UNIT_OF_SPELLING[token.text].plural, instead_of="an unknown")
    return measured, asked


def units_left_out(typed: list[Token], system: System) -> tuple[str, ...]:
    """Return the units of a conversion or a scale, whose numbers were read bare."""
    if typed_units(system):
        return ()
    symbols = {UNIT_OF_SPELLING[token.text].symbol for token in typed if token.text in UNIT_OF_SPELLING}
    return tuple(sorted(symbols))


def _with_measured_fractions(tokens: list[Token]) -> list[Token]:
    """Make one token of the 85/100 of `85/100 m`, so that the unit is the fraction's and not the divisor's."""
    read: list[Token] = []
    for token in tokens:
        if token.text in UNIT_OF_SPELLING and [part.kind for part in read[-3:]] == ["number", "/", "number"]:
            top, _, bottom = read[-3:]
            is_proper = top.text.isdigit() and bottom.text.isdigit() and top.values < bottom.values
            is_free = len(read) == 3 or read[-4].kind not in ("/", "^")
            if is_proper and is_free and top.form.is_plain and top.end + 1 == bottom.start:
                text = f"{top.text}/{bottom.text}"
                read[-3:] = [Token("fraction", top.start, bottom.end, text=text, values=top.values + bottom.values)]
        read.append(token)
    return read


def _without_asked_unit(tokens: list[Token]) -> tuple[list[Token], str]:
    for index, token in enumerate(tokens[:-1]):
        word = tokens[index + 1]
        is_a_letter = token.kind == "name"
        if not may_carry_a_unit(tokens, index) or (is_a_letter and token.end == word.start):
            continue
        if word.text in CURRENCY_WORDS:
            return [*tokens[: index + 1], *tokens[index + 2 :]], CURRENCY_WORDS[word.text]
        if word.text not in UNIT_OF_SPELLING and word.text not in SPEEDS:
            continue
        if is_a_letter and len(word.text) == 1 and not _has_spaced_unit(tokens):  # the `b h` of `24 = b h`
            continue
        unit, length = read_unit(tokens[index + 1 :], unknowns=frozenset())
        return [*tokens[: index + 1], *tokens[index + 1 + length :]], unit
    return tokens, ""


def _has_spaced_unit(tokens: list[Token]) -> bool:
    for index, token in enumerate(tokens):
        previous = tokens[index - 1]
        if token.text in UNIT_OF_SPELLING and previous.kind in NUMBER_KINDS and previous.end < token.start:
            return True
    return False


def _without_a_stated_unit(tokens: list[Token], measured: list[Token], notes: Notes) -> tuple[list[Token], str]:
    units = {token.form.unit for token in measured} - {""}
    if any(token.text == "mpg" for token in tokens) and units <= {"mi", "gal"}:
        return _without_miles_per_gallon(measured, notes), ""
    if not _has_spaced_unit(tokens):
        return tokens, ""
    unknowns = [token for token in measured if is_unknown(measured, token)]
    if not unknowns:
        return _with_a_letter_as_unknown(tokens, notes), ""
    if len(unknowns) > 1:
        return tokens, ""
    for (unit, other), factor in METRIC_FACTORS.items():
        if any(token.values == (factor,) for token in measured):
            asked = other if unit in units else unit
            calculation = _as_a_conversion(measured, asked=asked, notes=notes)
            if calculation:
                return calculation, asked
    return _with_measured_fractions(tokens), ""


def _without_miles_per_gallon(measured: list[Token], notes: Notes) -> list[Token]:
    """No story has a slot in miles per gallon, so the numbers go bare."""
    bare = []
    for index, token in enumerate(measured):
        if token.text == "mpg" and measured[index - 1].kind in NUMBER_KINDS:
            notes.add(measured[index - 1].start, token.end, reading="a plain number", instead_of="a measure")
        else:
            bare.append(_in_unit("", token))
    return bare


def _with_a_letter_as_unknown(tokens: list[Token], notes: Notes) -> list[Token]:
    """Read the L of `18 ft = 2L + 7 ft` as the unknown: the equation has no other, and feet are no liters."""
    spellings = [token for token in tokens if token.text in UNIT_OF_SPELLING]
    letters = []
    for index, token in enumerate(tokens):
        if token in spellings and len(token.text) == 1 and tokens[index - 1].end == token.start:
            letters.append(token)
    kinds = [token.kind for token in tokens]
    if len({letter.text for letter in letters}) != 1 or "=" not in kinds[:-2]:
        return tokens
    unit = UNIT_OF_SPELLING[letters[0].text]
    others = [token.text for token in spellings if token not in letters]
    if any(UNIT_OF_SPELLING[other].dimension == unit.dimension for other in others):
        return tokens
    if len(others) == 1 and len(others[0]) == 1:  # 3s + 2 l = 20
        return tokens
    measured = attach_units(_with_measured_fractions(tokens), unknowns=frozenset({letters[0].text}))
    refuse_conversions(read_system(measured, Notes(notes.typed)))
    notes.add(letters[0].start, letters[0].end, reading="an unknown", instead_of=unit.plural)
    return measured


def _in_unit(unit: str, token: Token) -> Token:
    return replace(token, form=replace(token.form, unit=unit))


def _as_a_conversion(measured: list[Token], asked: str, notes: Notes) -> list[Token] | None:
    """Read the 12 of `3 ft × 12 = ? in` as the inches in a foot."""
    if len(measured) != 6 or "=" not in (measured[1].text, measured[3].text):
        return None
    first, operator, second = measured[2:5] if measured[1].text == "=" else measured[:3]
    multiplies = operator.kind == "*" or is_times_sign(measured, operator)
    amount, factor = (second, first) if multiplies and second.form.unit else (first, second)
    if not (multiplies or operator.kind in _OPERATORS) or factor.kind != "number" or not factor.form.is_plain:
        return None
    larger, smaller = (amount.form.unit, asked) if multiplies else (asked, amount.form.unit)
    if conversion_factor(larger, smaller) != factor.values[0]:
        return None
    reading = f"the {UNITS[smaller].plural} in one {UNITS[larger].singular}"
    notes.add(factor.start, factor.end, reading=reading, instead_of="a plain number")
    calculation = []
    for token in measured:
        if token.kind == "blank":
            token = replace(token, kind="name", text=UNITS[asked].plural)
        calculation.append(_in_unit("", token))
    return calculation


def _as_a_scale(measured: list[Token], asked: str, notes: Notes) -> list[Token] | None:
    """Read `2 in / 15 ft = x in / 60 ft` without its units, which are the same on both sides."""
    if len(measured) != 8 or measured[3].text != "=" or not {measured[1].kind, measured[5].kind} <= {"/", "÷", ":"}:
        return None
    units = [token.form.unit if token.kind in NUMBER_KINDS else asked for token in measured[::2]]
    if units[:2] != units[2:] or units[0] == units[1] or not set(units) <= UNITS.keys():
        return None
    if UNITS[units[0]].dimension != UNITS[units[1]].dimension:
        return None
    reading = f"a scale of {UNITS[units[0]].plural} to {UNITS[units[1]].plural}"
    notes.add(measured[0].start, measured[-1].start, reading=reading, instead_of="measures to convert")
    return [_in_unit("", token) for token in measured]


def _with_bare_terms_in(asked: str, measured: list[Token]) -> list[Token]:
    """Give every number of `45 + 30 = ? cm` the unit."""
    for token in measured:
        is_a_product = token.kind in _OPERATORS or is_times_sign(measured, token)
        if is_a_product or token.kind in ("%", "^", "exponent", "root", "frac", "(") or not token.form.is_plain:
            return measured
    return [_in_unit(asked, token) if token.kind in NUMBER_KINDS else token for token in measured]


def _converted(measured: list[Token], asked: str, notes: Notes) -> list[Token]:
    """Write each measure in the asked unit: `2 km - 750 m = ? m` becomes `2000 m - 750 m = ?`."""
    converted = []
    for index, token in enumerate(measured):
        ratio = size_ratio(token.form.unit, asked)
        if ratio is None or ratio == 1:
            converted.append(token)
            continue
        if measured[index - 1].kind == "/" and measured[index - 2].form.is_plain:  # 7/2 ft
            message = f"{token.form.unit} may belong to the divisor or to the fraction; write all in {asked}"
            raise EquationError("ambiguous", message, token.start)
        factor = max(ratio, 1 / ratio)
        if any(other.kind == "number" and other.form.is_plain and other.values == (factor,) for other in measured):
            message = f"{factor} may or may not change {token.form.unit} to {asked}; write all in {asked}"
            raise EquationError("ambiguous", message, token.start)
        value = _value_of(token) * ratio
        changed = replace(_in_unit(asked, token), kind="number", values=(value,))
        reading = number_text(value, changed.form)
        if "/" in reading:
            changed = replace(changed, kind="fraction", values=(Fraction(value.numerator), Fraction(value.denominator)))
        typed = f"{notes.quote(token.start, token.end)} {token.form.unit}"
        notes.add_about(typed, reading=reading, instead_of="a step for the pupil")
        converted.append(changed)
    return converted


def _refuse_two_part_measures(measured: list[Token], asked: str) -> None:
    for token, following in pairwise(measured):
        if token.form.unit and following.form.unit:
            message = f"a measure in two units can't be calculated with; write all in {asked}"
            raise EquationError("unsupported", message, token.start)


def _value_of(number: Token) -> Fraction:
    if number.kind == "number":
        return number.values[0]
    *whole, numerator, denominator = number.values
    if denominator == 0:
        raise EquationError("division_by_zero", "division by zero", number.start)
    return sum(whole, start=numerator / denominator)


def _refuse_unless_answer_is_in(asked: str, measured: list[Token], typed: str) -> None:
    system = join_fractions(read_system(measured, Notes(typed)))
    refuse_conversions(system)
    found: list[str] = []
    for assignment in unit_assignments(system, bare_numbers_fit=True):
        found += assignment.values()
    if asked in found:
        return
    wanted = unit_text(asked, plural=True)
    if len(found) == 1 and found[0]:
        message = f"the numbers give an answer in {unit_text(found[0], plural=True)}, which is not changed to {wanted}"
    else:
        message = f"the numbers' units give no answer in {wanted}; give each measure its unit, or leave all units out"
    raise EquationError("unsupported", message)
