"""What `solve` and `check` print: one line for each row, as text or as JSON."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from ..common.errors import UserError
from ..export.formats import choose_format
from ..export.listings import Failure, note_lines, send
from .batch import Batch

if TYPE_CHECKING:
    from ..inputs import Row


class Answer(NamedTuple):
    """One row's answer, as the fields of a JSON Lines record and as a line for people."""

    record: Mapping[str, object]
    line: str
    notes: tuple[str, ...]  # the readings chosen for the equations


def choose_answer_format(format_name: str | None, output_file: Path | None) -> str:
    """Return "text" or "jsonl", as --format or else the output's extension says."""
    chosen = choose_format(format_name, output_file)
    if chosen not in ("text", "jsonl"):
        raise UserError(f"--output must name a .txt or .jsonl file, not {output_file}")
    return chosen


def print_answers(batch: Batch, answer_row: Callable[["Row"], Answer], format_name: str, output: BinaryIO) -> None:
    """Print each row's answer as soon as it is known. A row that fails gets a record in JSON, but no line of text."""
    for row, result in batch.results(answer_row):
        if isinstance(result, Failure):
            if format_name == "jsonl":
                send(json.dumps(result.as_record()) + "\n", output)
            continue
        notes = row.notes + result.notes
        if format_name == "jsonl":
            record = {"row": row.number, "input": row.equations, **result.record, "notes": notes}
            send(json.dumps(record) + "\n", output)
        else:
            label = f"{row.number}. " if batch.is_file else ""
            send(f"{label}{result.line}\n{note_lines(notes)}", output)
