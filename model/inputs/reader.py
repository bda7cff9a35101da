"""Choosing how to read a file: by its content first, since extensions lie."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from ..common.errors import UserError
from .decoding import decode
from .delimited import cells_of, read_delimited, split_lines
from .grids import table_fields
from .json_records import json_fields
from .plain import is_title, plain_fields
from .rows import Fields, Notify, Row, Unreadable, to_row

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
_JSON_START = re.compile(r'\s*[\[{][\s\[{]*"')  # brackets and then a quote, as in [{"


def read_rows(path: Path, need_text: bool = False, notify: Notify = lambda _: None) -> list[Row]:
    """Returns the data rows of a file, or of standard input for "-". `notify` hears of what is skipped or guessed."""
    name = "standard input" if str(path) == _STANDARD_INPUT else str(path)

    def notify_with_name(note: str) -> None:
        notify(f"{name}: {note}")

    rows = []
    try:
        content = _read_bytes(path)
        file_fields = _fields(content, suffix=path.suffix.lower(), need_text=need_text, notify=notify_with_name)
        for number, fields in enumerate(file_fields, start=1):
            rows.append(to_row(number=number, fields=fields, need_text=need_text))
    except OSError as error:
        raise UserError(f"{name}: {error.strerror}") from None
    except UserError as error:
        raise UserError(f"{name}: {error}") from None
    if not rows:
        raise UserError(f"{name}: it has no data rows")
    return rows


def _read_bytes(path: Path) -> bytes:
    if str(path) == _STANDARD_INPUT:
        content = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise UserError(f"it is over the limit of {MAX_BYTES // 10**6} MB")
    return content


def _fields(content: bytes, suffix: str, need_text: bool, notify: Notify) -> Iterable[Fields]:
    if content.startswith(_WORKBOOK_SIGNATURE):
        from .workbook import workbook_fields  # openpyxl is slow to import

        return workbook_fields(content, need_text=need_text, notify=notify)
    if content.startswith(_PARQUET_SIGNATURE):
        from .parquet import parquet_fields  # so is pyarrow

        return parquet_fields(content)
    for signature, description in _REFUSED_SIGNATURES.items():
        if content.startswith(signature):
            raise UserError(f"it is {description}")
    return _text_fields(decode(content, notify), suffix=suffix, need_text=need_text, notify=notify)


def _text_fields(text: str, suffix: str, need_text: bool, notify: Notify) -> Iterable[Fields]:
    if not text.strip():
        return []
    is_json_lines = suffix in (".jsonl", ".ndjson")
    if is_json_lines or suffix == ".json" or _JSON_START.match(text):
        return json_fields(text, is_json_lines=is_json_lines, notify=notify)

    is_named_as_table = suffix in (".csv", ".tsv")
    table = read_delimited(text, may_be_a_list=not is_named_as_table)
    if table:
        return table_fields(table, need_text=need_text, notify=notify)
    if need_text:
        raise UserError("no header row names the columns 'equations' and 'text'")
    if is_named_as_table:
        text = _only_column(text)
    return plain_fields(text, notify)


def _only_column(text: str) -> str:
    """Returns a table without a header as plain text. Such a table is clear only when it has one column."""
    no_header = "no column is named 'equations'; add a header row, or give the file the extension .txt"
    column = []
    for cells in cells_of(split_lines(text), separator=","):
        if isinstance(cells, Unreadable) or len(cells) > 1:
            raise UserError(no_header)
        if cells:
            column.append(cells[0])
    if column and is_title(column[0]):
        raise UserError(no_header)
    return "\n".join(cell.replace("\n", "; ") for cell in column)
