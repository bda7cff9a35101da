"""Numbers as people write them: which commas and points group digits, mark decimals or end an equation."""

import re
import unicodedata
from fractions import Fraction

from .errors import EquationError
from .notes import Notes
from .tokens import LETTER, Token, any_of

_FIRST_GROUP = r"[1-9][0-9]{0,2}"  # the 12 of 12,500

_GROUPED_BY_COMMAS = re.compile(
    _FIRST_GROUP
    + any_of(
        r"(?:,[0-9]{3})+",  # 1,250 and 1,234,567
        r"(?:,[0-9]{2})+,[0-9]{3}",  # India's 1,25,000
    )
    + r"(?:\.[0-9]+)?"  # with any decimals: 1,250.75
)
_GROUPED_BY_POINTS = re.compile(
    _FIRST_GROUP
    + any_of(
        r"(?:\.[0-9]{3})+,[0-9]+",  # 1.234,5
        r"(?:\.[0-9]{3}){2,}",  # 1.234.567, whereas 1.234 has decimals
    )
)
_THOUSANDS_OR_DECIMALS = re.compile(_FIRST_GROUP + r"[.,][0-9]{3}")  # 1,250 and 1.250
_ROUND_THOUSANDS_OR_DECIMALS = re.compile(_FIRST_GROUP + r"\.[0-9]{2}0")  # 1.250, since decimals seldom end in 0
_DIGIT_GAP = re.compile(r"\\[,;: ]|,\\!|[ ']")  # in 12 500, 1'250 and 1\,200
_ENDS_WITH_COMMA_AND_DIGITS = re.compile(r"[0-9],[0-9]+$")  # 0,5 and 1,250

_BETWEEN_EQUALS = re.compile(r"(?<==)[^=]+(?==)")  # the `40,5x` of `x+y=40,5x=10`
_DIGITS_AND_COMMAS = re.compile(r"[0-9.,]+")
_COMMA_OF_THOUSANDS = re.compile(r",[0-9]{3}(?![0-9])")  # the `,200` of `1,200`
_CLEAR_SEPARATOR = re.compile(
    any_of(
        r"[;\n&]|equ:|\\\\|quad|\b(?i:and)\b|\.\s",  # the separators of `tokens`, other than the comma
        r"(?<![0-9{]),",  # a comma that follows no digit: `y,5`
        r",(?![0-9}])",  # a comma that no digit follows: `40, 5`
    )
)

_POWER_OF_TEN = re.compile(
    r"(?P<letter>[eE])(?P<exponent>[-+]?[0-9]{1,3})"  # the `e-3` of `2e-3`,
    r"(?![0-9.A-Za-z(])"  # but not of `2e-3x` or `2e-3.5`
)
_POWER_OF_TEN_OR_EQU = re.compile(r"(?<=[0-9.])[eE][-+]?[0-9]+|equ:")  # letters that name no unknown
_UNKNOWN_OR_BLANK = re.compile(rf"{LETTER}+|\?")

_LEADING_DIGITS = re.compile(r"^([0-9]+)")  # the 2 of 2¾
_UNBRACED_FRAC = re.compile(r"frac *([0-9])")  # the `frac3` of \frac34
_STARTS_WITH_THOUSANDS = re.compile(r"[0-9]{1,3} [0-9]{3}(?![0-9])")  # 12 500/1000


def numeral_value(text: str, position: int) -> Fraction:
    """Return the value of a numeral such as 1,250.5, 1.250,5 or 1 250,5."""
    if text.isdigit():
        return Fraction(int(text))
    digits = text.replace("{,}", ",")
    if _GROUPED_BY_COMMAS.fullmatch(digits):
        digits = digits.replace(",", "")
    elif _GROUPED_BY_POINTS.fullmatch(digits):
        digits = digits.replace(".", "")
    digits = _DIGIT_GAP.sub("", digits)
    digits = digits.replace(",", ".")  # any comma that is left marks decimals
    if digits.count(".") > 1:
        raise EquationError("syntax", f"'{text}' is not a number", position)
    return Fraction(digits)


