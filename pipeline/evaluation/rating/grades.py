"""Reading the grades from a filled sheet, however the rater's spreadsheet saved it."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from model.common.errors import UserError
from model.inputs.decoding import decode
from model.inputs.delimited import read_delimited
from model.inputs.grids import Table, find_header
from model.inputs.rows import Notify, Unreadable, all_blank, is_blank
from model.inputs.workbook import read_sheets
from pipeline.evaluation.results import NO_OR_YES, RATING_SCALES

_ZIP_SIGNATURE = b"PK\x03\x04"  # an xlsx file starts with it
_NO_OR_YES_WORDS = {"yes": "1", "no": "0", "true": "1", "false": "0"}

# One row's grade on each of RATING_SCALES.
Grades = dict[str, int]


def read_grades(path: Path, codes: set[str], notify: Notify) -> dict[str, Grades]:
    """Return the grades by code. The sheet must grade every one of `codes`, and no other."""
    try:
        return _grades_by_code(path.read_bytes(), codes=codes, notify=notify)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def _grades_by_code(content: bytes, codes: set[str], notify: Notify) -> dict[str, Grades]:
    by_code: dict[str, Grades] = {}
    for table in _tables(content, notify):
        for code, cells in _filled_rows(table):
            if code not in codes:
                raise UserError(f"the code {code!r} is not in this folder's key")
            grades = {name: _grade(cells.get(name), name=name, code=code) for name in RATING_SCALES}
            if code in by_code and by_code[code] != grades:
                raise UserError(f"the row {code} is there twice, with different grades")
            by_code[code] = grades

    missing = sorted(codes - by_code.keys())
    if missing:
        raise UserError(f"{len(missing)} row(s) are missing, such as {missing[0]}")
    return by_code


def _tables(content: bytes, notify: Notify) -> list[Table]:
    """Return the table of a CSV file, or those of a workbook's sheets."""
    tables = []
    if content.startswith(_ZIP_SIGNATURE):
        for grid in read_sheets(content, notify).values():
            header = find_header(grid)
            if header:
                tables.append(Table(grid=grid, header_row=header.row))
    else:
        table = read_delimited(decode(content, notify), may_be_a_list=False)
        if table:
            tables.append(table)
    if not tables:
        raise UserError("it has no header row with the exported columns")
    return tables


def _filled_rows(table: Table) -> Iterator[tuple[str, Mapping[str, object]]]:
    """Yield each row's code, and its cells by column. Blank rows and repeats of the header are skipped."""
    readable_rows = []
    for row in table.grid[table.header_row :]:
        if isinstance(row, Unreadable):
            raise UserError(row.why)
        readable_rows.append(row)
    header, *rows = readable_rows

    columns = [_normalized(cell) for cell in header]
    for name in ("code", *RATING_SCALES):
        if columns.count(name) != 1:
            raise UserError(f"it must have one column named {name!r}")

    for row in rows:
        cells = dict(zip(columns, row, strict=False))
        code = _normalized(cells.get("code") or "")
        if code != "code" and not all_blank(row):
            yield code, cells


def _grade(cell: object, name: str, code: str) -> int:
    """Read a grade such as `4`, `4.0`, `4,0` or `yes`."""
    scale = RATING_SCALES[name]
    typed = "" if is_blank(cell) else _normalized(cell)
    number = typed.replace(",", ".")
    if scale == NO_OR_YES and typed in _NO_OR_YES_WORDS:
        number = _NO_OR_YES_WORDS[typed]

    whole, _, decimals = number.partition(".")
    allowed = [str(grade) for grade in scale]
    if whole not in allowed or decimals.strip("0"):
        raise UserError(f"row {code}: {name} must be a whole number from {scale[0]} to {scale[-1]}, not {typed!r}")
    return int(whole)


def _normalized(cell: object) -> str:
    return str(cell).strip().lower()
