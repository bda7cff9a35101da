"""Plain text with one system on each line, numbered or not."""

import re
from collections.abc import Iterator

from ..algebra import EquationError, parse
from ..errors import UserError
from .rows import Fields, Notify, is_blank

_LABEL = r"(?:(?i:q|no\.?|question|problem|exercise) ?|#)"
_CERTAIN_MARK = re.compile(
    rf"(?:{_LABEL}[0-9]+[a-z]?(?:[.):]\s*|\s+)|[0-9]+[a-z]?\.?\)\s*|[0-9]+[a-z]?\.(?:\s+|(?=[A-Za-z(]))"
    r"|[A-Za-z][.)]\s+|[ivx]+[.)]\s+|[0-9]+\t\s*|[•◦▪‣*]\s+)(?=\S)"
)
# Each could also be mathematics, so it is a mark only when most lines have it.
_LIST_MARKS = (
    re.compile(r"[(\[](?:[0-9]+|[a-z])[)\]]\s+(?![*/^=+])"),
    re.compile(r"[0-9]+:\s+"),
    re.compile(r"[-–]\s+"),
)
_BARE_NUMBER = re.compile(r"([0-9]+)(?:\.(?=[0-9])|\s+)")


def plain_fields(text: str, notify: Notify) -> Iterator[Fields]:
    lines: list[str] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if re.match(r"#(?![0-9])|//|[-=_]{3,}$", line) or (not lines and is_title(line)):
            notify(f"skipped line {number}, a title or comment: {line[:60]}")
        elif not is_blank(line):
            lines.append(line)
    counted = [int(match[1]) for line in lines if (match := _BARE_NUMBER.match(line)) and not _CERTAIN_MARK.match(line)]
    if len(lines) > 2 and counted == list(range(1, len(lines) + 1)):
        raise UserError("the lines start with 1, 2, 3, which may be numbering or mathematics; number them as '1) '")
    marks = [_CERTAIN_MARK, *(mark for mark in _LIST_MARKS if _marks_a_list(mark, lines))]
    for line in lines:
        found = next((match for mark in marks if (match := mark.match(line))), None)
        yield {"equations": line[found.end() :] if found else line}


def _marks_a_list(mark: re.Pattern[str], lines: list[str]) -> bool:
    marked = sum(mark.match(line) is not None for line in lines)
    return marked > max(1, len(lines) * 2 / 3) or (marked == len(lines) == 1 and lines[0][1] == "1")


def is_title(line: str) -> bool:
    if re.search(r"[=<>]", line) or not re.search(r"[^\W\d]{2}", line) or _CERTAIN_MARK.match(line):
        return False
    try:
        parse(line)
    except EquationError:
        return True
    return False
