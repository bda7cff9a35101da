"""Rows of a user's file, and how their cells become text."""

import datetime
import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

Notify = Callable[[str], None]  # is told of everything that is skipped or guessed

MAX_EXCERPT = 200  # characters of an unreadable line that are kept, to show to the user
_INVISIBLE = "\ufeff\u200b\x1a"
_APOSTROPHE_BEFORE_SIGN = re.compile("^'(?=[-=+@])")
_FORMULA_OF_TEXT = re.compile(r'^="(.*)"$')  # ="1/2"


@dataclass(frozen=True)
class Row:
    """One data row, numbered from 1. A row with an `error` is to be reported, not used."""

    number: int
    equations: str
    text: str | None = None
    answer: str | None = None
    error: str | None = None
    notes: tuple[str, ...] = ()  # which reading was chosen, wherever the row had two
    place: str = ""  # where the spreadsheet or editor shows it: "row 7", "line 7" or "row 7 of the sheet 'B'"


@dataclass(frozen=True)
class Unreadable:
    """Stands for a row or a cell that could not be read."""

    why: str
    content: str = ""


Fields = Mapping[str, object] | Unreadable  # a row's cells, under "equations", "text" and "answer"


class RawRow(NamedTuple):
    """A row as a format's reader finds it. `place` and `notes` become those of the `Row`."""

    place: str
    fields: Fields
    notes: tuple[str, ...] = ()


def is_blank(cell: object) -> bool:
    if isinstance(cell, str):
        return not cell.strip().strip(_INVISIBLE)
    if isinstance(cell, float):
        return math.isnan(cell)
    return cell is None


def all_blank(cells: Iterable[object]) -> bool:
    return all(is_blank(cell) for cell in cells)


def to_row(number: int, raw: RawRow, need_text: bool) -> Row:
    """Returns the fields as text. The row has an error if a cell that is needed is empty or unreadable."""
    row = _row_of_fields(number=number, fields=raw.fields, need_text=need_text)
    return replace(row, notes=raw.notes, place=raw.place)


def _row_of_fields(number: int, fields: Fields, need_text: bool) -> Row:
    if isinstance(fields, Unreadable):
        return Row(number=number, equations=fields.content, error=fields.why)
    equations_cell = _read_cell(fields.get("equations"))
    text_cell = _read_cell(fields.get("text"))
    answer_cell = _read_cell(fields.get("answer"))

    # A leading apostrophe is how spreadsheets mark text that would otherwise be a formula.
    equations = _text_or_empty(equations_cell).removeprefix("'")
    text = _APOSTROPHE_BEFORE_SIGN.sub("", _text_or_empty(text_cell))
    answer = _text_or_empty(answer_cell)

    needed_cells = {"equations": equations_cell}
    if need_text:
        needed_cells["text"] = text_cell
    for column, cell in needed_cells.items():
        if isinstance(cell, Unreadable):
            return Row(number=number, equations=equations or cell.content, error=f"'{column}' {cell.why}")
        if not cell:
            return Row(number=number, equations=equations, error=f"'{column}' is empty")
    return Row(number=number, equations=equations, text=text or None, answer=answer or None)


def _read_cell(cell: object) -> str | Unreadable:
    if is_blank(cell):
        return ""
    if isinstance(cell, Unreadable):
        return cell
    if isinstance(cell, str):
        return _tidied(cell)
    if isinstance(cell, list) and all(isinstance(part, str | int | float) for part in cell):
        return _read_cell("; ".join(str(part) for part in cell))
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        return Unreadable(why="holds a date or time; format the column as text and type it again", content=str(cell))
    if isinstance(cell, int | float | Decimal) and not isinstance(cell, bool):
        return format(Decimal(str(cell)), "f")  # never with an exponent
    return Unreadable(why=f"must be text, not {type(cell).__name__}")


def _tidied(text: str) -> str:
    text = text.encode(errors="replace").decode()  # JSON can hold a lone surrogate, which can't be printed
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip()
    text = unicodedata.normalize("NFC", text)
    return _FORMULA_OF_TEXT.sub(r"\1", text)


def _text_or_empty(cell: str | Unreadable) -> str:
    return cell if isinstance(cell, str) else ""
