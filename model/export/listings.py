"""Text, JSON Lines and CSV: one entry after another, each as soon as it is written."""

import csv
import io
import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import BinaryIO

from .cells import as_text_cell
from .sheet import Entry, Sheet

_COLUMNS = ("row", "version", "input", "equations", "text", "answer", "method", "checked", "topic", "error")
_KEY_FIELDS = ("input", "equations", "solutions", "answer", "amounts")


def send(text: str, output: BinaryIO) -> None:
    output.write(text.encode(errors="backslashreplace"))
    output.flush()


def write_text(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    for entry in entries:
        if problem := entry.problem:
            label = f"{entry.row or ''}{entry.version}"
            caution = "the text is not checked, and may not match the equations"
            answer = f"Answer: {problem.answer}" if problem.checked else f"Solution: {problem.answer} ({caution})"
            send(f"{label}. " * bool(label) + f"{problem.text}\n" + f"{answer}\n" * sheet.key, output)


def write_jsonl(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    for entry in entries:
        send(json.dumps(_record(entry, sheet)) + "\n", output)


def write_csv(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    columns = [name for name in _COLUMNS if sheet.key or name not in _KEY_FIELDS]
    send("\ufeff" + _line(columns), output)  # the mark makes Excel read UTF-8
    for entry in entries:
        cells = map(_record(entry, sheet).get, columns)
        send(_line([as_text_cell(it) if isinstance(it, str) else it for it in cells]), output)


def _record(entry: Entry, sheet: Sheet) -> dict[str, object]:
    record = {"row": entry.row or 1, "input": entry.input, **({"version": entry.version} if entry.version else {})}
    record |= asdict(entry.problem) if entry.problem else {"error": entry.error}
    return {name: value for name, value in record.items() if sheet.key or name not in _KEY_FIELDS}


def _line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()
