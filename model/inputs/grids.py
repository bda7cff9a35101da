"""Rows of cells under a header, as in CSV files and spreadsheets."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ..common.errors import UserError
from .columns import column_of, find_columns
from .headings import is_heading, is_section_heading, note_skipped
from .rows import Notify, RawRow, Unreadable, all_blank, is_blank

HEADER_SEARCH_ROWS = 50

Grid = Sequence[Sequence[object] | Unreadable]


class Header(NamedTuple):
    known_columns: int  # how many of "equations", "text" and "answer" it names
    row: int


class Table(NamedTuple):
    grid: Grid
    header_row: int
    places: Sequence[str] = ()  # of each row of the grid
    notes: Mapping[int, str] = {}  # how a row was cut into cells, where that is in doubt


def find_header(grid: Grid) -> Header | None:
    """Returns the row that names the equations and the most other columns, so a title such as "Equations" loses."""
    best = None
    best_score = (0, 0)
    filled_rows = ((row, cells) for row, cells in enumerate(grid) if cells)
    for row, cells in islice(filled_rows, HEADER_SEARCH_ROWS):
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


def table_rows(table: Table, need_text: bool, notify: Notify) -> Iterator[RawRow]:
    """Yields the known columns of each row below the header, except empty rows, headings and repeats of the header."""
    header = table.grid[table.header_row]
    assert not isinstance(header, Unreadable)
    columns = find_columns(header)
    listed_header = _listed(header)
    if need_text and "text" not in columns:
        raise UserError(f"no column is named 'text'; the header has {listed_header}")

    for row, (cells, place) in enumerate(zip(table.grid, table.places, strict=True)):
        if row == table.header_row or (not isinstance(cells, Unreadable) and all_blank(cells)):
            continue
        if row < table.header_row:
            note_skipped(_shown(cells), kind="above the header", place=place, notify=notify)
        elif isinstance(cells, Unreadable):
            yield RawRow(place=place, fields=cells)
        elif _listed(cells).casefold() == listed_header.casefold():
            notify(f"skipped {place}, a repeated header")
        elif _is_heading_row(cells, columns):
            note_skipped(_shown(cells), kind="a heading or date", place=place, notify=notify)
        else:
            fields = {column: cells[index] for column, index in columns.items() if index < len(cells)}
            notes = (table.notes[row],) if row in table.notes else ()
            yield RawRow(place=place, fields=fields, notes=notes)


def _is_heading_row(cells: Sequence[object], columns: Mapping[str, int]) -> bool:
    """Says whether a row holds only a heading. A text without equations, or the reverse, is a row with a fault."""
    filled = {index: cell for index, cell in enumerate(cells) if not is_blank(cell)}
    if len(filled) == 1:
        ((index, cell),) = filled.items()
        if isinstance(cell, datetime.date):
            return index not in columns.values()  # among the equations, it may have been typed as 3/4
        if index == columns["equations"] or index not in columns.values():
            return isinstance(cell, str) and is_heading(cell)

    # As in `Part B, Solve each equation`, perhaps with a row's number beside it.
    words = [str(cell) for index, cell in filled.items() if index in columns.values() or not str(cell).isdecimal()]
    return bool(words) and all(is_heading(cell) for cell in words) and is_section_heading(words[0])


def _shown(cells: Sequence[object] | Unreadable) -> str:
    if isinstance(cells, Unreadable):
        return cells.content
    return ", ".join(cell.content if isinstance(cell, Unreadable) else str(cell) for cell in _filled(cells))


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
