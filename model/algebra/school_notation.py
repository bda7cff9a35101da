"""Rewriting what only schools write into plain operators: `7 R 1`, `|-8|`, `60 is 75% of x` and `÷ 3 × 10^4`."""

import re
from dataclasses import replace
from fractions import Fraction

from .arithmetic import evaluate
from .errors import EquationError
from .grammar import read_expression
from .notes import Notes
from .statements import bracketed, sign_at
from .tokens import Token

_REMAINDER = re.compile(r"(?:R|r|[Rr]em|[Rr]emainder)(?P<digits>[0-9]*)")
_PARTS_OF_A_DIVISION = ("number", "name", "blank")
_BETWEEN_BARS = frozenset({"number", "fraction", "+", "-", "*", "/", "÷", "(", ")"})
_EXPONENTS = (
    ["exponent"],
    ["^", "number"],
    ["^", "-", "number"],
    ["^", "(", "-", "number", ")"],
    ["^", "{", "number", "}"],
    ["^", "{", "-", "number", "}"],
)


def read_school_notation(tokens: list[Token], notes: Notes) -> list[Token]:
    tokens = _read_remainder(tokens, notes)
    tokens = _read_absolute_values(tokens, notes)
    tokens = _read_is_as_equals(tokens)
    return _bracket_scientific_divisor(tokens, notes)


def _read_remainder(tokens: list[Token], notes: Notes) -> list[Token]:
    """Turn `29 ÷ 4 = 7 R ?` into `29 = 4*7 + ?`."""
    if len(tokens) not in (7, 8) or tokens[1].kind not in ("/", "÷") or tokens[3].text != "=":
        return tokens
    dividend, _, divisor, equals, quotient, mark = tokens[:6]
    spelling = _REMAINDER.fullmatch(mark.text)
    if spelling is None or bool(spelling["digits"]) != (len(tokens) == 7):
        return tokens
    remainder = tokens[6]
    if spelling["digits"]:  # R1
        remainder = replace(mark, kind="number", text=spelling["digits"], values=(Fraction(spelling["digits"]),))
    parts = [dividend, divisor, quotient, remainder]
    if any(part.kind not in _PARTS_OF_A_DIVISION for part in parts):
        return tokens
    if sum(part.kind != "number" for part in parts) != 1:
        division = notes.quote(dividend.start, divisor.end)
        message = f"a division with a remainder needs exactly one unknown; or type just {division}"
        raise EquationError("unsupported", message, mark.start)
    notes.add(mark.start, remainder.end, reading="a remainder", instead_of="a factor")
    times = sign_at("*", divisor.end)
    return [dividend, equals, divisor, times, quotient, sign_at("+", mark.start), remainder, tokens[-1]]


def _read_absolute_values(tokens: list[Token], notes: Notes) -> list[Token]:
    """Turn `|5|` into `(5)`, and `|-8|` into `(-(-8))`, which keeps the negative number for the story."""
    bars = [index for index, token in enumerate(tokens) if token.kind == "|"]
    if len(bars) % 2:
        raise EquationError("function", "the bar '|' has no partner", tokens[bars[-1]].start)
    while bars:
        last = bars.pop()
        first = bars.pop()
        inside = tokens[first + 1 : last]
        if not inside or any(token.kind not in _BETWEEN_BARS for token in inside):
            message = "an absolute value may hold only numbers, with no unknown and no power"
            raise EquationError("function", message, tokens[first].start)
        end = Token("end", start=tokens[last].start, end=tokens[last].end)
        if evaluate(read_expression([*inside, end]), {}) < 0:
            reading = f"-({notes.quote(inside[0].start, inside[-1].end)})"
            notes.add(tokens[first].start, tokens[last].end, reading=reading, instead_of="a negative number")
            inside = [sign_at("-", inside[0].start), *bracketed(inside)]
        tokens = [*tokens[:first], *bracketed(inside), *tokens[last + 1 :]]
    return tokens


def _read_is_as_equals(tokens: list[Token]) -> list[Token]:
    """Read the verb of `60 is 75% of x`."""
    texts = [token.text for token in tokens]
    if texts.count("is") != 1 or "of" not in texts or any(token.kind == "=" for token in tokens):
        return tokens
    return [replace(token, kind="=") if token.text == "is" else token for token in tokens]


def _bracket_scientific_divisor(tokens: list[Token], notes: Notes) -> list[Token]:
    """Read `6 × 10^9 ÷ 3 × 10^4` as a quotient of two numbers. From left to right, it would multiply by 10^4."""
    for start in range(len(tokens)):
        slash = _end_of_scientific_number(tokens, start)
        if slash is None or tokens[slash].kind not in ("/", "÷"):
            continue
        end = _end_of_scientific_number(tokens, slash + 1)
        if end is not None:
            divisor = tokens[slash + 1 : end]
            notes.add(divisor[0].start, divisor[-1].end, reading="one divisor", instead_of="a divisor and a factor")
            return [*tokens[: slash + 1], *bracketed(divisor), *tokens[end:]]
    return tokens


def _end_of_scientific_number(tokens: list[Token], start: int) -> int | None:
    """Return the index after a number such as `3 × 10^-4` or `3x10⁴`, if one starts here."""
    if tokens[start].kind != "number":
        return None
    texts = [token.text.lower() for token in tokens[start + 1 : start + 3]]
    if texts[0] == "x10":
        power = start + 2
    elif texts[1:] == ["10"] and (texts[0] == "x" or tokens[start + 1].kind == "*"):
        power = start + 3
    else:
        return None
    kinds = [token.kind for token in tokens[power : power + 5]]
    for exponent in _EXPONENTS:
        if kinds[: len(exponent)] == exponent:
            return power + len(exponent)
    return None
