"""A user's own pairs, from any file that `--input` accepts."""

import re
from collections.abc import Iterator
from pathlib import Path

from model.common.console import say
from model.common.errors import UserError
from model.inputs import Row, read_rows
from pipeline.corpora.records import Record

_DECIMAL_COMMA = re.compile(r"(-?[0-9]+),([0-9]+)")


def read_user_file(path: Path) -> Iterator[Record]:
    """Yield a record for each row. A faulty row's record has no text, and holds the fault as its defect."""
    for row in read_rows(path, need_text=True, notify=say):
        for note in row.notes:
            say(f"note on {row.place}: {note}")
        yield Record(
            id=_id_of(row),
            source="file",
            equations=row.equations,
            text=None if row.error else row.text,
            text_origin="file",
            answer=_with_decimal_point(row.answer),
            annotation="user",
            defect=row.error,
        )


def places_in(path: Path) -> dict[str, str]:
    """Return the place that a spreadsheet or editor shows for each record's id. The tables don't hold it."""
    try:
        return {_id_of(row): row.place for row in read_rows(path, need_text=True)}
    except UserError:
        return {}  # the file has gone since it was crawled


def _with_decimal_point(answer: str | None) -> str | None:
    """Give `1,75` a second spelling, 1.75. Only the equations' solution can tell which is meant."""
    match = _DECIMAL_COMMA.fullmatch(answer or "")
    if match is None:
        return answer
    return f"{answer} | {match[1]}.{match[2]}"


def _id_of(row: Row) -> str:
    return f"row.{row.number}"
