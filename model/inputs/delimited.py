"""CSV and its relatives. The separator is the one under which a header is found."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from .columns import find_columns
from .grids import HEADER_SEARCH_ROWS, Header, Table, find_header
from .rows import MAX_EXCERPT, Unreadable, all_blank, is_blank

_NO_SEPARATOR = "\0"
# The first of equally good separators wins, so under a lone header, commas and semicolons belong to the equations.
_SEPARATORS = _NO_SEPARATOR + ",;\t|"
_HEADER_SEARCH_LINES = 4 * HEADER_SEARCH_ROWS  # a quoted cell can take several lines
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)  # Excel's first line, such as sep=;
_TRAILING_SEPARATOR = re.compile(r"[,;\t|](?=\s*$)")
_CUT_NUMBER = re.compile(r"[0-9][^A-Za-z]*")  # the 250 of x = 1,250
_CLOSING_NUMBER = re.compile(r"[0-9],[0-9]+$")

Cells = list[str] | Unreadable


class _Layout(NamedTuple):
    separator: str
    header: Header
    width: int  # the header's cells, up to the last that is not blank

    @property
    def score(self) -> tuple[int, int]:
        return self.header.known_columns, self.width


def read_delimited(text: str, may_be_a_list: bool) -> Table | None:
    """Returns the text as a table, or None when no header names the equations.

    Its places are a spreadsheet's rows. A file that may be a list opens in an editor, so there they are lines.
    """
    separators = _SEPARATORS
    hint = _SEPARATOR_HINT.match(text)
    if hint:
        separators = hint[1]
        text = "\n" + text[hint.end() :]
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
    if may_be_a_list:
        places = _lines_of(grid)
    else:
        first_row = 0 if hint else 1  # a spreadsheet does not show the sep= line
        places = [f"row {row}" for row in range(first_row, first_row + len(grid))]

    header = grid[layout.header.row]
    assert not isinstance(header, Unreadable)
    columns = find_columns(header)
    stripped_lines = {line.strip() for line in lines}
    notes = {}
    for row in range(layout.header.row + 1, len(grid)):
        cells = grid[row]
        if isinstance(cells, Unreadable):
            continue
        if not all_blank(cells[layout.width :]):
            grid[row] = _too_wide(cells, width=layout.width, separator=separator, column=columns["equations"])
            continue
        note = _note_on_comma(cells, separator=separator, columns=columns, lines=stripped_lines)
        if note:
            notes[row] = note
    return Table(grid=grid, header_row=layout.header.row, places=places, notes=notes)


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
    quoted_cell = re.compile(rf'("(?:[^"]|"")*+")(?: +(?={re.escape(separator)}|$))?')
    is_in_a_cell = False  # one that takes several lines
    for index in range(start, len(lines)):
        line = lines[index]
        if line.count('"') % 2:
            is_in_a_cell = not is_in_a_cell
        elif not is_in_a_cell:
            line = quoted_cell.sub(r"\1", line)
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


def _lines_of(grid: list[Cells]) -> list[str]:
    """Returns the place of each row as the line on which it starts."""
    places = []
    line = 1
    for cells in grid:
        places.append(f"line {line}")
        line += 1
        if not isinstance(cells, Unreadable):
            line += sum(cell.count("\n") for cell in cells)
    return places


def _too_wide(cells: list[str], width: int, separator: str, column: int) -> Unreadable:
    """Returns the fault of a row with more cells than the header, with both readings of its equations in `column`."""
    count = len(cells)
    while is_blank(cells[count - 1]):
        count -= 1
    alone = cells[column][:MAX_EXCERPT]
    joined = separator.join(cells[column : column + 1 + count - width])[:MAX_EXCERPT]
    why = (
        f"the row has {count} cells and the header {width}. If the equations are {joined!r}, put quotes around them. "
        f"If they are {alone!r}, delete the extra cell, or put quotes around the other cell that holds {separator!r}"
    )
    return Unreadable(why=why, content=separator.join(cells))


def _note_on_comma(cells: list[str], separator: str, columns: dict[str, int], lines: set[str]) -> str | None:
    """Returns how a comma between digits was read, where it may be in a number or may end the equations' cell."""
    column = columns["equations"]
    if ",".join(cells).strip() not in lines or column >= len(cells):
        return None  # it has quotes, which settle the matter
    equations = cells[column]
    if separator == _NO_SEPARATOR and _CLOSING_NUMBER.search(equations):
        first_cell = equations.rpartition(",")[0]
        return f"the row was read as the one cell {equations!r}, not as {first_cell!r} with a cell too many"
    if separator == "," and columns.get("text") == column + 1 and column + 1 < len(cells):
        text = cells[column + 1]
        if equations[-1:].isdigit() and _CUT_NUMBER.fullmatch(text):
            joined = f"{equations},{text}"
            return f"the equations were read as {equations!r}; if they are {joined!r}, put quotes around them"
    return None
