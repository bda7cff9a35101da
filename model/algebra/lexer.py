"""Characters to tokens. Every rewrite keeps the text's length, so that errors point into the input."""

import re
import unicodedata
from dataclasses import replace
from fractions import Fraction

from .characters import CURRENCY_SIGNS, replace_lookalikes
from .errors import EquationError
from .forms import NumberForm
from .limits import MAX_CHARACTERS
from .markup import blank_out_markup
from .measures import attach_currencies
from .numerals import (
    fraction_parts,
    mark_separating_commas,
    match_power_of_ten,
    numeral_value,
    refuse_mixed_conventions,
)
from .tokens import PATTERNS, Token

# Group 1 of _ANY_TOKEN matches the first kind, group 2 the second, and so on.
_ANY_TOKEN = re.compile("|".join(f"({pattern})" for pattern in PATTERNS.values()))
_KIND_OF_GROUP = dict(enumerate(PATTERNS, start=1))

_LATEX_COMMAND = re.compile(r"\\[A-Za-z]+")  # \alpha
_PRICE_WITHOUT_CENT_SIGN = re.compile(r"[0-9]*\.[0-9]{2}(?![0-9]| ?¢)")  # 2.50, but not 2.505 or 2.50¢


def tokenize(typed: str) -> list[Token]:
    """Return the tokens of what the user typed, without spaces, and with a last one of the kind `end`."""
    if len(typed) > MAX_CHARACTERS:
        raise EquationError("limit", f"the input has {len(typed):,} characters; the limit is {MAX_CHARACTERS:,}")
    plain_characters = replace_lookalikes(typed)
    text = blank_out_markup(plain_characters)
    text = mark_separating_commas(text)

    tokens = attach_currencies(_scan(text, typed), plain_characters)
    if "¢" in text:
        tokens = _read_cent_signs(tokens, text=text, typed=typed)
    refuse_mixed_conventions(tokens)
    tokens.append(Token("end", start=len(text), end=len(text)))
    return tokens


def _scan(text: str, typed: str) -> list[Token]:
    """Cut the cleaned text into tokens. Messages quote from `typed`."""
    tokens = []
    position = 0
    while position < len(text):
        match = _ANY_TOKEN.match(text, position)
        if match is None or match.lastindex is None:
            raise _unexpected_input(typed, position)
        kind = _KIND_OF_GROUP[match.lastindex]
        if kind == "space":
            position = match.end()
            continue
        _refuse_unsupported(kind, match)
        token = _make_token(kind, match)
        tokens.append(token)
        position = token.end
    return tokens


def _unexpected_input(typed: str, position: int) -> EquationError:
    command = _LATEX_COMMAND.match(typed, position)
    if command:
        return EquationError("function", f"the LaTeX command {command[0]} is not supported", position)
    return EquationError("character", f"unexpected character {typed[position]!r}", position)


def _refuse_unsupported(kind: str, match: re.Match[str]) -> None:
    if kind == "inequality":
        raise EquationError("inequality", "inequalities are not supported", match.start())
    if kind == "function":
        raise EquationError("function", f"the function or operator '{match[0]}' is not supported", match.start())
    if kind == "pi":
        raise EquationError("function", "pi is not supported; write 3.14 or 22/7", match.start())


def _make_token(kind: str, match: re.Match[str]) -> Token:
    text = match[0]
    start, end = match.span()
    values: tuple[Fraction, ...] = ()
    if kind == "number":
        value = numeral_value(text, start)
        power = match_power_of_ten(match.string, end)
        if power:
            value *= Fraction(10) ** int(power["exponent"])
            end = power.end()
        values = (value,)
    elif kind == "fraction":
        values = fraction_parts(text, start)
    elif kind == "exponent":
        digits = unicodedata.normalize("NFKC", text).replace("−", "-")  # ⁻¹ becomes -1
        values = (Fraction(digits),)
    elif kind == "name":
        text = unicodedata.normalize("NFKC", text)  # x₁ becomes x1
        text = text.replace("{", "").replace("}", "")  # x_{1} becomes x_1
    elif kind == "mark":
        kind = text
    return Token(kind, start=start, end=end, text=text, values=values)


def _read_cent_signs(tokens: list[Token], text: str, typed: str) -> list[Token]:
    """Read ¢ as a hundredth beside a currency sign, as in `25¢ q = $3`. Otherwise all is in cents, and ¢ is a unit."""
    currencies = [sign for sign in CURRENCY_SIGNS if sign in typed]
    if not currencies:
        price = _PRICE_WITHOUT_CENT_SIGN.search(text)
        if price:
            raise EquationError("ambiguous", f"'{price[0]}' may be dollars or cents; give it $ or ¢", price.start())

    resolved: list[Token] = []
    for token in tokens:
        if token.kind != "¢":
            resolved.append(token)
        elif currencies:
            resolved.append(replace(token, kind="%", form=NumberForm(currency=currencies[0])))
        elif resolved and resolved[-1].kind == "number":
            resolved[-1] = replace(resolved[-1], form=NumberForm(unit="cents"))
    return resolved
