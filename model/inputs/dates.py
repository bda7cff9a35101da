"""Dates in a file. Most can also be read as arithmetic: 12/26/2026 is a quotient, and 2026-12-26 a difference."""

import re

from ..algebra.tokens import any_of

_DAY = r"(?:0?[1-9]|[12][0-9]|3[01])"
_MONTH = r"(?:0?[1-9]|1[0-2])"
_YEAR = r"(?:19|20)[0-9]{2}"
_MONTH_NAME = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)\b\.?,? *"
_TIME = r"(?:,? +|T)[0-9]{1,2}(?::[0-9]{2}){1,2}(?: ?[ap]m|Z)?"


def _day_and_month(between: str) -> str:
    return any_of(_DAY + between + _MONTH, _MONTH + between + _DAY)


def _with_year(between: str, year: str) -> str:
    """Returns the pattern of a date in digits, in any of the three usual orders."""
    return any_of(_day_and_month(between) + between + year, _YEAR + between + _MONTH + between + _DAY)


_ANY_DATE = any_of(
    _with_year("/", _YEAR),
    _with_year("[-–]", _YEAR),
    _with_year(r"\. ?", any_of(_YEAR, "[0-9]{2}")) + r"\.?",  # 26.12.26
    rf"{_DAY}(?:st|nd|rd|th|\.)?(?: of |[-/ ]?){_MONTH_NAME}(?:,?[-/ ](?:{_YEAR}|[0-9]{{2}}))?",  # 26 Dec 2026, 26-Dec
    rf"{_MONTH_NAME}[- ](?:{_YEAR}|{_DAY}(?:st|nd|rd|th)?(?:,? {_YEAR})?)",  # Dec 26, 2026
    _WEEKDAY + _day_and_month("[-/.]") + "(?:[-/.][0-9]{2})?",  # Mon 12/26
)
_DATE = re.compile(rf"(?<![\w/.])(?:{_WEEKDAY})?{_ANY_DATE}(?:{_TIME})?(?![\w/])", re.IGNORECASE)
_DATE_OR_ARITHMETIC = re.compile(
    any_of(
        _with_year("/", "[0-9]{2}"),  # 12/26/26
        _with_year("[-–]", "[0-9]{2}"),
        _with_year(" ?/ ?", _YEAR),  # 12 / 26 / 2026
        _with_year(" ?[-–] ?", _YEAR),
    )
)
_WITHOUT_YEAR = re.compile(
    any_of(
        _day_and_month("[-–/.]"),  # 12/26
        any_of(_MONTH, _YEAR) + "[-–/]" + _YEAR,  # 12/2026, 2026-2027
        _YEAR + "(?:[-–/][0-9]{2})?",  # 2026, 2026/27
    )
)


def without_dates(text: str) -> str:
    """Returns the text with a space for each date that nobody would type as arithmetic."""
    return _DATE.sub(" ", text)


def is_date(text: str) -> bool:
    """Says whether the text is a whole date, even one such as 12/6/24, which may be meant as arithmetic."""
    return bool(_DATE.fullmatch(text) or _DATE_OR_ARITHMETIC.fullmatch(text))


def is_part_of_date(text: str) -> bool:
    """Says whether the text could be a date without its year or its day, such as 12/26."""
    return bool(_WITHOUT_YEAR.fullmatch(text))
