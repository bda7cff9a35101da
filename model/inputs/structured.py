"""JSON, JSON Lines and Parquet: files of named fields."""

import io
import json
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from ..common.errors import UserError
from .rows import Fields, Notify, Unreadable, column_of, find_columns, is_blank


class _Object(list[tuple[str, Any]]):
    """A JSON object that keeps repeated keys, so that they can be reported."""


def json_fields(text: str, by_line: bool, notify: Notify) -> Iterator[Fields]:
    try:
        document = _loads(text)
        items = [document] if by_line and isinstance(document, _Object) else _items(document, notify)
    except (ValueError, RecursionError) as error:
        lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if not is_blank(line)]
        items = [_line_item(number, line) for number, line in lines]
        is_array = text.lstrip().startswith("[")
        if is_array or 2 * sum(isinstance(item, _Object | str) for item in items) < len(items):
            raise UserError(f"it is not valid JSON: {error}") from None
    for item in items:
        if isinstance(item, _Object):
            if not all(is_blank(value) for _, value in item):
                yield _named(item)
        elif not is_blank(item):
            yield item if isinstance(item, Unreadable) else {"equations": item}


def parquet_fields(content: bytes) -> Iterator[Fields]:
    import pyarrow as pa  # slow to import, and needed for this format alone
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(io.BytesIO(content))
        names = file.schema_arrow.names
        columns = {column: names[at] for column, at in find_columns(names).items()}
        if "equations" not in columns:
            raise UserError(f"no column is named 'equations'; it has {', '.join(map(repr, names))}")
        rows = file.read(list(columns.values())).to_pylist()
    except (pa.ArrowException, OSError) as error:
        raise UserError(f"it is not a whole Parquet file: {error}") from None
    for row in rows:
        if not all(map(is_blank, row.values())):
            yield {column: row[name] for column, name in columns.items()}


def _loads(text: str) -> Any:
    return json.loads(text, object_pairs_hook=_Object, parse_float=_small_decimal)


def _small_decimal(text: str) -> Decimal | str:
    return text if "e" in text.lower() else Decimal(text)


def _line_item(number: int, line: str) -> Any:
    try:
        return _loads(line.strip().removesuffix(","))
    except (ValueError, RecursionError) as error:
        return Unreadable(f"line {number} is not valid JSON: {getattr(error, 'msg', error)}", line.strip()[:200])


def _items(document: Any, notify: Notify) -> list[Any]:
    """The records of a document: a list, a list inside an object, columns as pandas writes them, or one record."""
    if not isinstance(document, _Object):
        return document if isinstance(document, list) else [document]
    fields = dict(document)
    if type(fields.get("columns")) is list and type(fields.get("data")) is list:
        return [_Object(zip(fields["columns"], row, strict=False)) for row in fields["data"] if type(row) is list]
    lists = [value for value in fields.values() if type(value) is list and value and isinstance(value[0], _Object)]
    if len(lists) > 1:
        raise UserError("it holds several lists of records; keep one")
    if lists:
        return lists[0]
    known = {name: value for name, value in document if column_of(name)}
    if known and all(isinstance(value, _Object) for value in known.values()):
        columns = {name: dict(value) for name, value in known.items()}
        keys = dict.fromkeys(key for column in columns.values() for key in column)
        return [_Object((name, column.get(key)) for name, column in columns.items()) for key in keys]
    if known and all(type(value) is list for value in known.values()):
        if len({len(value) for value in known.values()}) > 1:
            raise UserError(f"the lists {', '.join(known)} differ in length")
        notify("each entry of 'equations' is read as a row; to make them one system, join them with ';'")
        return [_Object(zip(known, values, strict=True)) for values in zip(*known.values(), strict=True)]
    if not known and fields and all(isinstance(value, _Object) for value in fields.values()):
        return list(fields.values())
    return [document]


def _named(item: _Object) -> Fields:
    try:
        columns = find_columns([name for name, _ in item])
    except UserError as error:
        return Unreadable(str(error))
    if "equations" not in columns:
        return Unreadable(f"no field is named 'equations'; it has {', '.join(repr(name) for name, _ in item)}")
    return {
        column: dict(value) if isinstance(value := item[at][1], _Object) else value for column, at in columns.items()
    }
