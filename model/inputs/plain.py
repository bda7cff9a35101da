"""Plain text with one system on each line."""

import re
from collections.abc import Iterable, Iterator

from .headings import is_heading, is_title, note_skipped
from .rows import Notify, RawRow, is_blank

_COMMENT = re.compile(r"#(?![0-9])|//|[-=_*]{3,}$")  # "# harder", "// harder" or "-----", but not "#1"


def plain_rows(lines: Iterable[str], unit: str, notify: Notify) -> Iterator[RawRow]:
    """Yields the lines that are not blank, comments, titles or headings. `unit` is "line" or "row"."""
    is_at_top = True
    for number, raw_line in enumerate(lines, start=1):
        line = raw_line.strip()
        place = f"{unit} {number}"
        if is_blank(line):
            continue
        if _COMMENT.match(line):
            note_skipped(line, kind="a comment", place=place, notify=notify)
        elif is_at_top and is_title(line):
            note_skipped(line, kind="a title or date", place=place, notify=notify)
        elif is_heading(line):
            note_skipped(line, kind="a heading or date", place=place, notify=notify)
        else:
            is_at_top = False
            yield RawRow(place=place, fields={"equations": line})
