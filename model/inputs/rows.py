"""Rows of a user's file, and the column names that are recognised."""

import datetime
import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from ..common.errors import UserError

Notify = Callable[[str], None]
_COLUMN_NAMES = {
    "equations": ("equation", "eq", "eqn", "system", "system of equation", "expression", "formula", "lequation"),
    "text": ("text", "problem text", "word problem", "question", "story", "squestion", "problem"),
    "answer": ("answer", "an", "solution", "lsolution"),
}


@dataclass(frozen=True)
class Row:
    """`number` counts the data rows from 1. A row with an `error` is to be reported, not used."""

    number: int
    equations: str
    text: str | None = None
    answer: str | None = None
    error: str | None = None


@dataclass(frozen=True)
class Unreadable:
    """Stands for a row or a cell that could not be read."""

    why: str
    content: str = ""


Fields = Mapping[str, object] | Unreadable


def column_of(header: object) -> tuple[str, int] | None:
    """The column that a header names, and how far down the list of its names that header stands."""
    name = unicodedata.normalize("NFKC", str(header)).casefold().replace("(s)", "")
    name = " ".join(re.findall(r"[^\W_]+", name))
    for column, names in _COLUMN_NAMES.items():
        for form in (name, name.removesuffix("s"), re.sub("ies$", "y", name)):
            if form in names:
                return column, names.index(form)
    return None


def find_columns(headers: Sequence[object]) -> dict[str, int]:
    """Where each known column stands. `text` is preferred to `problem`, which is often a number."""
    best: dict[str, tuple[int, int]] = {}
    named = sorted((found[1], found[0], at) for at, header in enumerate(headers) if (found := column_of(header)))
    for rank, column, at in named:
        if column in best and best[column][0] == rank:
            raise UserError(f"columns {best[column][1] + 1} and {at + 1} are both named '{column}'; keep one")
        best.setdefault(column, (rank, at))
    return {column: at for column, (_, at) in best.items()}


def is_blank(cell: object) -> bool:
    if isinstance(cell, str):
        return not cell.strip().strip("\ufeff\u200b\x1a")
    return cell is None or (isinstance(cell, float) and math.isnan(cell))


def to_row(number: int, fields: Fields, need_text: bool) -> Row:
    if isinstance(fields, Unreadable):
        return Row(number, fields.content, error=fields.why)
    cells = {column: _cell_text(fields.get(column)) for column in _COLUMN_NAMES}
    equations, text, answer = (cell if isinstance(cell, str) else "" for cell in cells.values())
    equations = equations.removeprefix("'")  # how spreadsheets mark text that starts with - or =
    text = re.sub("^'(?=[-=+@])", "", text)
    for column in ("equations", "text") if need_text else ("equations",):
        if isinstance(cell := cells[column], Unreadable):
            return Row(number, equations or cell.content, error=f"'{column}' {cell.why}")
        if not cell:
            return Row(number, equations, error=f"'{column}' is empty")
    return Row(number, equations, text or None, answer or None)


def _cell_text(cell: object) -> str | Unreadable:
    if is_blank(cell):
        return ""
    if isinstance(cell, Unreadable):
        return cell
    if isinstance(cell, str):
        text = cell.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n").strip()
        return re.sub(r'^="(.*)"$', r"\1", unicodedata.normalize("NFC", text))
    if isinstance(cell, list) and all(isinstance(part, str | int | float) for part in cell):
        return _cell_text("; ".join(map(str, cell)))
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        return Unreadable("holds a date or time; format the column as text and type it again", str(cell))
    if isinstance(cell, int | float | Decimal) and not isinstance(cell, bool):
        return format(Decimal(str(cell)), "f")
    return Unreadable(f"must be text, not {type(cell).__name__}")
