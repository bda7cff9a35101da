"""Reading a system's outputs from a user's file: JSON Lines, JSON, CSV, TSV, xlsx, Parquet or plain text."""

import io
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from model.common.errors import UserError
from model.inputs.decoding import decode
from model.inputs.delimited import cells_of, split_lines
from model.inputs.grids import HEADER_SEARCH_ROWS, Grid
from model.inputs.reader import JSON_START
from model.inputs.rows import Notify, Unreadable, all_blank, is_blank
from model.inputs.workbook import read_sheets

MAX_CHARACTERS = 5000  # of one output; some metrics take a time that grows with the square of the length

_OUTPUT_NAMES = ("output", "prediction", "hypothesis")
_FALLBACK_NAME = "text"  # beside one of the others, it is likely to hold the references
_NEEDED_COLUMNS = "the columns 'id' and 'output'"
_WORKBOOK_SIGNATURE = b"PK\x03\x04"
_PARQUET_SIGNATURE = b"PAR1"
_SEPARATORS = ",;\t|"
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f]")  # such as a terminal's colour codes start with
_NOT_A_WORD = re.compile(r"[\W_]+")


class _Entry(NamedTuple):
    place: str
    id: object
    output: object


class _Columns(NamedTuple):
    id: int
    output: int


def read_output_file(path: Path, ids: Sequence[str], notify: Notify) -> dict[str, str]:
    """Return the file's outputs by id. `ids` are the split's, in order, for a .txt file, which has none of its own."""

    def notify_with_name(note: str) -> None:
        notify(f"{path}: {note}")

    try:
        return _by_id(_entries(path, ids=ids, notify=notify_with_name))
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def _by_id(entries: Iterator[_Entry]) -> dict[str, str]:
    outputs = {}
    places: dict[str, str] = {}
    for place, typed_id, output in entries:
        if is_blank(typed_id) or not isinstance(typed_id, str | int):
            raise UserError(f"{place} has no id")
        item_id = str(typed_id).strip()
        if item_id in places:
            raise UserError(f"{places[item_id]} and {place} are both for {item_id!r}; give one output for each item")
        places[item_id] = place
        outputs[item_id] = _checked_text(output, place)
    return outputs


def _checked_text(output: object, place: str) -> str:
    if isinstance(output, Unreadable):
        raise UserError(f"{place}: the output {output.why}")
    if output is None:
        raise UserError(f"{place} has no output; where the system wrote nothing, give an empty text")
    if not isinstance(output, str):
        raise UserError(f"{place}: the output must be one text, not {type(output).__name__}")
    if len(output) > MAX_CHARACTERS:
        raise UserError(f"{place}: the output has {len(output):,} characters, and the limit is {MAX_CHARACTERS:,}")
    printable = output.encode(errors="replace").decode()  # JSON can hold a lone surrogate
    text = " ".join(printable.split())
    control = _CONTROL_CHARACTER.search(text)
    if control:
        raise UserError(f"{place}: the output holds the control character {control[0]!r}, which would count as a word")
    return text


def _entries(path: Path, ids: Sequence[str], notify: Notify) -> Iterator[_Entry]:
    content = path.read_bytes()
    if content.startswith(_WORKBOOK_SIGNATURE):
        return _workbook_entries(content, notify)
    if content.startswith(_PARQUET_SIGNATURE):
        return _parquet_entries(content)

    text = decode(content, notify)
    if not text.strip():
        raise UserError("it is empty")
    if JSON_START.match(text):
        return _json_entries(text)
    lines = split_lines(text)
    for separator in _SEPARATORS:
        header_row = _header_row(list(cells_of(lines[:HEADER_SEARCH_ROWS], separator)))
        if header_row is not None:
            return _table_entries(list(cells_of(lines, separator)), header_row=header_row, notify=notify)
    if path.suffix.lower() == ".txt":
        return _line_entries(text, ids=ids, notify=notify)
    raise UserError(f"no header row names {_NEEDED_COLUMNS}; a file with just one output on each line must end in .txt")


def _find_columns(headers: Sequence[object]) -> _Columns | None:
    """Return where the ids and the outputs are, whatever the headers' case, or None if either is not named."""
    names = [_NOT_A_WORD.sub("", str(header)).casefold().removesuffix("s") for header in headers]
    output_names = [name.removesuffix("s") for name in _OUTPUT_NAMES]
    ids = [index for index, name in enumerate(names) if name == "id"]
    outputs = [index for index, name in enumerate(names) if name in output_names]
    if not outputs:
        outputs = [index for index, name in enumerate(names) if name == _FALLBACK_NAME]
    if not ids or not outputs:
        return None
    for indices in (ids, outputs):
        if len(indices) > 1:
            raise UserError(f"it has both {headers[indices[0]]!r} and {headers[indices[1]]!r}; keep one")
    return _Columns(id=ids[0], output=outputs[0])


def _header_row(grid: Grid) -> int | None:
    for row, cells in enumerate(grid[:HEADER_SEARCH_ROWS]):
        if not isinstance(cells, Unreadable) and _find_columns(cells):
            return row
    return None


