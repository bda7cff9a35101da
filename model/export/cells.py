"""Keeping a CSV cell from being run as a formula, or read as a date."""

import re


def as_text_cell(text: str) -> str:
    """Spreadsheets take a leading apostrophe to mean text, and `read_rows` drops it again."""
    return f"'{text}" if re.match(r"\s*[-=+@]|[0-9]+/[0-9]+$", text) else text
