"""Writing blind rating sheets. A sheet shows each text under a code, and only the key says which system wrote it."""

import csv
import hashlib
import io
import random
from collections.abc import Mapping, Sequence

from model.common.errors import UserError
from model.export.cells import as_text_cell
from pipeline.common.tables import Row
from pipeline.evaluation.results import RATING_SCALES

_CODE_DIGITS = 7
_BYTE_ORDER_MARK = "\ufeff"  # it makes Excel read UTF-8


def blind_key(outputs: Mapping[str, Mapping[str, Row]], count: int, seed: int) -> list[Row]:
    """Draw `count` items, and return an entry for each system's text of each. `outputs` is by system, then item."""
    item_sets = [set(rows_by_item) for rows_by_item in outputs.values()]
    shared_items = sorted(set.intersection(*item_sets))
    if not 0 < count <= len(shared_items):
        raise UserError(
            f"--items must be between 1 and {len(shared_items)}, the number of items that these systems share"
        )

    key = []
    for item_id in random.Random(seed).sample(shared_items, count):
        for system, rows_by_item in outputs.items():
            equations = rows_by_item[item_id]["equations"]
            text = rows_by_item[item_id]["text"]
            code = _code(equations, text)
            key.append({"code": code, "system": system, "item": item_id, "equations": equations, "text": text})
    return key


def _code(equations: str, text: str) -> str:
    """Return a code such as `r3fa92c1`. Systems that wrote the same text share it, and so a row of the sheet."""
    digest = hashlib.sha256(f"{equations}\n{text}".encode()).hexdigest()
    return "r" + digest[:_CODE_DIGITS]  # the letter keeps a spreadsheet from reading a number


def blank_sheet(key: Sequence[Row], seed: str) -> str:
    """Return a CSV file with a row to grade for each code, in an order that the seed decides."""
    distinct_rows = set()
    for entry in key:
        distinct_rows.add((entry["code"], as_text_cell(entry["equations"]), as_text_cell(entry["text"])))
    rows = sorted(distinct_rows)
    random.Random(seed).shuffle(rows)

    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["code", "equations", "problem", *RATING_SCALES])
    empty_grades = [""] * len(RATING_SCALES)
    for row in rows:
        writer.writerow([*row, *empty_grades])
    return _BYTE_ORDER_MARK + sheet.getvalue()