def match_power_of_ten(text: str, start: int, position: int, notes: Notes) -> re.Match[str] | None:
    """Match the `e-3` of `2e-3` at the position, unless its letter is an unknown. The group `exponent` holds -3.

    `x = 2e-3` is 0.002, but in `2e-3 = 11` and `2e-3 = f; e = 4` the letter is an unknown. The number starts at
    `start`.
    """
    power = _POWER_OF_TEN.match(text, position)
    if power is None:
        return None
    rest = _POWER_OF_TEN_OR_EQU.sub(" ", text)
    unknowns = _UNKNOWN_OR_BLANK.findall(rest)
    lacks_an_unknown = "=" in rest and not unknowns
    may_be_a_sum = not power["exponent"].isdigit()
    with_unknown = f"holding the unknown {power['letter']}"
    if power["letter"] in unknowns or (lacks_an_unknown and may_be_a_sum):
        notes.add(start, power.end(), reading=with_unknown, instead_of="scientific notation")
        return None
    notes.add(start, power.end(), reading="scientific notation", instead_of=with_unknown)
    return power


def fraction_parts(text: str, position: int) -> tuple[Fraction, ...]:
    """Return a fraction's numerator and denominator, after its whole part if it has one."""
    # Folding turns ¾ into ordinary digits, which must not run into those of the whole part.
    spaced = _LEADING_DIGITS.sub(r"\1 ", text)
    spaced = _UNBRACED_FRAC.sub(r" \1 ", spaced)
    folded = unicodedata.normalize("NFKC", spaced)
    parts = tuple(Fraction(digits) for digits in re.findall("[0-9]+", folded))
    if len(parts) == 3:
        _, numerator, denominator = parts
        is_improper = 0 < denominator <= numerator
        if is_improper or _STARTS_WITH_THOUSANDS.match(text):
            message = f"'{text}' is not clearly a mixed number; put + or * in it, or no space"
            raise EquationError("ambiguous", message, position)
    return parts


def mark_separating_commas(text: str, notes: Notes) -> str:
    """Turn a comma between digits into a semicolon where it must end an equation, as in `x+y=40,5x=10`.

    Two '=' need a separator between them.
    """
    if "," not in text:
        return text
    return _BETWEEN_EQUALS.sub(lambda between_equals: _with_a_separator(between_equals, notes), text)


def _with_a_separator(between_equals: re.Match[str], notes: Notes) -> str:
    span = between_equals[0]
    if "," not in span or _CLEAR_SEPARATOR.search(span):
        return span
    commas = [match.start() for match in re.finditer(",", span)]
    candidates = [comma for comma in commas if not _COMMA_OF_THOUSANDS.match(span, comma)]
    if not candidates:
        candidates = commas
    comma = candidates[0]
    if len(candidates) > 1:
        message = "it is unclear which comma ends the equation; separate equations with ';'"
        raise EquationError("ambiguous", message, between_equals.start() + comma)
    digits = next(match for match in _DIGITS_AND_COMMAS.finditer(span) if match.end() > comma)
    notes.add(
        between_equals.start() + digits.start(),
        between_equals.start() + digits.end(),
        reading="the end of one equation and the start of the next",
        instead_of="one number",
    )
    return span[:comma] + ";" + span[comma + 1 :]


def check_decimal_marks(tokens: list[Token], notes: Notes) -> None:
    """Note each decimal comma, and refuse 1,250 and 1.250 beside one: each may be a little over one, or a thousand."""
    numbers = [token for token in tokens if token.kind == "number" and not token.text.isdigit()]
    has_decimal_comma = False
    for number in numbers:
        if _has_decimal_comma(number.text):
            has_decimal_comma = True
            notes.add(number.start, number.end, reading="a decimal", instead_of="two numbers")
        elif _ROUND_THOUSANDS_OR_DECIMALS.fullmatch(number.text):
            notes.add(number.start, number.end, reading="a decimal", instead_of="thousands")
        elif _may_have_a_decimal_comma(number, numbers):
            notes.add(number.start, number.end, reading=number.text.replace(",", ""), instead_of="a decimal")
    for number in numbers:
        if has_decimal_comma and _THOUSANDS_OR_DECIMALS.fullmatch(number.text):
            advice = "use decimal points and no thousands separators"
            message = f"'{number.text}' is ambiguous beside a decimal comma; {advice}"
            raise EquationError("ambiguous", message, number.start)


def _may_have_a_decimal_comma(number: Token, numbers: list[Token]) -> bool:
    """Tell whether nothing shows 1,250 to be thousands, as a decimal point, a currency or three zeros would."""
    if "," not in number.text or not _THOUSANDS_OR_DECIMALS.fullmatch(number.text):
        return False
    has_point = any("." in other.text for other in numbers)
    return not (has_point or number.form.currency or number.text.endswith("000"))


def _has_decimal_comma(numeral: str) -> bool:
    if not _ENDS_WITH_COMMA_AND_DIGITS.search(numeral):
        return False
    return not _GROUPED_BY_COMMAS.fullmatch(numeral)
