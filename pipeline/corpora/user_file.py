"""A user's own pairs, from any file that `--input` accepts."""

from collections.abc import Iterator
from pathlib import Path

from model.common.console import say
from model.inputs import read_rows
from pipeline.corpora.records import Record


def read_user_file(path: Path) -> Iterator[Record]:
    """Yield a record for each row. A faulty row's record has no text, and holds the fault as its defect."""
    for row in read_rows(path, need_text=True, notify=say):
        yield Record(
            id=f"row.{row.number}",
            source="file",
            equations=row.equations,
            text=None if row.error else row.text,
            text_origin="file",
            answer=row.answer,
            annotation="user",
            defect=row.error,
        )
