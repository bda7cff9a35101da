"""Dolphin18K (Huang et al. 2016). Its release has no problem text, so the text is recovered from elsewhere."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from pipeline.common.downloads import read_pinned
from pipeline.corpora.diffs import Edit, inserts_are_in_place, load_diffs, whole_text
from pipeline.corpora.records import Record

_EQUATION_LINE = re.compile(r"equ:(.*)")  # equ: x + 3 = y


class _CleanedText(NamedTuple):
    text: str
    origin: str


def read_dolphin(full_eval: bool = False) -> tuple[list[Record], dict[str, list[Edit]]]:
    """Return every record of the release, with text where the public files hold it, and the diffs by id."""
    cleaned_texts = _read_cleaned_texts("dev_cleaned")
    if full_eval:
        cleaned_texts = _read_cleaned_texts("eval_cleaned") | cleaned_texts

    records: list[Record] = []
    diffs: dict[str, list[Edit]] = {}
    for part in ("dev", "eval"):
        diffs.update(load_diffs(read_pinned(f"dolphin18k/{part}_diff.pkl")))
        for record in _read_release(part):
            cleaned = cleaned_texts.get(record.id)
            typed_text = whole_text(diffs.get(record.id, []))
            if cleaned is not None and cleaned.text:
                record.text = cleaned.text
                record.text_origin = cleaned.origin
            elif typed_text:
                record.text = typed_text
                record.text_origin = "diff"
            records.append(record)

    third_party_rows = _read_json("partial_a") + _read_json("partial_b")
    _attach_third_party_texts(records, diffs=diffs, rows=third_party_rows)
    return records, diffs


def _read_release(part: str) -> list[Record]:
    """Return the records of the dev or the eval part as they were released, without text."""
    manual_listing = read_pinned(f"dolphin18k/{part}_manual.txt").decode("utf-8-sig")
    manual_ids = set(manual_listing.lower().split())
    records = []
    for row in _read_json(f"{part}_urls"):
        record = Record(
            id=row["id"],
            source="dolphin18k",
            equations=row["equations"],
            answer=row["ans"],
            annotation="manual" if row["id"].lower() in manual_ids else "automatic",
        )
        records.append(record)
    return records


def _read_cleaned_texts(name: str) -> dict[str, _CleanedText]:
    texts = {}
    for row in _read_json(name):
        texts[row["id"]] = _CleanedText(text=row["text"], origin=name)
    return texts


def _attach_third_party_texts(
    records: Sequence[Record],
    diffs: Mapping[str, list[Edit]],
    rows: Iterable[Mapping[str, Any]],
) -> None:
    """Give records that lack a text one from a third party's rows, where the match is the only one both ways.

    The rows have no ids. A row fits a record that has the same equations, and whose inserts stand in the row's text.
    Some texts that fit are still damaged, so they serve for training only.
    """
    texts_by_equations = _texts_by_equations(rows)
    claimants_by_text: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        equations = _equations_key(_EQUATION_LINE.findall(record.equations))
        if record.text or not equations:
            continue
        edits = diffs.get(record.id, [])
        fitting_texts = []
        for text in texts_by_equations.get(equations, []):
            if "\r" not in text and inserts_are_in_place(text, edits):
                fitting_texts.append(text)
        if len(fitting_texts) == 1:
            claimants_by_text[fitting_texts[0]].append(record)
        elif fitting_texts:
            record.defect = "several third-party texts fit"

    for text, claimants in claimants_by_text.items():
        for record in claimants:
            if len(claimants) > 1:
                record.defect = "its third-party text fits several records"
            else:
                record.text = text
                record.text_origin = "third_party"
                record.training_only = True


def _texts_by_equations(rows: Iterable[Mapping[str, Any]]) -> dict[str, list[str]]:
    """Return the different texts that the rows hold for each system of equations."""
    texts_by_equations: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        texts = texts_by_equations[_equations_key(row["equations"])]
        if row["question"] not in texts:
            texts.append(row["question"])
    return texts_by_equations


def _equations_key(equations: Iterable[str]) -> str:
    """Return the equations as one string, without spaces or capitals."""
    joined = ";".join(equations)
    return "".join(joined.split()).lower()


def _read_json(name: str) -> Any:
    return json.loads(read_pinned(f"dolphin18k/{name}.json"))
