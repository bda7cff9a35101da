"""Finding the mathematics in a sentence. Dates, ratios, rates such as km/h, and all other text are left alone."""

import re

from .notation import MINUS, SUPERSCRIPT, typeset_math
from .pieces import Piece, with_mixed_numbers

_INTEGER = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[1-9][0-9]*|0)"
_NUMBER = rf"{_INTEGER}(?:\.[0-9]+)?"
_BRACKET = r"\((?:[-+−×*/^ .0-9π²³√]|(?<![a-z])[a-z](?![a-z]))+\)"
_CARET_POWER = rf"(?:{_NUMBER}[a-z]?|[a-z]{{1,2}}|{_BRACKET})\^-?(?:{_NUMBER}|[a-z]\b|{_BRACKET})"
_POWER = rf"{_CARET_POWER}|(?:{_NUMBER}|{_BRACKET}|[0-9]*[a-z](?![²³]\b)){SUPERSCRIPT}"  # m² needs no change
_ROOT = rf"(?:sqrt|√){_BRACKET}|√{_NUMBER}"
_CONSTANT = rf"(?:{_NUMBER}\*?)?(?:{_ROOT}|π)|{_NUMBER}\*pi\b|pi(?=/[0-9])"
_NUMERATOR = rf"{_POWER}|{_CONSTANT}|{_BRACKET}|[0-9]*[nxyz][²³]?|{_INTEGER}"
_FRACTION = rf"(?<![$£€¥₹#:])(?:{_NUMERATOR})/(?!0)(?:{_POWER}|{_INTEGER})(?![\w/^]|[.,:][0-9])"
_MATH = re.compile(rf"(?<![\w/^\\])(?<![0-9][.,])(?:(?<!\.){_FRACTION}|(?:{_POWER})(?![0-9^])|{_CONSTANT})")

_NO_FRACTION = re.compile(r"24/7|50/50|20/20|(?:[1-9]|1[0-2]|(?:19|20)[0-9]{2})/(?:19|20)[0-9]{2}|20[0-9]{2}/[0-9]{2}")
_DAY_AND_MONTH = re.compile(r"[1-3]?[0-9]/[1-3]?[0-9]")
_BEFORE_A_DATE = re.compile(r"\b(?:on|due|date|dated|since|until|(?:mon|tues|wednes|thurs|fri|satur|sun)day),?:? $")
_NEGATIVE_SIGN = re.compile(r"(?<![^\s(=])-(?=[$£€¥₹]?[0-9]|[nxyz]\b|sqrt\(|[√π])")
_SUBTRACTION = re.compile(
    r"(?:(?<=[0-9)π²³] )|(?<=[\s0-9][b-z] )|(?<=^[b-z] ))-(?= (?:[$£€¥₹]?[0-9(√π]|[b-z]\b|sqrt\())"
)
_SPACED_OPERATOR = re.compile(
    rf"(?:(?<=[0-9)π²³])|(?<=[\s0-9(][a-z])) ([+{MINUS}×÷=<>≤≥]) (?=[$£€¥₹{MINUS}0-9(√π]|[a-z]\b)"
)
_RIGHT_TO_LEFT_WORDS = re.compile(r"[\u0590-\u08ff]+(?: [\u0590-\u08ff]+)*")


def typeset_prose(text: str) -> list[Piece]:
    """Returns the pieces of a text, an answer or a choice."""
    text = _SUBTRACTION.sub(MINUS, _NEGATIVE_SIGN.sub(MINUS, text))
    text = with_names_in_order(text.replace(" <= ", " ≤ ").replace(" >= ", " ≥ "))
    pieces: list[Piece] = []
    end = 0
    for match in _MATH.finditer(text):
        if not _is_a_date_or_an_idiom(match):
            pieces.append(text[end : match.start()])
            pieces += typeset_math(match[0])
            end = match.end()
    pieces.append(text[end:])
    return with_mixed_numbers(pieces)


def with_unbroken_formulas(pieces: list[Piece]) -> list[Piece]:
    """Puts no-break spaces around the operators of a formula, so that a line does not end inside it."""
    unbroken: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, str):
            piece = _SPACED_OPERATOR.sub("\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", piece)
        unbroken.append(piece)
    return unbroken


def with_names_in_order(text: str) -> str:
    """Ends each Arabic or Hebrew name in an English text with a mark, or a number after it would jump before it."""
    right_to_left_length = sum(len(words) for words in _RIGHT_TO_LEFT_WORDS.findall(text))
    if right_to_left_length > len(text) / 2:
        return text
    return _RIGHT_TO_LEFT_WORDS.sub("\\g<0>\N{LEFT-TO-RIGHT MARK}", text)


def _is_a_date_or_an_idiom(match: re.Match[str]) -> bool:
    """Tells `on 3/4` and `24/7` from fractions. It errs towards dates, since an unstacked fraction is still right."""
    if match.string.startswith(" of ", match.end()):
        return False
    if _NO_FRACTION.fullmatch(match[0]):
        return True
    before = match.string[: match.start()].lower()
    return bool(_DAY_AND_MONTH.fullmatch(match[0]) and _BEFORE_A_DATE.search(before))
