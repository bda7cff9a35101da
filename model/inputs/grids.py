"""Rows of cells under a header, as in CSV files and spreadsheets."""

from collections.abc import Iterator, Sequence

from ..common.errors import UserError
from .rows import Fields, Notify, Unreadable, column_of, find_columns, is_blank

HEADER_SEARCH_ROWS = 50

Grid = Sequence[Sequence[object] | Unreadable]


def find_header(grid: Grid) -> tuple[int, int] | None:
    """How many known columns the header names, and its row. A title such as "Equations" names fewer."""
    best = None
    for index, cells in enumerate(grid[:HEADER_SEARCH_ROWS]):
        if isinstance(cells, Unreadable):
            continue
        known = {found[0] for cell in cells if (found := column_of(cell))}
        if "equations" in known:
            if best is None or (len(known), _width(cells)) > best[0]:
                best = (len(known), _width(cells)), index
        elif best and any("=" in str(cell) for cell in cells):
            break
    return (best[0][0], best[1]) if best else None


def grid_fields(grid: Grid, header_at: int, need_text: bool, notify: Notify) -> Iterator[Fields]:
    header = grid[header_at]
    assert not isinstance(header, Unreadable)
    columns = find_columns(header)
    if need_text and "text" not in columns:
        raise UserError(f"no column is named 'text'; the header has {_listed(header)}")
    above = [cells for cells in grid[:header_at] if isinstance(cells, Unreadable) or _width(cells)]
    if above:
        notify(f"skipped {len(above)} row(s) above the header")
    for cells in grid[header_at + 1 :]:
        if isinstance(cells, Unreadable):
            yield cells
        elif _listed(cells).casefold() == _listed(header).casefold():
            notify("skipped a repeated header row")
        elif _width(cells):
            yield {column: cells[at] for column, at in columns.items() if at < len(cells)}


def _width(cells: Sequence[object]) -> int:
    return sum(not is_blank(cell) for cell in cells)


def _listed(cells: Sequence[object]) -> str:
    return ", ".join(repr(str(cell).strip()) for cell in cells if not is_blank(cell))
