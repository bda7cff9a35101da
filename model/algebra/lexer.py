"""Characters to tokens. Every rewrite keeps the text's length, so that errors point into the input."""

import re
import unicodedata
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from .captions import blank_out_captions
from .characters import CURRENCY_SIGNS, SUBSCRIPT_LETTERS, lowered, replace_lookalikes
from .dates import refuse_date
from .degrees import attach_degrees
from .errors import EquationError
from .forms import NumberForm
from .fraction_tokens import bracket_divisors, fraction_tokens
from .instructions import blank_out_instructions
from .limits import MAX_CHARACTERS
from .markup import blank_out_markup, without_latex_dollars
from .measures import attach_currencies
from .notes import Notes
from .numerals import check_decimal_marks, mark_separating_commas, match_power_of_ten, numeral_value
from .relations import sign_of_spelling
from .repeating import check_bracket_after_decimal, repeating_parts
from .tokens import PATTERNS, Token

# Group 1 of _ANY_TOKEN matches the first kind, group 2 the second, and so on.
_ANY_TOKEN = re.compile("|".join(f"({pattern})" for pattern in PATTERNS.values()))
_KIND_OF_GROUP = dict(enumerate(PATTERNS, start=1))

_LATEX_COMMAND = re.compile(r"\\[A-Za-z]+")  # \alpha
_PRICE_WITHOUT_CENT_SIGN = re.compile(r"[0-9]*\.[0-9]{2}(?![0-9]| ?¢)")  # 2.50, but not 2.505 or 2.50¢
_SUBSCRIPT_WITH_LETTER = re.compile(rf"[₀-₉]*[{SUBSCRIPT_LETTERS}].*")
_SUBSCRIPT_BRACKETS = re.compile(r"[{}() ]")
_SECONDS = re.compile(r"sec(?= *(?:$|[=+*/÷),;]|- |x [0-9]))")  # a secant would have an argument
_DEGREE_OF_ROOT = {"∛": "3", "∜": "4"}


def tokenize(typed: str, notes: Notes, is_extended: bool = False) -> list[Token]:
    """Return the tokens of what the user typed, without spaces, and with a last one of the kind `end`.

    Inequalities, π, degrees and absolute values are refused unless `is_extended`.
    """
    if len(typed) > MAX_CHARACTERS:
        raise EquationError("limit", f"the input has {len(typed):,} characters; the limit is {MAX_CHARACTERS:,}")
    plain_characters = replace_lookalikes(typed)
    text = blank_out_markup(plain_characters)
    text = blank_out_instructions(text)
    text = blank_out_captions(text, notes)
    refuse_date(text, notes)
    text = mark_separating_commas(text, notes)

    text_with_money = without_latex_dollars(plain_characters)
    tokens = _scan(text, position=0, notes=notes, is_extended=is_extended)
    tokens = attach_currencies(tokens, text_with_money)
    if "¢" in text:
        tokens = _read_cent_signs(tokens, text=text, text_with_money=text_with_money)
    check_decimal_marks(tokens, notes)
    for token, following in pairwise(tokens):
        if token.kind == "number" and following.kind == "(":
            check_bracket_after_decimal(token, text, notes)
    tokens.append(Token("end", start=len(text), end=len(text)))
    if is_extended:
        tokens = attach_degrees(tokens)
    return bracket_divisors(tokens, notes)


def _scan(text: str, position: int, notes: Notes, is_extended: bool = False) -> list[Token]:
    """Cut the cleaned text into tokens, from the position on."""
    tokens: list[Token] = []
    while position < len(text):
        is_argument = bool(tokens) and tokens[-1].kind == "frac" and text[position].isalnum()  # the x of \frac x2
        match = _ANY_TOKEN.match(text, position, position + 1 if is_argument else len(text))
        if match is None or match.lastindex is None:
            raise _unexpected_input(notes.typed, position)
        kind = _KIND_OF_GROUP[match.lastindex]
        if kind == "space":
            position = match.end()
            continue
        if is_extended and tokens and _SECONDS.match(text, position):
            tokens.append(Token("name", start=position, end=match.end(), text="secs"))
            position = match.end()
            continue
        _refuse_unsupported(kind, match, is_extended)
        if kind == "fraction":
            tokens.extend(fraction_tokens(match, earlier=tokens, notes=notes))
        elif kind == "raised":
            tokens.extend(_raised_tokens(match, notes))
        else:
            tokens.append(_make_token(kind, match, notes))
        position = tokens[-1].end
    return tokens


def _raised_tokens(match: re.Match[str], notes: Notes) -> list[Token]:
    """Return the tokens of `^(x+1)` for `ˣ⁺¹`."""
    start, end = match.span()
    inside = _scan(" " * start + lowered(match[0]), position=start, notes=notes)
    caret = Token("^", start=start, end=start, text=match[0])
    return [caret, Token("(", start=start, end=start, text="("), *inside, Token(")", start=end, end=end, text=")")]


def _unexpected_input(typed: str, position: int) -> EquationError:
    command = _LATEX_COMMAND.match(typed, position)
    if command:
        return EquationError("function", f"the LaTeX command {command[0]} is not supported", position)
    if typed[position] == "_":
        return EquationError("syntax", "a subscript must follow a name, and hold only letters and digits", position)
    return EquationError("character", f"unexpected character {typed[position]!r}", position)


def _refuse_unsupported(kind: str, match: re.Match[str], is_extended: bool) -> None:
    if kind == "inequality" and not is_extended:
        raise EquationError("inequality", "inequalities are not supported", match.start())
    if kind == "function" or (kind in ("degree", "|") and not is_extended):
        raise EquationError("function", f"the function or operator '{match[0]}' is not supported", match.start())
    if kind == "pi" and not is_extended:
        raise EquationError("function", "pi is not supported; write 3.14 or 22/7", match.start())


def _make_token(kind: str, match: re.Match[str], notes: Notes) -> Token:
    text = match[0]
    start, end = match.span()
    values: tuple[Fraction, ...] = ()
    if kind == "number":
        value = numeral_value(text, start)
        power = match_power_of_ten(match.string, start=start, position=end, notes=notes)
        if power:
            value *= Fraction(10) ** int(power["exponent"])
            end = power.end()
        values = (value,)
    elif kind == "repeating":
        kind = "fraction"
        values = repeating_parts(text, start, notes)
    elif kind == "exponent":
        values = (Fraction(lowered(text)),)
    elif kind == "root":
        degree = _DEGREE_OF_ROOT.get(text) or lowered(text).removesuffix("√")
        values = (Fraction(degree),) if degree.isdigit() else ()
    elif kind == "name" and not (text.isascii() and text.isalnum()):
        text = _SUBSCRIPT_WITH_LETTER.sub(r"_\g<0>", text)  # aₙ becomes a_n, which can't be taken for a product
        text = unicodedata.normalize("NFKC", text)  # x₁ becomes x1
        text = _SUBSCRIPT_BRACKETS.sub("", text)  # x_{1} becomes x_1
    elif kind == "inequality":
        kind = "="
        text = sign_of_spelling(text, start)
    elif kind == "mark":
        kind = text
    return Token(kind, start=start, end=end, text=text, values=values)


def _read_cent_signs(tokens: list[Token], text: str, text_with_money: str) -> list[Token]:
    """Read ¢ as a hundredth beside a currency sign, as in `25¢ q = $3`. Otherwise all is in cents, and ¢ is a unit."""
    currencies = [sign for sign in CURRENCY_SIGNS if sign in text_with_money]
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
