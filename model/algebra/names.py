"""What letters and blanks mean, which depends on the rest of the input."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

from .errors import EquationError
from .lexer import Token

_OPERAND_ENDS = frozenset({"number", "fraction", "name", "blank", "exponent", "%", ")", "]", "}"})
_OPERAND_STARTS = frozenset({"number", "fraction", "name", "blank", "root", "frac", "(", "[", "{"})
_NUMBER_WORDS = frozenset({"half", "twice", "squared", "cubed"})  # never read as unknowns
_NAME_AND_DIGITS = re.compile(r"([xX])([0-9]+(?:\.[0-9]+)?)")


def resolve_names(tokens: list[Token]) -> list[Token]:
    tokens = _read_x_as_times(_drop_question_marks(_read_words_as_names(tokens)))
    for token in tokens:
        if token.kind == "name" and "." in token.text:
            raise EquationError("syntax", f"an operator is missing inside '{token.text}'", token.start)
    return _name_blanks(_split_products(_join_words(tokens)))


def free_name(taken: set[str]) -> str:
    return next(name for name in (*"xyzw", *(f"x{n}" for n in range(1, len(taken) + 2))) if name not in taken)


def _read_words_as_names(tokens: list[Token]) -> list[Token]:
    """`percent` and `times` are operators only where one can stand."""
    read: list[Token] = []
    for token in tokens:
        if token.kind == "name" and token.text.lower() in _NUMBER_WORDS:
            raise EquationError("unsupported", f"write '{token.text}' in symbols", token.start)
        is_name = token.text.lower() in ("percent", "times") and not (read and read[-1].kind in _OPERAND_ENDS)
        read.append(replace(token, kind="name") if is_name else token)
    return read


def _drop_question_marks(tokens: list[Token]) -> list[Token]:
    """In `x + 5 = 12?` and `x + 5 = 12, x = ?` the mark only asks for the answer."""
    if [token.kind for token in tokens[-5:]] == ["separator", "name", "=", "blank", "end"] and any(
        token.text == tokens[-4].text for token in tokens[:-5]
    ):
        return [*tokens[:-5], tokens[-1]]
    if sum(token.kind in ("name", "blank") for token in tokens) == 1 and any(token.kind == "=" for token in tokens):
        return tokens
    ends_a_question = len(tokens) > 2 and tokens[-2].text.startswith("?") and tokens[-3].kind in _OPERAND_ENDS
    return [*tokens[:-2], tokens[-1]] if ends_a_question else tokens


def _read_x_as_times(tokens: list[Token]) -> list[Token]:
    """`12 x 4` is always a product; `12x4` and `3 x (4 + 5)` are when x can't be an unknown of the input."""
    suspects = {
        index
        for index, token in enumerate(tokens)
        if index and token.kind == "name" and tokens[index - 1].kind in _OPERAND_ENDS and _may_be_times(tokens, index)
    }
    others = {token.text for at, token in enumerate(tokens) if token.kind in ("name", "blank") and at not in suspects}
    needs_no_other_unknown = bool(others) or all(
        token.kind != "=" or tokens[index + 1].kind == "end" for index, token in enumerate(tokens)
    )
    uses = Counter(token.text for token in tokens)
    subscripted = any(_NAME_AND_DIGITS.fullmatch(name) for name in others)
    resolved = []
    for index, token in enumerate(tokens):
        # In `2x2 + 3x = 5` it may be a square that lost its superscript, and in `x = 3 x (4 + 5)` either.
        is_clear = len(token.text) == 1 and tokens[index + 1].kind != "("
        if index in suspects and token.text[0] in others and not (is_clear or subscripted):
            raise EquationError("ambiguous", "this x may be times or the unknown; write * or ^", token.start)
        times = Token("*", token.start, token.start + 1, token.text[:1])
        if index not in suspects:
            resolved.append(token)
        elif len(token.text) == 1:
            after = tokens[index + 1]
            certain = after.kind in ("number", "fraction", "blank") or after.text == token.text
            resolved.append(times if certain or (needs_no_other_unknown and token.text not in others) else token)
        elif needs_no_other_unknown and not subscripted and (uses[token.text] == 1 or not others):
            digits = token.text[1:]
            resolved += [times, Token("number", token.start + 1, token.end, digits, (Fraction(digits),))]
        else:
            resolved.append(token)
    return resolved


def _may_be_times(tokens: list[Token], index: int) -> bool:
    before, token, after = tokens[index - 1 : index + 2]
    if token.text in ("x", "X"):
        return after.kind in _OPERAND_STARTS and (token.end < after.start or after.kind == "blank")
    return bool(_NAME_AND_DIGITS.fullmatch(token.text)) and before.kind != "name"


def _join_words(tokens: list[Token]) -> list[Token]:
    """`adult tickets` is one unknown, and so is `number of kids`."""
    joined: list[Token] = []
    for token in tokens:
        if joined and _is_word(joined[-1]) and _is_word(token):
            joined[-1] = replace(joined[-1], end=token.end, text=f"{joined[-1].text}_{token.text}")
        elif len(joined) > 1 and joined[-1].text == "of" and _is_word(joined[-2]) and _is_word(token):
            joined[-2:] = [replace(joined[-2], end=token.end, text=f"{joined[-2].text}_of_{token.text}")]
        else:
            joined.append(token)
    return joined


def _is_word(token: Token) -> bool:
    return token.kind == "name" and re.fullmatch(r"[^\W\d_]{2,}(_[^\W\d_]{2,})*", token.text) is not None


def _split_products(tokens: list[Token]) -> list[Token]:
    """`ab` is a product when a and b are both unknowns; having no vowel, `xy` is when either is."""
    letters = {token.text for token in tokens if token.kind == "name" and len(token.text) == 1}
    split = []
    for token in tokens:
        known = [letter in letters for letter in token.text]
        unspeakable = len(known) <= 3 and not re.search("[aeiou]", token.text, re.IGNORECASE)
        if token.kind == "name" and token.text.isalpha() and (all(known) or (any(known) and unspeakable)):
            split += [Token("name", at, at + 1, letter) for at, letter in enumerate(token.text, token.start)]
        else:
            split.append(token)
    return split


def _name_blanks(tokens: list[Token]) -> list[Token]:
    """Blanks drawn alike are the same unknown."""
    taken = {token.text for token in tokens if token.kind == "name"}
    names: dict[str, str] = {}
    for token in tokens:
        if token.kind == "blank" and token.text[0] not in names:
            names[token.text[0]] = free_name(taken | set(names.values()))
    return [replace(t, kind="name", text=names[t.text[0]]) if t.kind == "blank" else t for t in tokens]
