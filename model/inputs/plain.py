"""Plain text with one system on each line, numbered or not."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..algebra import EquationError, parse
from ..common.errors import UserError
from .rows import Fields, Notify, is_blank

_LABEL = r"(?:(?i:q|no\.?|question|problem|exercise) ?|#)"
_CERTAIN_MARK = re.compile(
    rf"(?:{_LABEL}[0-9]+[a-z]?(?:[.):]\s*|\s+(?![-+*/=^×÷−\s]))|[0-9]+[a-z]?\.?\)\s*|[0-9]+[a-z]?\.(?:\s+|(?=[A-Za-z(]))"
    r"|[A-Za-z][.)]\s+|[ivx]+[.)]\s+|[0-9]+\t\s*|[•◦▪‣*]\s+)(?=\S)"
)
# Each could also be mathematics, so it is a mark only when most lines have it and its numbers count up.
_LIST_MARKS = (
    re.compile(r"[(\[](?:[0-9]+|[a-z])[)\]]\s*(?![*/^=+\s])"),
    re.compile(r"[0-9]+:\s+"),
    re.compile(r"[0-9]+[-–]\s+"),
    re.compile(r"[-–]\s+"),
)
_BARE_NUMBER = re.compile(r"([0-9]+)(?:\.(?=[0-9])|[-–:](?=\S)|\s+)")


def plain_fields(text: str, notify: Notify) -> Iterator[Fields]:
    lines: list[str] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if re.match(r"#(?![0-9])|//|[-=_]{3,}$", line) or (not lines and is_title(line)):
            notify(f"skipped line {number}, a title or comment: {line[:60]}")
        elif not is_blank(line):
            lines.append(line)
    items = [line for line in lines if not is_title(line)]
    counted = [int(match[1]) for line in items if (match := _BARE_NUMBER.match(line)) and not _CERTAIN_MARK.match(line)]
    if len(items) > 2 and counted == list(range(1, len(items) + 1)):
        raise UserError("the lines start with 1, 2, 3, which may be numbering or mathematics; number them as '1) '")
    marks = [_CERTAIN_MARK, *(mark for mark in _LIST_MARKS if _marks_a_list(mark, items))]
    for line in lines:
        found = next((match for mark in marks if (match := mark.match(line))), None)
        yield {"equations": line[found.end() :] if found else line}


def _marks_a_list(mark: re.Pattern[str], lines: list[str]) -> bool:
    found = [match[0].strip() for line in lines if (match := mark.match(line))]
    numbers = [int(digits[0]) for text in found if (digits := re.search("[0-9]+", text))]
    counts_up = all(later in (earlier + 1, 1) for earlier, later in pairwise(numbers))
    return found == ["(1)"] * len(lines) or (counts_up and len(found) > max(1, len(lines) / 2))


def is_title(line: str) -> bool:
    if re.search(r"[=<>]", line) or not re.search(r"[^\W\d]{2}", line) or _CERTAIN_MARK.match(line):
        return False
    try:
        parse(line)
    except EquationError:
        return True
    return False
