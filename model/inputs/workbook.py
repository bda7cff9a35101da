"""Excel workbooks. Every visible sheet with an equations column is read, in order."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl

from ..common.errors import UserError
from .grids import Table, find_header, table_rows
from .rich_text import text_with_scripts
from .rows import Notify, RawRow, Unreadable, all_blank

MAX_UNPACKED_BYTES = 500_000_000
_ESCAPED_CARRIAGE_RETURN = "_x000D_"
_RAISED_OR_LOWERED = re.compile(rb"""["']su(?:per|b)script["']""")


def workbook_rows(content: bytes, need_text: bool, notify: Notify) -> Iterator[RawRow]:
    grids = read_sheets(content, notify)
    headers = {name: find_header(grid) for name, grid in grids.items()}
    if not any(headers.values()):
        raise UserError("no sheet has a column named 'equations'; add a header row")
    has_several_sheets = sum(any(grid) for grid in grids.values()) > 1
    for name, grid in grids.items():
        header = headers[name]
        if header:
            sheet = f" of the sheet '{name}'" if has_several_sheets else ""
            places = [f"row {row}{sheet}" for row in range(1, len(grid) + 1)]
            table = Table(grid=grid, header_row=header.row, places=places)
            yield from table_rows(table, need_text=need_text, notify=notify)
        elif any(grid):
            notify(f"skipped the sheet '{name}', which has no column named 'equations'")


def read_sheets(content: bytes, notify: Notify) -> dict[str, list[list[object]]]:
    """Returns the rows of each visible sheet, under its name. A blank row has no cells."""
    try:
        _check_unpacked_size(content)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            return _visible_sheets(content, notify)
    except UserError:
        raise
    except Exception as error:  # a damaged workbook fails in the zip, XML or openpyxl layer, each in its own way
        raise UserError(f"it is not a readable .xlsx workbook ({error}); save it as .xlsx or CSV") from None


def _check_unpacked_size(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        unpacked_bytes = sum(member.file_size for member in archive.infolist())
    if unpacked_bytes > MAX_UNPACKED_BYTES:
        raise UserError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB")


def _visible_sheets(content: bytes, notify: Notify) -> dict[str, list[list[object]]]:
    # openpyxl gives either what the cells show or what was typed into them, and a formula is told by both.
    shown_book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    typed_book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=False)
    # Only a full load, which is slow, keeps the fonts within every cell.
    rich_book = None
    if _has_scripts(content):
        rich_book = openpyxl.load_workbook(io.BytesIO(content), data_only=True, rich_text=True)

    grids = {}
    for shown_sheet, typed_sheet in zip(shown_book.worksheets, typed_book.worksheets, strict=True):
        name = shown_sheet.title
        if shown_sheet.sheet_state != "visible":
            notify(f"skipped the hidden sheet '{name}'")
            continue
        grids[name] = _rows(shown_sheet, typed_sheet)
        if rich_book:
            _restore_scripts(grids[name], rich_book[name])
    return grids


def _has_scripts(content: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return any(_RAISED_OR_LOWERED.search(archive.read(member)) for member in archive.infolist())


def _rows(shown_sheet: Any, typed_sheet: Any) -> list[list[object]]:
    rows = []
    for shown_row, typed_row in zip(_values(shown_sheet), _values(typed_sheet), strict=True):
        cells = [_cell(shown, typed) for shown, typed in zip(shown_row, typed_row, strict=False)]
        rows.append([] if all_blank(cells) else cells)
    return rows


def _restore_scripts(rows: list[list[object]], rich_sheet: Any) -> None:
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if isinstance(cell, str):
                text = text_with_scripts(rich_sheet.cell(row=row + 1, column=column + 1)) or cell
                cells[column] = text.replace(_ESCAPED_CARRIAGE_RETURN, "")


def _values(sheet: Any) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # some programs record a wrong size, which would cut rows off
    yield from sheet.iter_rows(values_only=True)


def _cell(shown: object, typed: object) -> object:
    """Returns what a cell shows, unless the spreadsheet has worked it out: =48/6 must not be read as 8."""
    if isinstance(shown, str):
        return shown.replace(_ESCAPED_CARRIAGE_RETURN, "")
    if isinstance(typed, str) and typed.startswith("="):
        why = "holds a spreadsheet formula; format the cell as text and leave out the first '='"
        return Unreadable(why=why, content=typed)
    return shown
