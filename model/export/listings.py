"""Text, JSON Lines and CSV: one entry after another, each as soon as it is written."""

import csv
import io
import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import BinaryIO

from ..problem import Problem
from .cells import as_text_cell
from .sheet import Entry, Sheet, lettered, one_line, right_letter, step_line, teachers_word

_CSV_COLUMNS = "row version input equations text answer method checked topic error notes place vouched_by".split()
_CSV_COLUMNS += "choices right_choice mistakes steps".split()
_ANSWER_KEY_FIELDS = "input equations as_typed solutions solution_set answer amounts notes".split()
_ANSWER_KEY_FIELDS += "right_choice mistakes steps".split()
_CAUTION = "the text is not checked, and may not match the equations"


@dataclass(frozen=True)
class Failure(Entry):
    """The entry of a row that gave no result. `place` is where its file shows it, and empty for a lone input."""

    place: str = ""
    notes: tuple[str, ...] = ()

    def as_record(self) -> dict[str, object]:
        record: dict[str, object] = {"row": self.row or 1, "input": self.input, "error": self.error}
        if self.notes:
            record["notes"] = self.notes
        if self.place:
            record["place"] = self.place
        return record


def note_lines(notes: Iterable[str]) -> str:
    """Returns the lines that follow a result in text, one for each reading that was chosen."""
    return "".join(f"Note: {note}\n" for note in notes)


def send(text: str, output: BinaryIO) -> None:
    """Writes the text as UTF-8 and flushes it, so that a pipe's reader need not wait for the next problem."""
    output.write(text.encode(errors="backslashreplace"))
    output.flush()


def write_text(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    for entry in entries:
        problem = entry.problem
        if problem is None:
            continue
        text = f"{problem.text}\n"
        label = f"{entry.row or ''}{entry.version}"
        if label:
            text = f"{label}. {text}"
        for line in _choice_lines(problem):
            text += f"   {line}\n"
        if sheet.key:
            text += _key_text(problem)
        send(text, output)


def _key_text(problem: Problem) -> str:
    answer = problem.answer
    if problem.choices:
        answer = f"{right_letter(problem)}. {answer}"
    if teachers_word(problem):
        text = f"Answer: {answer} ({teachers_word(problem)})\n"
    elif problem.checked:
        text = f"Answer: {answer}\n"
    else:
        text = f"Solution: {answer} ({_CAUTION})\n"
    for step in problem.steps:
        text += f"   {step_line(step)}\n"
    for line in _mistake_lines(problem):
        text += f"   {line}\n"
    return text + note_lines(problem.notes)


def _choice_lines(problem: Problem) -> list[str]:
    return [f"{letter}. {one_line(choice.text)}" for letter, choice in lettered(problem)]


def _mistake_lines(problem: Problem) -> list[str]:
    lines = []
    for letter, choice in lettered(problem):
        if choice.mistake and not choice.is_right:
            lines.append(f"Not {letter}: {one_line(choice.mistake)}")
    return lines


def write_jsonl(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    for entry in entries:
        send(json.dumps(_record(entry, sheet)) + "\n", output)


def write_csv(entries: Iterable[Entry], sheet: Sheet, output: BinaryIO) -> None:
    columns = list(_CSV_COLUMNS)
    if not sheet.key:
        columns = [name for name in columns if name not in _ANSWER_KEY_FIELDS]
    send("\ufeff" + _csv_line(columns), output)  # the mark makes Excel read UTF-8
    for entry in entries:
        record = _record(entry, sheet)
        if entry.problem:
            record["choices"] = _choice_lines(entry.problem)
            record["right_choice"] = right_letter(entry.problem)
            record["mistakes"] = _mistake_lines(entry.problem)
            record["steps"] = [step_line(step) for step in entry.problem.steps]
        cells = []
        for column in columns:
            value = record.get(column)
            if isinstance(value, tuple | list):
                value = " | ".join(value)
            cells.append(as_text_cell(value) if isinstance(value, str) else value)
        send(_csv_line(cells), output)


def _record(entry: Entry, sheet: Sheet) -> dict[str, object]:
    record: dict[str, object] = {"row": entry.row or 1, "input": entry.input}
    if entry.version:
        record["version"] = entry.version
    if entry.problem:
        record.update(entry.problem.as_record())
    elif isinstance(entry, Failure):
        record.update(entry.as_record())
    else:
        record["error"] = entry.error
    if not sheet.key:
        for name in _ANSWER_KEY_FIELDS:
            record.pop(name, None)
        if entry.problem:
            record["choices"] = [{"text": choice.text} for choice in entry.problem.choices]
    return record


def _csv_line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()
