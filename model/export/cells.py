"""Keeping a CSV cell from being run as a formula, or read as a date."""

import re

_FORMULA_OR_DATE = re.compile(r"\s*[-=+@]|[0-9]+/[0-9]+$")  # -x + 9, or 3/4


def as_text_cell(text: str) -> str:
    """Returns the text, after an apostrophe where a spreadsheet would misread it. `read_rows` drops that again."""
    if _FORMULA_OR_DATE.match(text):
        return f"'{text}"
    return text
