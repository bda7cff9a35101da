"""CSV and its relatives. The separator is the one under which a header is found."""

import csv
import re
from collections.abc import Iterator

from .grids import HEADER_SEARCH_ROWS, Grid, find_header
from .rows import Unreadable, is_blank

SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\0"


def read_delimited(text: str, may_be_a_list: bool) -> tuple[Grid, int] | None:
    """The cells and the header's row, or None when no header names the equations."""
    separators = _NO_SEPARATOR + SEPARATORS
    if hint := re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE):  # Excel's own way to name it
        separators, text = hint[1], text[hint.end() :]
    lines = split_lines(text)
    choices = []
    for separator in separators:
        top = list(cells_of(lines[: 4 * HEADER_SEARCH_ROWS], separator))
        if found := find_header(top):
            header = top[found[1]]
            assert not isinstance(header, Unreadable)
            width = max(at for at, cell in enumerate(header, 1) if not is_blank(cell))
            choices.append(((found[0], width), separator, found[1]))
    if not choices:
        return None
    # Under a lone header, commas and semicolons belong to the equations: the first of equals has no separator.
    (known, width), separator, header_at = max(choices, key=lambda choice: choice[0])
    if width == 1 and (padding := re.search(r"[,;\t|](?=\s*$)", lines[header_at])):
        separator = padding[0]  # a spreadsheet saved empty columns too
    if may_be_a_list and known == 1 and (width == 1 or separator in ",;"):
        return None  # "Equations, week 3" is then the title of a list
    grid = list(cells_of(lines, separator))
    return [_within(cells, width, separator) if at > header_at else cells for at, cells in enumerate(grid)], header_at


def split_lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.split("\n")]


def cells_of(lines: list[str], separator: str) -> Iterator[list[str] | Unreadable]:
    """After a broken quote, reading goes on at the next line."""
    padded = re.compile(rf'" +(?={re.escape(separator)}|$)')
    start = 0
    while start < len(lines):
        rest = (
            padded.sub('"', lines[at]) if lines[at].count('"') % 2 == 0 else lines[at]
            for at in range(start, len(lines))
        )
        reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=True)
        done = 0
        try:
            for cells in reader:
                done = reader.line_num
                yield cells
            return
        except csv.Error as error:
            cause = "a cell is too long" if "limit" in str(error) else "a quotation mark is unmatched"
            yield Unreadable(f"{cause} on line {start + done + 1}", lines[start + done].strip()[:200])
            start += done + 1


def _within(cells: list[str] | Unreadable, width: int, separator: str) -> list[str] | Unreadable:
    if isinstance(cells, Unreadable) or all(map(is_blank, cells[width:])):
        return cells
    why = f"the row has {len(cells)} cells and the header {width}; put quotes around a cell that holds {separator!r}"
    return Unreadable(why, separator.join(cells))
