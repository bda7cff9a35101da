"""Noting where the grammar's reading is not the only one that a writer could mean, as in `1/2x`.

Each check looks at one token of an input that has been parsed, so its brackets are balanced. None changes anything.
"""

import math
import re
from collections.abc import Callable

from .markup import is_latex
from .notes import Notes
from .tokens import CLOSERS, IMPLICIT_FACTORS, OPENERS, OPERAND_ENDS, Token

_ATOMS = ("number", "fraction", "pi", "name")
_NAMES_OF_FUNCTIONS = ("f", "g", "h")
_MANTISSA = re.compile(r"[1-9](?:\.[0-9]+)?")
_FLATTENED_POWER_OF_TEN = re.compile(r"10(?:[-−–][0-9]{1,2}|[2-9]|1[0-9])(?![\w.,])")  # 10-3, 104


def note_doubts(tokens: list[Token], notes: Notes) -> None:
    for index, token in enumerate(tokens):
        check = _CHECK_OF_KIND.get(token.kind)
        if check:
            check(tokens, index, notes)


def _check_division(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note `1/2x` and `6 ÷ 2(1 + 2)`, but not `1/2 x`."""
    last = _last_of_operand(tokens, index + 1)
    while tokens[index].kind == "÷" and tokens[last + 1].kind == "/":
        last = _last_of_operand(tokens, last + 2)
    if tokens[last + 1].kind not in IMPLICIT_FACTORS:
        return
    if _is_simple_fraction(tokens, index) and not _touches_next(tokens, last):
        return
    start = tokens[_first_of_operand(tokens, index - 1)].start
    end = tokens[_last_of_operand(tokens, last + 1)].end
    factor = notes.quote(tokens[last + 1].start, end)
    reading = f"({notes.quote(start, tokens[last].end)})*{factor}"
    notes.add(start, end, reading=reading, instead_of=f"a division by {notes.quote(tokens[index + 1].start, end)}")


def _check_closer(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note `(x + 1)2`, which may have lost a superscript."""
    number = tokens[index + 1]
    if number.kind == "number" and number.text.isdigit():
        start = tokens[_first_of_operand(tokens, index)].start
        notes.add(start, number.end, reading="a product", instead_of="a power")


def _check_caret(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note an exponent that may be longer or shorter than it was read: `x^1/2`, `2^3x`, `2^3^2`, LaTeX's `x^23`."""
    _check_negative_base(tokens, index, notes)
    exponent = tokens[index + 1]
    if exponent.kind not in ("number", "name"):
        return
    start = tokens[_first_of_operand(tokens, index - 1)].start
    following = tokens[index + 2]
    if exponent.kind == "name":
        if following.kind in ("+", "-", "/") and _touches_next(tokens, index + 1):  # 2^x+1, 2^t/3
            end = tokens[_last_of_operand(tokens, index + 3)].end
            notes.add(start, end, reading=f"having only {exponent.text} in the exponent", instead_of="one power")
        return
    is_raised_number = tokens[index - 1].kind == "number"
    if following.kind == "^":
        end = tokens[_last_of_operand(tokens, index + 1)].end
        notes.add(start, end, reading="a power in an exponent", instead_of="a power of a power")
    elif _is_reduced_fraction(tokens, index + 2):
        notes.add(start, tokens[index + 3].end, reading="a power that is divided", instead_of="a fractional power")
    elif is_raised_number and following.kind == "name" and _touches_next(tokens, index + 1):
        notes.add(start, following.end, reading="a power times an unknown", instead_of="an unknown in an exponent")
    elif len(exponent.text) > 1 and is_latex(notes.typed):
        notes.add(start, exponent.end, reading="one power", instead_of="LaTeX prints it, with only one digit raised")


def _check_superscript(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note `30⁰`, which may be degrees, and `2³√8`, which may hold a cube root."""
    _check_negative_base(tokens, index, notes)
    previous, superscript, following = tokens[index - 1 : index + 2]
    if superscript.values[0] == 0 and previous.kind == "number":
        notes.add(previous.start, superscript.end, reading="a power", instead_of="degrees")
    elif following.kind == "root" and _touches_next(tokens, index):
        notes.add(superscript.start, following.end, reading="a power and a square root", instead_of="a higher root")


def _check_negative_base(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note `-3^2`, which is 9 to a spreadsheet."""
    if index < 2 or tokens[index - 1].kind != "number" or tokens[index - 2].kind != "-":
        return
    if tokens[index - 3].kind not in OPERAND_ENDS:
        end = tokens[_last_of_operand(tokens, index - 1)].end
        notes.add(tokens[index - 2].start, end, reading="minus a power", instead_of="a power of a negative number")


def _check_root(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note `√2x` and `√4/9`."""
    if tokens[index + 1].kind not in _ATOMS:
        return
    last = _last_of_operand(tokens, index + 1)
    following = tokens[last + 1]
    if following.kind in ("/", "name", "(") and _touches_next(tokens, last):
        end = tokens[_last_of_operand(tokens, last + 2 if following.kind == "/" else last + 1)].end
        radicand = notes.quote(tokens[index + 1].start, tokens[last].end)
        notes.add(tokens[index].start, end, reading=f"having only {radicand} under the root", instead_of="one root")


def _check_times(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note `2·5`, whose dot is a decimal point in British books, and `5 × 10-3`, which may have lost a superscript."""
    previous, sign, following = tokens[index - 1 : index + 2]
    if notes.typed[sign.start] == "·" and previous.text.isdigit() and _is_tight(tokens, index):
        notes.add(previous.start, following.end, reading="a product", instead_of="a decimal")
    flattened = _FLATTENED_POWER_OF_TEN.match(notes.typed, following.start)
    if flattened and _MANTISSA.fullmatch(previous.text) and ("." in previous.text or not flattened[0].isdigit()):
        notes.add(following.start, flattened.end(), reading="it stands", instead_of="a power of ten")


def _check_mixed_number(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note `2\\frac{1}{2}`, which is a product in algebra, and `2 1/2x`, whose x may be a divisor."""
    number, following = tokens[index : index + 2]
    if len(number.values) < 3:
        return
    if "frac" in number.text:
        notes.add(number.start, number.end, reading="a mixed number", instead_of="a product")
    elif "/" in number.text and following.kind == "name" and _touches_next(tokens, index):
        reading = f"a mixed number times {following.text}"
        notes.add(number.start, following.end, reading=reading, instead_of=f"a division by {following.text}")


def _check_name(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note `1O`, which scanned text often has for 10."""
    number, name = tokens[index - 1], tokens[index]
    if set(name.text) == {"O"} and number.kind == "number" and _touches_next(tokens, index - 1):
        notes.add(number.start, name.end, reading="a number times the letter O", instead_of="ending in a zero")


def _check_minus(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note `x + 2-1/2`, which may hold a mixed number, and lines that all start with a dash."""
    dash = tokens[index]
    if index == 0:
        lines = notes.typed.strip().splitlines()
        if len(lines) > 1 and all(line.split()[:1] == [notes.typed[dash.start]] for line in lines):
            notes.add(dash.start, dash.end, reading="a minus at the start of each line", instead_of="a bullet")
    elif _is_tight(tokens, index) and tokens[index - 1].text.isdigit() and _is_reduced_fraction(tokens, index + 2):
        notes.add(tokens[index - 1].start, tokens[index + 3].end, reading="a subtraction", instead_of="a mixed number")


def _check_colon(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note `2: 3x = 12`, but not `2: 3 = x: 12`."""
    number = tokens[index - 1]
    starts_equation = index == 1 or tokens[index - 2].kind == "separator"
    if not (starts_equation and number.text.isdigit()) or _touches_next(tokens, index):
        return
    for token in tokens[index + 1 :]:
        if token.kind == ":":
            return
        if token.kind == "separator":
            break
    if _touches_next(tokens, index - 1):
        notes.add(number.start, tokens[index].end, reading="the start of a ratio", instead_of="a label")


def _check_opener(tokens: list[Token], index: int, notes: Notes) -> None:
    """Note `f(x)`."""
    name = tokens[index - 1]
    if name.text in _NAMES_OF_FUNCTIONS and _touches_next(tokens, index - 1) and tokens[index + 2].kind == ")":
        notes.add(name.start, tokens[index + 2].end, reading="a product", instead_of="a function")


def _touches_next(tokens: list[Token], index: int) -> bool:
    return tokens[index].end == tokens[index + 1].start


def _is_tight(tokens: list[Token], index: int) -> bool:
    """Tell whether an operator stands between two numbers, with no space."""
    is_between_numbers = tokens[index - 1].kind == "number" and tokens[index + 1].kind == "number"
    return is_between_numbers and _touches_next(tokens, index - 1) and _touches_next(tokens, index)


def _is_simple_fraction(tokens: list[Token], slash: int) -> bool:
    return tokens[slash].kind == "/" and _is_tight(tokens, slash)


def _is_reduced_fraction(tokens: list[Token], slash: int) -> bool:
    """Tell whether the slash is that of a proper fraction in its lowest terms, such as 2/3."""
    if not _is_simple_fraction(tokens, slash):
        return False
    top = tokens[slash - 1].text
    bottom = tokens[slash + 1].text
    return top.isdigit() and bottom.isdigit() and int(top) < int(bottom) and math.gcd(int(top), int(bottom)) == 1


def _first_of_operand(tokens: list[Token], last: int) -> int:
    """Return the index of the number, name or opener with which the operand that ends at `last` starts."""
    index = last
    while tokens[index].kind in ("%", "exponent"):
        index -= 1
    depth = int(tokens[index].kind in CLOSERS)
    while depth > 0:
        index -= 1
        depth += (tokens[index].kind in CLOSERS) - (tokens[index].kind in OPENERS)
    if index > 1 and tokens[index - 1].kind == "^":
        return _first_of_operand(tokens, index - 2)
    return index


def _last_of_operand(tokens: list[Token], first: int) -> int:
    """Return the index of the last token of the operand that starts at `first`, with any power of it."""
    index = first
    while tokens[index].kind in ("+", "-", "root"):
        index += 1
    if tokens[index].kind == "frac":
        return _last_of_operand(tokens, _last_of_operand(tokens, index + 1) + 1)
    depth = int(tokens[index].kind in OPENERS)
    while depth > 0:
        index += 1
        depth += (tokens[index].kind in OPENERS) - (tokens[index].kind in CLOSERS)
    while tokens[index + 1].kind in ("%", "exponent"):
        index += 1
    if tokens[index + 1].kind == "^":
        return _last_of_operand(tokens, index + 2)
    return index


_CHECK_OF_KIND: dict[str, Callable[[list[Token], int, Notes], None]] = {
    "/": _check_division,
    "÷": _check_division,
    ")": _check_closer,
    "]": _check_closer,
    "^": _check_caret,
    "exponent": _check_superscript,
    "root": _check_root,
    "fraction": _check_mixed_number,
    "name": _check_name,
    "*": _check_times,
    "-": _check_minus,
    ":": _check_colon,
    "(": _check_opener,
}
