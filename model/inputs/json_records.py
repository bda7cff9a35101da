"""JSON and JSON Lines."""

import json
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, TypeGuard

from ..common.errors import UserError
from .columns import column_of, find_columns
from .rows import MAX_EXCERPT, Fields, Notify, RawRow, Unreadable, all_blank, is_blank

SAVED_SHEET = "disk-mwp sheet"  # the `format` of the files that sheet_file.py reads


class _Object(list[tuple[str, Any]]):
    """A JSON object as its pairs. Unlike a dict it keeps repeated keys, so that they can be reported."""


def json_rows(text: str, is_json_lines: bool, notify: Notify) -> Iterator[RawRow]:
    """Yields the fields of each record that is not blank. A record that is no object is the equations alone."""
    for place, record in _records(text, is_json_lines=is_json_lines, notify=notify).items():
        if isinstance(record, Unreadable):
            yield RawRow(place=place, fields=record)
        elif isinstance(record, _Object):
            if not all_blank(value for _, value in record):
                yield RawRow(place=place, fields=_known_fields(record))
        elif not is_blank(record):
            yield RawRow(place=place, fields={"equations": record})


def _records(text: str, is_json_lines: bool, notify: Notify) -> dict[str, Any]:
    """Returns the records by their places. The text is one document or, failing that, a record on each line."""
    try:
        document = _load(text)
        if _is_array(document):
            records = document
        elif is_json_lines or not isinstance(document, _Object):
            blank_lines = text.removesuffix(text.lstrip()).count("\n")
            return {f"line {blank_lines + 1}": document}
        else:
            records = _records_in_object(document, notify)
    except (ValueError, RecursionError) as error:
        by_line = _records_by_line(text)
        readable = sum(isinstance(record, _Object | str) for record in by_line.values())
        if text.lstrip().startswith("[") or readable < len(by_line) / 2:
            raise UserError(f"it is not valid JSON: {error}") from None
        return by_line
    return {f"record {number}": record for number, record in enumerate(records, start=1)}


def _records_by_line(text: str) -> dict[str, Any]:
    records = {}
    for number, line in enumerate(text.split("\n"), start=1):
        if is_blank(line):
            continue
        try:
            record = _load(line.strip().removesuffix(","))
        except (ValueError, RecursionError) as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else error
            record = Unreadable(why=f"it is not valid JSON: {cause}", content=line.strip()[:MAX_EXCERPT])
        records[f"line {number}"] = record
    return records


def _load(text: str) -> Any:
    return json.loads(text, object_pairs_hook=_Object, parse_float=_exact_number)


def _exact_number(text: str) -> Decimal | str:
    """Returns the number without rounding. One with an exponent stays text, since 1e999999 is too long to write out."""
    return text if "e" in text.lower() else Decimal(text)


def _is_array(value: object) -> TypeGuard[list[Any]]:
    return isinstance(value, list) and not isinstance(value, _Object)


def _records_in_object(document: _Object, notify: Notify) -> list[Any]:
    """Returns the records of a document that is an object: a wrapped list, a layout of pandas, or one record."""
    members = dict(document)
    if members.get("format") == SAVED_SHEET:
        raise UserError("it is a saved sheet, not a list of equations; on the page, press 'Open a saved sheet'")

    # {"columns": ["equations"], "data": [["x=1"], ["x=2"]]}
    if _is_array(members.get("columns")) and _is_array(members.get("data")):
        records = []
        for row in members["data"]:
            if _is_array(row):
                records.append(_Object(zip(members["columns"], row, strict=False)))
        return records

    # {"title": "Week 3", "problems": [{"equations": "x=1"}]}
    record_lists = []
    for value in members.values():
        if _is_array(value) and value and isinstance(value[0], _Object):
            record_lists.append(value)
    if len(record_lists) > 1:
        raise UserError("it holds several lists of records; keep one")
    if record_lists:
        return record_lists[0]

    columns = {name: value for name, value in members.items() if column_of(name)}
    if columns:
        if _all_objects(columns):
            return _records_of_keyed_columns(columns)
        if all(_is_array(column) for column in columns.values()):
            return _records_of_listed_columns(columns, notify)
    elif members and _all_objects(members):
        return list(members.values())  # {"0": {"equations": "x=1"}, "1": {"equations": "x=2"}}
    return [document]


def _all_objects(members: dict[str, Any]) -> bool:
    return all(isinstance(value, _Object) for value in members.values())


def _records_of_keyed_columns(columns: dict[str, _Object]) -> list[_Object]:
    """Returns the records of {"equations": {"0": "x=1", "1": "x=2"}}. A cell that a column lacks is None."""
    records: dict[str, dict[str, Any]] = {}
    for name, column in columns.items():
        for key, cell in column:
            if key not in records:
                records[key] = dict.fromkeys(columns)
            records[key][name] = cell
    return [_Object(record.items()) for record in records.values()]


def _records_of_listed_columns(columns: dict[str, list[Any]], notify: Notify) -> list[_Object]:
    """Returns the records of {"equations": ["x=1", "x=2"]}."""
    lengths = {len(column) for column in columns.values()}
    if len(lengths) > 1:
        raise UserError(f"the lists {', '.join(columns)} differ in length")
    notify("each entry of 'equations' is read as a row; to make them one system, join them with ';'")
    records = []
    for cells in zip(*columns.values(), strict=True):
        records.append(_Object(zip(columns, cells, strict=True)))
    return records


def _known_fields(record: _Object) -> Fields:
    names = [name for name, _ in record]
    try:
        columns = find_columns(names)
    except UserError as error:
        return Unreadable(why=str(error))
    if "equations" not in columns:
        return Unreadable(why=f"no field is named 'equations'; it has {', '.join(map(repr, names))}")
    fields = {}
    for column, index in columns.items():
        _, value = record[index]
        fields[column] = dict(value) if isinstance(value, _Object) else value
    return fields
