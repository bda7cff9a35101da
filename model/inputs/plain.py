"""Plain text with one system on each line, numbered or not."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..algebra import EquationError, parse
from ..common.errors import UserError
from .rows import Fields, Notify, is_blank

_MAX_NOTED_CHARACTERS = 60
_MIN_LINES_OF_BARE_NUMBERING = 3

_COMMENT = re.compile(r"#(?![0-9])|//|[-=_]{3,}$")  # "# harder", "// harder" or "-----", but not "#1"
_RELATION = re.compile(r"[=<>]")
_TWO_LETTERS = re.compile(r"[^\W\d]{2}")
_DIGITS = re.compile("[0-9]+")

# The start of a list's item that can't be mathematics.
_CERTAIN_MARK = re.compile(
    r"""
    (?:
        (?: (?i:q|no\.?|question|problem|exercise) [ ]? | \# ) [0-9]+[a-z]?   # Q1, No. 2, Problem 3a or #4,
        (?: [.):]\s* | \s+(?![-+*/=^×÷−\s]) )                                 # but not the unknown in q1 + q2
      | [0-9]+[a-z]? \.?\) \s*                                                # 1) or 1a.)
      | [0-9]+[a-z]? \. (?: \s+ | (?=[A-Za-z(]) )                             # 1. but not 1.5
      | [A-Za-z] [.)] \s+                                                     # a. or B)
      | [ivx]+ [.)] \s+                                                       # iv.
      | [0-9]+ \t \s*                                                         # a number and a tab
      | [•◦▪‣*] \s+                                                           # a bullet
    )
    (?=\S)
    """,
    re.VERBOSE,
)
# Each could also be mathematics, so it is a mark only when most lines have it and its numbers count up.
_POSSIBLE_MARKS = (
    re.compile(r"[(\[](?:[0-9]+|[a-z])[)\]]\s*(?![*/^=+\s])"),  # (1) or [a]
    re.compile(r"[0-9]+:\s+"),  # 1:
    re.compile(r"[0-9]+[-–]\s+"),  # 1-
    re.compile(r"[-–]\s+"),  # a dash
)
_BARE_NUMBER = re.compile(r"([0-9]+)(?:\.(?=[0-9])|[-–:](?=\S)|\s+)")  # the 1 of "1.5x", "1-x" or "1 x"


def plain_fields(text: str, notify: Notify) -> Iterator[Fields]:
    """Yields each line's equations, without the list's numbers or bullets."""
    lines = _data_lines(text, notify)
    items = [line for line in lines if not is_title(line)]
    if _has_bare_numbering(items):
        raise UserError("the lines start with 1, 2, 3, which may be numbering or mathematics; number them as '1) '")
    marks = [_CERTAIN_MARK]
    for mark in _POSSIBLE_MARKS:
        if _marks_a_list(mark, items):
            marks.append(mark)
    for line in lines:
        yield {"equations": _without_mark(line, marks)}


def is_title(line: str) -> bool:
    """Says whether a line is words: neither mathematics nor a list's item."""
    if _RELATION.search(line) or not _TWO_LETTERS.search(line) or _CERTAIN_MARK.match(line):
        return False
    try:
        parse(line)
    except EquationError:
        return True
    return False


def _data_lines(text: str, notify: Notify) -> list[str]:
    """Returns the lines without blank ones, comments, and the titles at the top."""
    lines: list[str] = []
    for number, raw_line in enumerate(text.split("\n"), start=1):
        line = raw_line.strip()
        is_leading_title = not lines and is_title(line)
        if is_leading_title or _COMMENT.match(line):
            notify(f"skipped line {number}, a title or comment: {line[:_MAX_NOTED_CHARACTERS]}")
        elif not is_blank(line):
            lines.append(line)
    return lines


def _has_bare_numbering(lines: list[str]) -> bool:
    """Says whether the lines start with 1, 2, 3 and so on, with nothing to tell those from mathematics."""
    if len(lines) < _MIN_LINES_OF_BARE_NUMBERING:
        return False
    numbers = []
    for line in lines:
        match = _BARE_NUMBER.match(line)
        if match and not _CERTAIN_MARK.match(line):
            numbers.append(int(match[1]))
    return numbers == list(range(1, len(lines) + 1))


def _marks_a_list(mark: re.Pattern[str], lines: list[str]) -> bool:
    labels = []
    numbers = []
    for line in lines:
        match = mark.match(line)
        if not match:
            continue
        labels.append(match[0].strip())
        digits = _DIGITS.search(match[0])
        if digits:
            numbers.append(int(digits[0]))

    if labels == ["(1)"] * len(lines):
        return True  # nobody multiplies by (1), so even a lone line is an item
    if len(labels) <= max(1, len(lines) / 2):
        return False
    return all(later in (earlier + 1, 1) for earlier, later in pairwise(numbers))  # a new section starts again at 1


def _without_mark(line: str, marks: list[re.Pattern[str]]) -> str:
    for mark in marks:
        match = mark.match(line)
        if match:
            return line[match.end() :]
    return line
