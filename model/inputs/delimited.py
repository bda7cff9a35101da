"""CSV and its relatives. The separator is the one under which a header is found."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from .grids import HEADER_SEARCH_ROWS, Header, Table, find_header
from .rows import MAX_EXCERPT, Unreadable, all_blank, is_blank

_NO_SEPARATOR = "\0"
# The first of equally good separators wins, so under a lone header, commas and semicolons belong to the equations.
_SEPARATORS = _NO_SEPARATOR + ",;\t|"
_HEADER_SEARCH_LINES = 4 * HEADER_SEARCH_ROWS  # a quoted cell can take several lines
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)  # Excel's first line, such as sep=;
_TRAILING_SEPARATOR = re.compile(r"[,;\t|](?=\s*$)")

Cells = list[str] | Unreadable


class _Layout(NamedTuple):
    separator: str
    header: Header
    width: int  # the header's cells, up to the last that is not blank

    @property
    def score(self) -> tuple[int, int]:
        return self.header.known_columns, self.width


def read_delimited(text: str, may_be_a_list: bool) -> Table | None:
    """Returns the text as a table, or None when no header names the equations."""
    separators = _SEPARATORS
    hint = _SEPARATOR_HINT.match(text)
    if hint:
        separators = hint[1]
        text = text[hint.end() :]
    lines = split_lines(text)
    layout = _best_layout(lines, separators)
    if layout is None:
        return None

    separator = layout.separator
    if layout.width == 1:
        trailing = _TRAILING_SEPARATOR.search(lines[layout.header.row])
        if trailing:
            separator = trailing[0]  # a spreadsheet saved empty columns too

    could_be_a_title = layout.header.known_columns == 1 and (layout.width == 1 or separator in ",;")
    if may_be_a_list and could_be_a_title:
        return None  # such as "Equations, week 3"

    grid = list(cells_of(lines, separator))
    for row in range(layout.header.row + 1, len(grid)):
        grid[row] = _checked_for_width(grid[row], width=layout.width, separator=separator)
    return Table(grid=grid, header_row=layout.header.row)


def split_lines(text: str) -> list[str]:
    """Returns the lines with their ends. Unlike `str.splitlines`, it splits at \\n alone."""
    return [f"{line}\n" for line in text.split("\n")]


def cells_of(lines: list[str], separator: str) -> Iterator[Cells]:
    """Yields each row's cells. A row with a broken quote is unreadable, and reading goes on at the next line."""
    next_line = 0
    while next_line < len(lines):
        start = next_line
        remaining_lines = _without_spaces_after_quotes(lines, start=start, separator=separator)
        reader = csv.reader(remaining_lines, delimiter=separator, strict=True, skipinitialspace=True)
        try:
            for cells in reader:
                next_line = start + reader.line_num
                yield cells
            return
        except csv.Error as error:
            cause = "a cell is too long" if "limit" in str(error) else "a quotation mark is unmatched"
            yield Unreadable(why=f"{cause} on line {next_line + 1}", content=lines[next_line].strip()[:MAX_EXCERPT])
            next_line += 1


def _without_spaces_after_quotes(lines: list[str], start: int, separator: str) -> Iterator[str]:
    """Yields the lines from `start` on, with `"a" ,b` as `"a",b`, since the strict reader refuses the former."""
    quote_and_spaces = re.compile(rf'" +(?={re.escape(separator)}|$)')
    for index in range(start, len(lines)):
        line = lines[index]
        if line.count('"') % 2 == 0:
            line = quote_and_spaces.sub('"', line)
        yield line


def _best_layout(lines: list[str], separators: str) -> _Layout | None:
    best = None
    for separator in separators:
        top_rows = list(cells_of(lines[:_HEADER_SEARCH_LINES], separator))
        header = find_header(top_rows)
        if header is None:
            continue
        cells = top_rows[header.row]
        assert not isinstance(cells, Unreadable)
        width = len(cells)
        while is_blank(cells[width - 1]):
            width -= 1
        layout = _Layout(separator=separator, header=header, width=width)
        if best is None or layout.score > best.score:
            best = layout
    return best


def _checked_for_width(cells: Cells, width: int, separator: str) -> Cells:
    """Returns the row, or an unreadable one if it has more cells than the header."""
    if isinstance(cells, Unreadable) or all_blank(cells[width:]):
        return cells
    why = f"the row has {len(cells)} cells and the header {width}; put quotes around a cell that holds {separator!r}"
    return Unreadable(why=why, content=separator.join(cells))
