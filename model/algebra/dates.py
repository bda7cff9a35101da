"""Dates, which stand in worksheets' titles and would pass for bare arithmetic."""

import re

from .errors import EquationError
from .notes import Notes
from .tokens import any_of

_DAY = r"(?:0?[1-9]|[12][0-9]|3[01])"
_MONTH = r"(?:0?[1-9]|1[0-2])"
_YEAR = r"(?:19|20)[0-9]{2}"
_TIME = r"[0-2]?[0-9]:[0-5][0-9](?::[0-5][0-9])?"


def _day_and_month(mark: str) -> str:
    return any_of(f"{_DAY}{mark}{_MONTH}{mark}", f"{_MONTH}{mark}{_DAY}{mark}")


_DATE = re.compile(
    any_of(
        *(_day_and_month(mark) + _YEAR for mark in ("/", "-", r"\.")),  # 12/26/2026, 26.12.2026
        *(f"{_YEAR}{mark}{_MONTH}{mark}{_DAY}" for mark in ("/", "-", r"\.")),  # 2026-12-26
        _day_and_month("[/.]") + "[0-9]{2}",  # 12/26/26
        r"(?=.*\b0)" + _day_and_month("-") + "[0-9]{2}",  # 05-12-26, since no subtraction has a leading zero
    )
    + rf"(?:[ T]{_TIME}(?: ?[AaPp][Mm])?)?"
)
_MAY_BE_A_DATE = re.compile(
    any_of(
        _day_and_month("-") + "[0-9]{2}",  # 30-12-10
        rf"{_MONTH}[-/]{_YEAR}",  # 12/2026
        rf"{_YEAR}[-/](?:{_YEAR}|[0-9]{{2}})",  # 2025-26
        _TIME,
    )
)


def is_date(text: str) -> bool:
    """Tell whether the whole text is a date, such as 12/26/2026 or 2026-12-26."""
    return _DATE.fullmatch(text.strip()) is not None


def refuse_date(text: str, notes: Notes) -> None:
    """Refuse an input that is only a date, and note one that is more likely arithmetic."""
    if "=" in text:
        return
    content = text.strip(" \t\n;.")
    start = text.find(content)
    if is_date(content):
        raise EquationError("ambiguous", f"'{content}' looks like a date; to calculate it, put 'x =' first", start)
    if _MAY_BE_A_DATE.fullmatch(content):
        notes.add(start, start + len(content), reading="arithmetic", instead_of="a date or a time")
