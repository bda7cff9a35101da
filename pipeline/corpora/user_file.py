"""A user's own pairs, from any file that `--input` accepts."""

from collections.abc import Iterator
from pathlib import Path

from model.common.console import say
from model.inputs import read_rows
from pipeline.corpora.records import Record


def read_user_file(path: Path) -> Iterator[Record]:
    for row in read_rows(path, need_text=True, notify=say):
        text = None if row.error else row.text
        yield Record(f"row.{row.number}", "file", row.equations, text, "file", row.answer, "user", defect=row.error)
