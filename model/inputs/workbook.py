"""Excel workbooks. Every visible sheet with an equations column is read, in order."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl

from ..common.errors import UserError
from .grids import find_header, grid_fields
from .rows import Fields, Notify, Unreadable, is_blank

MAX_UNPACKED_BYTES = 500_000_000


def workbook_fields(content: bytes, need_text: bool, notify: Notify) -> Iterator[Fields]:
    sheets = read_sheets(content, notify)
    headers = {name: find_header(grid) for name, grid in sheets.items()}
    if not any(headers.values()):
        raise UserError("no sheet has a column named 'equations'; add a header row")
    for name, grid in sheets.items():
        if header := headers[name]:
            yield from grid_fields(grid, header[1], need_text, notify)
        elif grid:
            notify(f"skipped the sheet '{name}', which has no column named 'equations'")


def read_sheets(content: bytes, notify: Notify) -> dict[str, list[list[object]]]:
    sheets = {}
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise UserError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            results, formulas = (
                openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=flag) for flag in (True, False)
            )
            for shown, typed in zip(results.worksheets, formulas.worksheets, strict=True):
                if shown.sheet_state != "visible":
                    notify(f"skipped the hidden sheet '{shown.title}'")
                    continue
                rows = (list(map(_cell, *pair)) for pair in zip(_values(shown), _values(typed), strict=True))
                sheets[shown.title] = [row for row in rows if not all(map(is_blank, row))]
    except UserError:
        raise
    except Exception as error:  # a damaged workbook fails in the zip, XML or openpyxl layer, each in its own way
        raise UserError(f"it is not a readable .xlsx workbook ({error}); save it as .xlsx or CSV") from None
    return sheets


def _values(sheet: Any) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # some programs record a wrong size, which would cut rows off
    yield from sheet.iter_rows(values_only=True)


def _cell(result: object, typed: object) -> object:
    if isinstance(typed, str) and typed.startswith("=") and result != typed and not isinstance(result, str):
        return Unreadable("holds a spreadsheet formula; format the cell as text and leave out the first '='", typed)
    return result.replace("_x000D_", "") if isinstance(result, str) else result
