"""Dolphin18K (Huang et al. 2016). Its release has no problem text, so the text is recovered from elsewhere."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pipeline.corpora.diffs import Edit, inserts_stand, load_diffs, whole_text
from pipeline.corpora.downloads import read_pinned
from pipeline.corpora.records import Record


def read_dolphin(full_eval: bool = False) -> tuple[list[Record], dict[str, list[Edit]]]:
    """Every record of the release, with text where the files hold it, and the diffs by id."""
    cleaned = {row["id"]: (row["text"], "dev_cleaned") for row in _json("dev_cleaned")}
    if full_eval:
        cleaned = {row["id"]: (row["text"], "eval_cleaned") for row in _json("eval_cleaned")} | cleaned
    records: list[Record] = []
    diffs: dict[str, list[Edit]] = {}
    for part in ("dev", "eval"):
        diffs |= load_diffs(read_pinned(f"dolphin18k/{part}_diff.pkl"))
        manual = set(read_pinned(f"dolphin18k/{part}_manual.txt").decode("utf-8-sig").lower().split())
        for row in _json(f"{part}_urls"):
            record = Record(row["id"], "dolphin18k", row["equations"], answer=row["ans"])
            record.annotation = "manual" if record.id.lower() in manual else "automatic"
            if cleaned.get(record.id, ("",))[0]:
                record.text, record.text_origin = cleaned[record.id]
            elif text := whole_text(diffs.get(record.id, [])):
                record.text, record.text_origin = text, "diff"
            records.append(record)
    attach_third_party_texts(records, diffs, [*_json("partial_a"), *_json("partial_b")])
    return records, diffs


def attach_third_party_texts(
    records: Sequence[Record], diffs: Mapping[str, list[Edit]], rows: Iterable[Mapping[str, Any]]
) -> None:
    """These rows have no ids. One belongs to a record with the same equations whose inserts stand in its text."""
    questions: dict[str, dict[str, None]] = defaultdict(dict)
    for row in rows:
        questions[_key(row["equations"])][row["question"]] = None
    claims: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        key = _key(re.findall(r"equ:(.*)", record.equations))
        if record.text or not key:
            continue
        edits = diffs.get(record.id, [])
        fitting = [text for text in questions.get(key, ()) if "\r" not in text and inserts_stand(text, edits)]
        if len(fitting) == 1:
            claims[fitting[0]].append(record)
        elif fitting:
            record.defect = "several third-party texts fit"
    for text, claimants in claims.items():
        for record in claimants:
            if len(claimants) > 1:
                record.defect = "its third-party text fits several records"
            else:
                record.text, record.text_origin, record.training_only = text, "third_party", True


def _key(equations: Iterable[str]) -> str:
    return ";".join("".join(equation.split()).lower() for equation in equations)


def _json(name: str) -> Any:
    return json.loads(read_pinned(f"dolphin18k/{name}.json"))
