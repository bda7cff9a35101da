"""Keeping a CSV cell from being run as a formula."""


def as_text_cell(text: str) -> str:
    """Spreadsheets take a leading apostrophe to mean text, and `read_rows` drops it again."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
