"""Rows of cells under a header, as in CSV files and spreadsheets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..common.errors import UserError
from .columns import column_of, find_columns
from .rows import Fields, Notify, Unreadable, all_blank, is_blank

HEADER_SEARCH_ROWS = 50

Grid = Sequence[Sequence[object] | Unreadable]


class Header(NamedTuple):
    known_columns: int  # how many of "equations", "text" and "answer" it names
    row: int


class Table(NamedTuple):
    grid: Grid
    header_row: int


def find_header(grid: Grid) -> Header | None:
    """Returns the row that names the equations and the most other columns, so a title such as "Equations" loses."""
    best = None
    best_score = (0, 0)
    for row, cells in enumerate(grid[:HEADER_SEARCH_ROWS]):
        if isinstance(cells, Unreadable):
            continue
        columns = _named_columns(cells)
        if "equations" in columns:
            score = (len(columns), len(_filled(cells)))
            if score > best_score:
                best = Header(known_columns=len(columns), row=row)
                best_score = score
        elif best and any("=" in str(cell) for cell in cells):
            break  # the data has begun
    return best


def table_fields(table: Table, need_text: bool, notify: Notify) -> Iterator[Fields]:
    """Yields the known columns of each row below the header, except empty rows and repeats of the header."""
    header = table.grid[table.header_row]
    assert not isinstance(header, Unreadable)
    columns = find_columns(header)
    listed_header = _listed(header)
    if need_text and "text" not in columns:
        raise UserError(f"no column is named 'text'; the header has {listed_header}")

    skipped = 0
    for cells in table.grid[: table.header_row]:
        if isinstance(cells, Unreadable) or not all_blank(cells):
            skipped += 1
    if skipped:
        notify(f"skipped {skipped} row(s) above the header")

    for cells in table.grid[table.header_row + 1 :]:
        if isinstance(cells, Unreadable):
            yield cells
        elif _listed(cells).casefold() == listed_header.casefold():
            notify("skipped a repeated header row")
        elif not all_blank(cells):
            fields = {}
            for column, index in columns.items():
                if index < len(cells):
                    fields[column] = cells[index]
            yield fields


def _named_columns(cells: Sequence[object]) -> set[str]:
    columns = set()
    for cell in cells:
        match = column_of(cell)
        if match:
            columns.add(match.column)
    return columns


def _filled(cells: Sequence[object]) -> list[object]:
    return [cell for cell in cells if not is_blank(cell)]


def _listed(cells: Sequence[object]) -> str:
    return ", ".join(repr(str(cell).strip()) for cell in _filled(cells))
