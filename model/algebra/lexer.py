"""Characters to tokens. Every rewrite keeps the text's length, so that errors point into the input."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from .errors import EquationError
from .limits import MAX_CHARACTERS
from .numerals import NUMERAL, mark_separating_commas, numeral_value, reject_mixed_conventions


@dataclass(frozen=True)
class Token:
    """`kind` is number, fraction, name, blank, exponent, root, frac, separator, end, or the operator itself."""

    kind: str
    start: int
    end: int
    text: str = ""
    values: tuple[Fraction, ...] = ()


_LOOKALIKES = {
    **dict.fromkeys("−–—‐‑‒―➖", "-"),
    **dict.fromkeys("×·⋅∙•∗✕✖⨯", "*"),
    **dict.fromkeys("∕⁄", "/"),
    **dict.fromkeys("\r\u2028\u2029\x85", "\n"),
    **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", " "),
    **{"➕": "+", "➗": "÷", "∶": ":", "’": "'", "。": ".", "、": ",", "ˆ": "^"},
}
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉"
_VULGAR = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
_CURRENCIES = "$€£¥₹₩₽₱"
_LETTER = rf"[^\W\d_{_SUPERSCRIPTS}{_SUBSCRIPTS}{_VULGAR}]"
_WORD_END = r"(?![A-Za-z_])"
_FUNCTIONS = "a?(?:rc)?(?:sin|cos|tan)|cot|sec|csc|log|ln|exp|abs|mod|gcd|lcm"
_IGNORED = re.compile(
    r"unkn:(?:(?!equ:)[^\n])*"
    r"|\b(?i:solve for|find) [A-Za-z]+(?:(?:,| and) [A-Za-z]+)*(?: ?:|(?=\.?\s*$|[.,]\s))|^\s*(?i:solve)(?: ?:|(?= ))"
    r"|\\(?:begin|end)\{(?:array\}\{[lcr]+|[a-z*]+)\}"
    r"|\\left\\\{(?=.*\\right\.)|\\right\."
    rf"|\\(?:left|right|displaystyle|[bB]igg?[lr]?){_WORD_END}"
    r"|(?<!\\)\\[()\[\],;:! ]|(?<!\\)\\(?=[{}%$_])|&(?=\s*=)|(?<==)&"
    rf"|[{_CURRENCIES}~]|(?<=[0-9])\.(?=[-+*/=)])",
    re.DOTALL,
)
_TEXT_COMMAND = re.compile(r"(\\(?:text|textrm|mathrm|mathit|mbox)\{)([^{}]*)\}")
_LABELS = (
    re.compile(r"(?:^|(?<=[;,\n])|(?<=and))\s*\(?([0-9]{1,2})\)(?!\s*[*/^=+])"),
    re.compile(r"(?<=[\w)])[ \t]+\(([0-9]{1,2})\)(?=\s*(?:[;,.\n]|and|$))"),
)
_PATTERNS = {
    "space": r"[^\S\n]+",
    "separator": rf"[;,\n&]|equ:|\\\\|\\q?quad|(?i:and){_WORD_END}|\.(?=\s|$)",
    "inequality": rf"[<>≤≥≠⩽⩾]|!=|\\(?:[lg]eq?|[lg]t|neq?){_WORD_END}",
    "function": rf"\\?(?:{_FUNCTIONS}){_WORD_END}|[!|°]"
    r"|(?:(?:is)?_[a-z_]+|round|floor|ceil|max|min)(?=\()|[a-z]{3,}(?=\([^()]*, )",
    "pi": rf"π|\\?(?i:pi){_WORD_END}",
    "fraction": rf"(?:[0-9]+ *)?(?:[{_VULGAR}]|[{_SUPERSCRIPTS}]+/[{_SUBSCRIPTS}]+|\\[dt]?frac[0-9][0-9])"
    r"|[0-9]+ *\\[dt]?frac\{[0-9]+\}\{[0-9]+\}|[0-9]+ +(?!0[0-9]{2})[0-9]+ ?/ ?[0-9]+(?![0-9^]|\.[0-9])"
    r"|(?<![/^])[0-9]+/[0-9]+(?= ?%)",
    "number": NUMERAL,
    "exponent": rf"⁻?[{_SUPERSCRIPTS}]+",
    "root": rf"[√∛]|\\?sqrt{_WORD_END}",
    "frac": r"\\[dt]?frac",
    "blank": r"\?+|_+|[□☐◻⬜▢■]|\[ *\]|\( *\)|\\(?:square|Box)",
    "^": r"\*\*|\^",
    "*": rf"\*|\\(?:cdot|times|ast)|(?i:times|of|multiplied by){_WORD_END}",
    "/": "/",
    "÷": rf"÷|\\div|(?i:divided by){_WORD_END}",
    "+": rf"\+|(?i:plus){_WORD_END}",
    "-": rf"-|(?i:minus){_WORD_END}",
    "=": rf"==?|(?i:equals){_WORD_END}",
    "%": rf"%|(?i:percent){_WORD_END}",
    "mark": r"[()\[\]{}:¢]",
    "name": rf"{_LETTER}+(?:_\{{[A-Za-z0-9]+\}}|(?:_(?:{_LETTER}|[0-9])+)+|[0-9]+(?:\.[0-9]+)?|[{_SUBSCRIPTS}]+)?",
}
_KINDS = list(_PATTERNS)
_TOKEN = re.compile("|".join(f"({pattern})" for pattern in _PATTERNS.values()))
_POWER_OF_TEN = re.compile(r"[eE]([-+]?[0-9]{1,3})(?![0-9.A-Za-z(])")


def tokenize(typed: str) -> list[Token]:
    if len(typed) > MAX_CHARACTERS:
        raise EquationError("limit", f"the input has {len(typed):,} characters; the limit is {MAX_CHARACTERS:,}")
    text = mark_separating_commas(_blank_out_markup("".join(map(_plain, typed))))
    has_currency = any(sign in typed for sign in _CURRENCIES)
    tokens: list[Token] = []
    position = 0
    while position < len(text):
        match = _TOKEN.match(text, position)
        if match is None or match.lastindex is None:
            raise _unexpected(typed, position)
        token = _token(_KINDS[match.lastindex - 1], match)
        position = token.end
        if token.kind == "¢" and has_currency:
            tokens.append(Token("%", token.start, token.end, "¢"))  # cents beside dollars are hundredths
        elif token.kind not in ("space", "¢"):
            tokens.append(token)
    if "¢" in text and not has_currency and (amount := re.search(r"[0-9]*\.[0-9]{2}(?![0-9]| ?¢)", text)):
        raise EquationError("ambiguous", f"'{amount[0]}' may be dollars or cents; give it $ or ¢", amount.start())
    reject_mixed_conventions([(token.text, token.start) for token in tokens if token.kind == "number"])
    return [*tokens, Token("end", len(text), len(text))]


def _plain(character: str) -> str:
    if character.isascii() or character in _SUPERSCRIPTS + _SUBSCRIPTS + "⁻":
        return _LOOKALIKES.get(character, character)
    if character.isdecimal():
        return str(int(character))
    folded = unicodedata.normalize("NFKC", character)
    return _LOOKALIKES.get(folded, folded) if len(folded) == 1 else character


def _blank_out_markup(text: str) -> str:
    text = _blank_out_labels(text)
    text = _TEXT_COMMAND.sub(lambda match: " " * len(match[1]) + match[2] + " ", text)
    return _IGNORED.sub(lambda match: " " * len(match[0]), text)


def _blank_out_labels(text: str) -> str:
    """(1), (2), ... at the start or the end of successive equations are labels, not factors."""
    for pattern in _LABELS:
        numbers = [int(match[1]) for match in pattern.finditer(text)]
        if len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1)):
            return pattern.sub(lambda match: " " * len(match[0]), text)
    return text


def _token(kind: str, match: re.Match[str]) -> Token:
    text, (start, end) = match[0], match.span()
    if kind == "inequality":
        raise EquationError("inequality", "inequalities are not supported", start)
    if kind == "function":
        raise EquationError("function", f"the function or operator '{text}' is not supported", start)
    if kind == "pi":
        raise EquationError("function", "pi is not supported; write 3.14 or 22/7", start)
    if kind == "number":
        value = numeral_value(text, start)
        if (power := _POWER_OF_TEN.match(match.string, end)) and _is_scientific(power):
            value, end = value * Fraction(10) ** int(power[1]), power.end()
        return Token(kind, start, end, text, (value,))
    if kind == "fraction":
        return Token(kind, start, end, text, _fraction_parts(text, start))
    if kind == "exponent":
        return Token(kind, start, end, text, (Fraction(unicodedata.normalize("NFKC", text).replace("−", "-")),))
    if kind == "name":
        return Token(kind, start, end, re.sub(r"[{}]", "", unicodedata.normalize("NFKC", text)))
    return Token(text if kind == "mark" else kind, start, end, text)


def _is_scientific(power: re.Match[str]) -> bool:
    """`x = 2e-3` is 0.002, but in `2e-3 = 11` and `2e-3 = f; e = 4` the letter is an unknown."""
    others = re.sub(r"(?<=[0-9.])[eE][-+]?[0-9]+|equ:", " ", power.string)
    names = re.findall(rf"{_LETTER}+|\?", others)
    if power[0][0] in names:
        return False
    return bool(names) or "=" not in others or power[1].isdigit()


def _fraction_parts(text: str, position: int) -> tuple[Fraction, ...]:
    """The numerator and denominator, after the whole part if there is one."""
    spaced = re.sub(r"frac([0-9])([0-9])$", r" \1 \2", re.sub(r"^([0-9]+)", r"\1 ", text))
    parts = tuple(map(Fraction, re.findall("[0-9]+", unicodedata.normalize("NFKC", spaced))))
    if len(parts) == 3 and (parts[1] >= parts[2] > 0 or re.match("[0-9]{1,3} [0-9]{3}(?![0-9])", text)):
        raise EquationError(
            "ambiguous", f"'{text}' is not clearly a mixed number; put + or * in it, or no space", position
        )
    return parts


def _unexpected(typed: str, position: int) -> EquationError:
    if command := re.compile(r"\\[A-Za-z]+").match(typed, position):
        return EquationError("function", f"the LaTeX command {command[0]} is not supported", position)
    return EquationError("character", f"unexpected character {typed[position]!r}", position)
