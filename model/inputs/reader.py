"""Choosing how to read a file: by its content first, since extensions lie."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from ..common.errors import UserError
from .decoding import decode
from .delimited import cells_of, read_delimited, split_lines
from .grids import grid_fields
from .plain import is_title, plain_fields
from .rows import Fields, Notify, Row, Unreadable, to_row
from .structured import json_fields, parquet_fields

MAX_BYTES = 100_000_000
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file; save it as plain .xlsx or CSV",
    b"%PDF": "a PDF; copy the equations into a text file",
    b"{\\rtf": "rich text; save it as plain text",
    b"\x1f\x8b": "compressed; unpack it first",
}


def read_rows(path: Path, need_text: bool = False, notify: Notify = lambda _: None) -> list[Row]:
    """The data rows of a file, or of standard input for "-". `notify` hears of all that is skipped or guessed."""
    name = "standard input" if str(path) == "-" else str(path)
    try:
        fields = _fields(_content(path), path.suffix.lower(), need_text, lambda note: notify(f"{name}: {note}"))
        rows = [to_row(number, row, need_text) for number, row in enumerate(fields, 1)]
        if not rows:
            raise UserError("it has no data rows")
    except OSError as error:
        raise UserError(f"{name}: {error.strerror}") from None
    except UserError as error:
        raise UserError(f"{name}: {error}") from None
    return rows


def _content(path: Path) -> bytes:
    if str(path) == "-":
        content = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise UserError(f"it is over the limit of {MAX_BYTES // 10**6} MB")
    return content


def _fields(content: bytes, suffix: str, need_text: bool, notify: Notify) -> Iterable[Fields]:
    if content.startswith(b"PK\x03\x04"):
        from .workbook import workbook_fields  # openpyxl is slow to import

        return workbook_fields(content, need_text, notify)
    if content.startswith(b"PAR1"):
        return parquet_fields(content)
    for magic, description in _OTHER_FORMATS.items():
        if content.startswith(magic):
            raise UserError(f"it is {description}")
    text = decode(content, notify)
    if not text.strip():
        return []
    if suffix in (".json", ".jsonl", ".ndjson") or re.match(r'\s*[\[{][\s\[{]*"', text):
        return json_fields(text, suffix in (".jsonl", ".ndjson"), notify)
    is_table = suffix in (".csv", ".tsv")
    if found := read_delimited(text, may_be_a_list=not is_table):
        return grid_fields(*found, need_text, notify)
    if need_text:
        raise UserError("no header row names the columns 'equations' and 'text'")
    return plain_fields(_single_column(text) if is_table else text, notify)


def _single_column(text: str) -> str:
    """A table without a header is clear only when it has one column."""
    lines = split_lines(text)
    rows = [row for row in cells_of(lines, ",") if row]
    cells = [row[0] for row in rows if not isinstance(row, Unreadable) and len(row) == 1]
    if len(cells) < len(rows) or any(map(is_title, cells[:1])):
        raise UserError("no column is named 'equations'; add a header row, or give the file the extension .txt")
    return "\n".join(cell.replace("\n", "; ") for cell in cells)
