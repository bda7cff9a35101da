"""Choosing how to read a file: by its content first, since extensions lie."""

import re
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..common.errors import UserError
from .dates import is_date, is_part_of_date
from .decoding import decode
from .delimited import cells_of, read_delimited, split_lines
from .grids import table_rows
from .headings import is_title
from .json_records import json_rows
from .labels import without_labels
from .plain import plain_rows
from .rows import MAX_EXCERPT, Notify, RawRow, Row, Unreadable, all_blank, to_row

MAX_BYTES = 100_000_000

_STANDARD_INPUT = "-"
_WORKBOOK_SIGNATURE = b"PK\x03\x04"
_PARQUET_SIGNATURE = b"PAR1"
_REFUSED_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file; save it as plain .xlsx or CSV",
    b"%PDF": "a PDF; copy the equations into a text file",
    b"{\\rtf": "rich text; save it as plain text",
    b"\x1f\x8b": "compressed; unpack it first",
}
JSON_START = re.compile(r'\s*[\[{][\s\[{]*"')  # brackets and then a quote, as in [{"
_NO_HEADER = "no column is named 'equations'"


class _Contents(NamedTuple):
    rows: Iterable[RawRow]
    is_plain_list: bool = False


def read_rows(path: Path, need_text: bool = False, notify: Notify = lambda _: None) -> list[Row]:
    """Returns the data rows of a file, or of standard input for "-". `notify` hears of what is skipped or guessed."""
    name = "standard input" if str(path) == _STANDARD_INPUT else str(path)

    def notify_with_name(note: str) -> None:
        notify(f"{name}: {note}")

    rows = []
    try:
        content = _read_bytes(path)
        contents = _contents(content, suffix=path.suffix.lower(), need_text=need_text, notify=notify_with_name)
        for number, raw in enumerate(contents.rows, start=1):
            rows.append(to_row(number=number, raw=raw, need_text=need_text))
        rows = without_labels(rows, is_plain_list=contents.is_plain_list)
    except OSError as error:
        raise UserError(f"{name}: {error.strerror}") from None
    except UserError as error:
        raise UserError(f"{name}: {error}") from None
    if not rows:
        raise UserError(f"{name}: it has no data rows")
    return _checked_for_dates(rows)


def _read_bytes(path: Path) -> bytes:
    if str(path) == _STANDARD_INPUT:
        if sys.stdin is None:
            raise UserError("it is closed")
        content = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise UserError(f"it is over the limit of {MAX_BYTES // 10**6} MB")
    return content


def _contents(content: bytes, suffix: str, need_text: bool, notify: Notify) -> _Contents:
    if content.startswith(_WORKBOOK_SIGNATURE):
        from .workbook import workbook_rows  # openpyxl is slow to import

        return _Contents(workbook_rows(content, need_text=need_text, notify=notify))
    if content.startswith(_PARQUET_SIGNATURE):
        from .parquet import parquet_rows  # so is pyarrow

        return _Contents(parquet_rows(content))
    for signature, description in _REFUSED_SIGNATURES.items():
        if content.startswith(signature):
            raise UserError(f"it is {description}")
    return _text_contents(decode(content, notify), suffix=suffix, need_text=need_text, notify=notify)


def _text_contents(text: str, suffix: str, need_text: bool, notify: Notify) -> _Contents:
    if not text.strip():
        return _Contents(rows=[])
    is_json_lines = suffix in (".jsonl", ".ndjson")
    if is_json_lines or suffix == ".json" or JSON_START.match(text):
        return _Contents(json_rows(text, is_json_lines=is_json_lines, notify=notify))

    is_named_as_table = suffix in (".csv", ".tsv")
    table = read_delimited(text, may_be_a_list=not is_named_as_table)
    if table:
        return _Contents(table_rows(table, need_text=need_text, notify=notify))
    if need_text:
        raise UserError("no header row names the columns 'equations' and 'text'")
    if is_named_as_table:
        return _Contents(plain_rows(_only_column(text), unit="row", notify=notify), is_plain_list=True)
    return _Contents(plain_rows(text.split("\n"), unit="line", notify=notify), is_plain_list=True)


def _only_column(text: str) -> list[str]:
    """Returns the cells of a table without a header. Such a table is clear only when it has one column."""
    column = []
    for row, cells in enumerate(cells_of(split_lines(text), separator=","), start=1):
        if isinstance(cells, Unreadable):
            raise UserError(f"{_NO_HEADER}, and {cells.why}")
        if not all_blank(cells[1:]):
            whole = ",".join(cells)[:MAX_EXCERPT]
            raise UserError(
                f"{_NO_HEADER}, and row {row} has {len(cells)} cells. If {whole!r} is one cell, put quotes around it. "
                f"If {cells[0][:MAX_EXCERPT]!r} is the first of several, add a header row that names each column"
            )
        column.append(cells[0].replace("\n", "; ") if cells else "")

    first_cell = next((cell for cell in column if cell.strip()), "")
    may_name_another_column = first_cell.isalpha() or is_title(first_cell)
    if may_name_another_column and not any("=" in cell for cell in column):
        raise UserError(f"{_NO_HEADER}; add a header row, or give the file the extension .txt")
    return column


def _checked_for_dates(rows: list[Row]) -> list[Row]:
    """Returns the rows, with an error for each that is a date, and a note for each that may be one."""
    are_mostly_equations = 2 * sum("=" in row.equations for row in rows) >= len(rows)
    checked = []
    for row in rows:
        if not row.error and is_date(row.equations):
            row = replace(row, error=f"{row.equations!r} looks like a date; if it is arithmetic, end it with '='")
        elif not row.error and are_mostly_equations and is_part_of_date(row.equations):
            row = replace(row, notes=(*row.notes, f"{row.equations!r} was read as arithmetic, not as a date"))
        checked.append(row)
    return checked
