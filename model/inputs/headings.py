"""Telling titles and headings, which are skipped, from equations with a mistake, which are reported."""

import re

from ..algebra import EquationError, parse
from ..algebra.limits import MAX_CHARACTERS
from ..algebra.tokens import any_of
from .dates import without_dates
from .labels import starts_an_item
from .rows import Notify

_MAX_NOTED_CHARACTERS = 60
_MAX_HEADING_WORDS = 12

_SECTION_WORD = (
    "part|section|week|day|unit|lesson|chapter|ch|module|topic|level|tier|stage|step|set|group|round|station|version"
    "|page|pp?|grade|year|term|period|class|room|exercise|ex|question|problem|task|activity|practice|review|example"
    "|worksheet|sheet|homework|hw|assignment|quiz|test|exam|paper|algebra|maths?"
)
_SECTION_NUMBER = any_of(
    r"[0-9]+(?:[-–.][0-9]+)*(?![xyz])[A-Za-z]?",  # 3, 4.2, 12-14 or 7B, but not 2x
    r"[IVX]+|[A-Z]|[a-f]",
    r"(?i:one|two|three|four|five|six|seven|eight|nine|ten)",
)
# Part B or Week 3, but not the start of `step 3 + 4`.
_SECTION = re.compile(rf"\b(?i:(?:{_SECTION_WORD})s?)(?:\.? +#?|[.#]|(?=[0-9])){_SECTION_NUMBER}\b(?! *[+*^×÷−])")
_SECTION_LETTER = re.compile(r"(?:[A-Z]|[IVX]+)[.):] +")  # the B. of `B. Fractions`
_FORM_FIELD = re.compile(r"\b(?i:name|date|class|period|score|teacher) *:? *_+(?: */ *(?:_+|[0-9]+))*")  # Name: ____
_ASIDE = re.compile(r"\([0-9]+ (?i:marks?|points?|pts|min|minutes)[a-z. ]*\)")  # (10 marks)
_DECORATION = " \t*_=~#-–—"  # as in **Part B** or === Part B ===

_LETTER = r"[^\W\d_]"
_WORD = re.compile(rf"{_LETTER}{{3,}}|[^\W\d\x00-\u2e7f]{{2,}}")  # two characters are a word in Chinese
_LONE_LETTER = rf"(?<![\w'’]){_LETTER}(?![\w'’])"
_NUMBER_WORD = (
    r"\b(?i:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty"
    r"|sixty|seventy|eighty|ninety|hundred|thousand|half|twice|double|triple)\b(?!-(?i:step|digit|variable))"
)
_NUMBER = re.compile(any_of(r"\d(?!-(?i:step|digit|variable))", "[¼-¾⅐-⅞]", _NUMBER_WORD))  # but not 2-step
_OPERAND = any_of(r"\d+", _LONE_LETTER, r"[)?□]", "_+")
_OPERATOR_WORD = r"\b(?i:plus|minus|times|divided|multiplied|over|equals?|is|squared?|cubed?|root|sqrt|percent|than)\b"
_SIGN_OF_MATHEMATICS = re.compile(
    any_of(
        r"[=<>≤≥≠≈＝^√²³\\]",
        rf"{_OPERAND} *[+*×÷−%]|[+*×÷−] *\(?{_OPERAND}",  # 5 +, × y
        rf"{_OPERAND} *[-–/:] *[(\d]|\d *[-–/:] *{_LONE_LETTER}",  # x - 4, 3/4, 4 - x
        rf"{_LONE_LETTER} *[-–/] *{_LONE_LETTER}",  # x - y
        r"\d[a-z](?!\w)|\d\(|sqrt",  # 2x, 2(
        r"^[a-z][a-z_ ]*[-+*/×÷−]",  # cost - 5
        rf"{_OPERAND} +{_OPERATOR_WORD}|{_OPERATOR_WORD} +{_OPERAND}",  # x is, plus 4
        rf"{_NUMBER_WORD} +{_OPERATOR_WORD}|{_OPERATOR_WORD} +{_NUMBER_WORD}",
        r"(?i:half|twice|double|triple|\bx|(?<!week )(?<!# )\bof) +\d",  # half of 12, but not `Week of 12/26`
        rf"\b(?:sin|cos|tan|log|ln)\b *(?:\(|{_OPERAND})",
    )
)
# Digits that titles hold as well: 12/26, 1-10, or the 1/2 of `Adding 1/2`.
_DIGITS_IN_TITLE = re.compile(r"(?<![\w/.])[0-9]+(?:[-–/:][0-9]+){1,2}(?![\w/])")
_OPERATOR = re.compile(rf"[+*×÷−%]|\w +{_OPERATOR_WORD} +\w")


def is_title(line: str) -> bool:
    """Says whether a line is words or a date, with no sign of mathematics. That is enough at the top of a list."""
    if len(line) > MAX_CHARACTERS:
        return False
    line = _without_decoration(line)
    if starts_an_item(line) and not _names_a_section(line):
        return False
    undated = without_dates(line)
    if undated != line and not any(character.isalnum() or character in "=+*?" for character in undated):
        return True
    if not (_WORD.search(line) or _SECTION.match(line)) or _SIGN_OF_MATHEMATICS.search(_free_words(line)):
        return False
    try:
        parse(line)  # such as `Solve 48/6`
    except EquationError:
        return True
    return False


def is_heading(line: str) -> bool:
    """Says whether a line between problems is a heading. When in doubt it is not, so that it is reported."""
    if not is_title(line):
        return False
    line = _without_decoration(line)
    words = _free_words(line).strip()
    if line.endswith("?") or _OPERATOR.search(words) or len(words.split()) > _MAX_HEADING_WORDS:
        return False
    if _names_a_section(line) or line.endswith(":") or line.lower().startswith("week of "):
        return True
    return not _NUMBER.search(words) and not line[0].islower()


def is_section_heading(line: str) -> bool:
    """Says whether a line is a heading that no word problem could be taken for, such as `Part B`."""
    return is_heading(line) and _names_a_section(_without_decoration(line))


def note_skipped(text: str, kind: str, place: str, notify: Notify) -> None:
    excerpt = " ".join(text.split())[:_MAX_NOTED_CHARACTERS]
    notify(f"skipped {place}, {kind}: {excerpt}")


def _without_decoration(line: str) -> str:
    """Returns the line without the signs that frame it. Signs at one end alone may be mathematics."""
    line = line.strip()
    if line and line[0] == line[-1]:
        return line.strip(_DECORATION)
    return line


def _names_a_section(line: str) -> bool:
    """Says whether the line starts like `Part B` or `B. Fractions`, and is not an item such as `Problem 3: a b`."""
    letter = _SECTION_LETTER.match(line)
    if letter:
        title = line[letter.end() :]
        return title[:1].isupper() and not _NUMBER.search(title)
    return bool(_SECTION.match(line)) and not (starts_an_item(line) and _NUMBER.search(_free_words(line)))


def _free_words(line: str) -> str:
    """Returns the line without the numbers and blanks that belong in a heading, and with 0 for 12/26 or 1-10."""
    words = without_dates(line)
    for pattern in (_SECTION, _FORM_FIELD, _ASIDE):
        words = pattern.sub("#", words)
    return _DIGITS_IN_TITLE.sub("0", words)
