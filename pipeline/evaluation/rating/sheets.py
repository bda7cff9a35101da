"""Rating sheets: writing them blind, and reading them back as raters save them."""

import csv
import hashlib
import io
import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from model.common.errors import UserError
from model.export.cells import as_text_cell
from model.inputs.decoding import decode
from model.inputs.delimited import read_delimited
from model.inputs.grids import Grid, find_header
from model.inputs.rows import Notify, Unreadable, is_blank
from model.inputs.workbook import read_sheets
from pipeline.common.tables import Row

SCALES = {"fluency": range(1, 6), "coherence": range(1, 6), "s1": range(2), "s2": range(2)}

Grades = dict[str, int]


def blind_key(outputs: Mapping[str, Mapping[str, Row]], count: int, seed: int) -> list[Row]:
    """The same items for every system. Systems that wrote the same text share a code, and so a row of the sheet."""
    shared = sorted(set.intersection(*map(set, outputs.values())))
    if not 0 < count <= len(shared):
        raise UserError(f"--items must be between 1 and {len(shared)}, the number of items that these systems share")
    key = []
    for item in random.Random(seed).sample(shared, count):
        for system, written in outputs.items():
            equations, text = written[item]["equations"], written[item]["text"]
            code = "r" + hashlib.sha256(f"{equations}\n{text}".encode()).hexdigest()[:7]  # a letter keeps it text
            key.append({"code": code, "system": system, "item": item, "equations": equations, "text": text})
    return key


def sheet(key: Sequence[Row], seed: str) -> str:
    """Each rater gets an order of their own."""
    rows = sorted({(it["code"], as_text_cell(it["equations"]), as_text_cell(it["text"])) for it in key})
    random.Random(seed).shuffle(rows)
    text = io.StringIO()
    csv.writer(text).writerows(
        [("code", "equations", "problem", *SCALES), *((*row, *[""] * len(SCALES)) for row in rows)]
    )
    return "\ufeff" + text.getvalue()  # the mark makes Excel read UTF-8


def read_filled(path: Path, codes: set[str], notify: Notify) -> dict[str, Grades]:
    try:
        grades: dict[str, Grades] = {}
        for code, cells in _rows(path.read_bytes(), notify):
            if code not in codes:
                raise UserError(f"the code {code!r} is not in this folder's key")
            found = {name: _grade(cells[name], name, code) for name in SCALES}
            if grades.setdefault(code, found) != found:
                raise UserError(f"the row {code} is there twice, with different grades")
        if missing := sorted(codes - grades.keys()):
            raise UserError(f"{len(missing)} row(s) are missing, such as {missing[0]}")
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return grades


def _rows(content: bytes, notify: Notify) -> Iterator[tuple[str, dict[str, object]]]:
    grids: list[tuple[Grid, int]] = []
    if content.startswith(b"PK\x03\x04"):
        grids = [(grid, top[1]) for grid in read_sheets(content, notify).values() if (top := find_header(grid))]
    elif found := read_delimited(decode(content, notify), may_be_a_list=False):
        grids = [found]
    if not grids:
        raise UserError("it has no header row with the exported columns")
    for grid, header_at in grids:
        header, *rows = map(_readable, grid[header_at:])
        names = [str(cell).strip().lower() for cell in header]
        if unclear := [name for name in ("code", *SCALES) if names.count(name) != 1]:
            raise UserError(f"it must have one column named {unclear[0]!r}")
        for row in rows:
            cells = dict.fromkeys(names) | dict(zip(names, row, strict=False))
            if (code := str(cells["code"] or "").strip().lower()) != "code" and not all(map(is_blank, row)):
                yield code, cells


def _readable(cells: Sequence[object] | Unreadable) -> Sequence[object]:
    if isinstance(cells, Unreadable):
        raise UserError(cells.why)
    return cells


def _grade(cell: object, name: str, code: str) -> int:
    typed, scale = "" if is_blank(cell) else str(cell).strip().lower(), SCALES[name]
    words = {"yes": "1", "no": "0", "true": "1", "false": "0"} if 0 in scale else {}
    whole, _, decimals = words.get(typed, typed).replace(",", ".").partition(".")
    if whole not in map(str, scale) or decimals.strip("0"):
        raise UserError(f"row {code}: {name} must be a whole number from {scale[0]} to {scale[-1]}, not {typed!r}")
    return int(whole)