def _table_entries(grid: Grid, header_row: int, notify: Notify) -> Iterator[_Entry]:
    header = grid[header_row]
    assert not isinstance(header, Unreadable)
    columns = _find_columns(header)
    assert columns
    for row, cells in enumerate(grid):
        place = f"row {row + 1}"
        if row == header_row or (not isinstance(cells, Unreadable) and all_blank(cells)):
            continue
        if row < header_row:
            notify(f"skipped {place}, above the header")
        elif isinstance(cells, Unreadable):
            raise UserError(cells.why)
        elif list(cells) == list(header):
            notify(f"skipped {place}, a repeated header")
        elif len(cells) > len(header) or len(cells) <= max(columns):
            raise UserError(
                f"{place} has {len(cells)} cell(s) and the header {len(header)}; "
                "put quotes around a text that holds the separator or a line break"
            )
        elif any(is_blank(name) and not is_blank(cell) for name, cell in _after(columns.output, header, cells)):
            raise UserError(f"{place} has a cell under no header; put quotes around a text that holds the separator")
        else:
            yield _Entry(place, id=cells[columns.id], output=cells[columns.output])


def _after(column: int, header: Sequence[object], cells: Sequence[object]) -> Iterator[tuple[object, object]]:
    """Pair the cells to the right of the column with their headers."""
    return zip(header[column + 1 :], cells[column + 1 :], strict=False)


def _workbook_entries(content: bytes, notify: Notify) -> Iterator[_Entry]:
    has_table = False
    for name, sheet in read_sheets(content, notify).items():
        header_row = _header_row(sheet)
        if header_row is None:
            if any(sheet):
                notify(f"skipped the sheet {name!r}, which lacks {_NEEDED_COLUMNS}")
            continue
        has_table = True
        # A sheet stores nothing for an empty cell.
        width = max(len(cells) for cells in sheet)
        grid = []
        for cells in sheet:
            filled = ["" if cell is None else cell for cell in cells]
            grid.append(filled + [""] * (width - len(cells)))
        for entry in _table_entries(grid, header_row=header_row, notify=notify):
            yield entry._replace(place=f"{entry.place} of the sheet {name!r}")
    if not has_table:
        raise UserError(f"no sheet has {_NEEDED_COLUMNS}")


def _parquet_entries(content: bytes) -> Iterator[_Entry]:
    try:
        records = pq.ParquetFile(io.BytesIO(content)).read().to_pylist()
    except (pa.ArrowException, OSError) as error:
        raise UserError(f"it is not a whole Parquet file: {error}") from None
    for number, record in enumerate(records, start=1):
        yield _record_entry(record, place=f"row {number}")


def _json_entries(text: str) -> Iterator[_Entry]:
    """Read a record on each line, a list of records, or one object from ids to outputs."""
    documents = _json_documents(text)
    if len(documents) == 1:
        (document,) = documents.values()
        if isinstance(document, dict) and not _find_columns(list(document)):
            lists = [value for value in document.values() if isinstance(value, list)]
            if len(lists) != 1:
                for item_id, output in document.items():
                    yield _Entry(f"the entry {item_id!r}", id=item_id, output=output)
                return
            (document,) = lists  # as in {"system": "mine", "outputs": [...]}
        if isinstance(document, list):
            documents = {f"record {number}": record for number, record in enumerate(document, start=1)}
    for place, record in documents.items():
        yield _record_entry(record, place)


def _json_documents(text: str) -> dict[str, Any]:
    """Return the text's one JSON document, or else that of each line, by their places."""
    try:
        return {"its one record": _load(text)}
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise UserError(f"line {error.lineno} is not valid JSON: {error.msg}") from None

    documents = {}
    for number, line in enumerate(text.split("\n"), start=1):
        if is_blank(line):
            continue
        try:
            documents[f"line {number}"] = _load(line.strip().removesuffix(","))
        except json.JSONDecodeError as error:
            raise UserError(f"line {number} is not valid JSON: {error.msg}") from None
    return documents


def _load(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeated_keys, parse_int=str)
    except RecursionError:
        raise UserError("its JSON is nested too deeply") from None


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = {}
    for key, value in pairs:
        if key in members:
            raise UserError(f"an object has the key {key!r} twice; keep one")
        members[key] = value
    return members


def _record_entry(record: object, place: str) -> _Entry:
    if not isinstance(record, dict):
        raise UserError(f"{place} must be an object with the keys 'id' and 'output'")
    columns = _find_columns(list(record))
    if columns is None:
        raise UserError(f"{place} needs the keys 'id' and 'output'; it has {', '.join(map(repr, record))}")
    values = list(record.values())
    return _Entry(place, id=values[columns.id], output=values[columns.output])


def _line_entries(text: str, ids: Sequence[str], notify: Notify) -> Iterator[_Entry]:
    lines = text.removesuffix("\n").split("\n")
    while len(lines) > len(ids) and is_blank(lines[-1]):
        lines.pop()
    if len(lines) != len(ids):
        raise UserError(f"it has {len(lines):,} lines, and the split has {len(ids):,} items; give one line for each")
    for number, line in enumerate(lines, start=1):
        for item_id in ids:
            if line.startswith((f"{item_id}\t", f"{item_id},")):
                raise UserError(f"line {number} starts with an id; add a header row that names {_NEEDED_COLUMNS}")
    notify("it has no ids, so its lines are taken in the order of the exported split")
    for number, (item_id, line) in enumerate(zip(ids, lines, strict=True), start=1):
        yield _Entry(f"line {number}", id=item_id, output=line)
