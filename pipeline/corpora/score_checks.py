"""How many true, swapped and shifted pages the crawler's checks reject, on Dolphin18K's dev questions."""

import json
import random
from collections import Counter
from pathlib import Path

from model.common.atomic import write_json
from pipeline.common.stage import run
from pipeline.corpora.diffs import load_diffs, replay
from pipeline.corpora.downloads import read_pinned
from pipeline.corpora.page_checks import failed_check

RESULTS = Path("results/page_checks.json")


def rejection_rates() -> dict[str, float]:
    """In percent, over the questions that have equations. A shift that leaves the text right is not counted."""
    diffs = load_diffs(read_pinned("dolphin18k/dev_diff.pkl"))
    rows = json.loads(read_pinned("dolphin18k/dev_cleaned.json"))
    rows = [row for row in rows if row["original_text"] and row["equations"].strip()]
    rng = random.Random(0)
    tried: Counter[str] = Counter()
    rejected: Counter[str] = Counter()
    for row, other in zip(rows, [*rows[1:], rows[0]], strict=True):
        page, edits, shift = row["original_text"], diffs.get(row["id"], []), rng.randint(1, 20)
        pages = {"true": page, "swapped": other["original_text"], "shifted_left": page[shift:]}
        pages["shifted_right"] = "Please help with this"[:shift] + page
        for kind, changed in pages.items():
            if kind == "true" or replay(changed, edits).strip() != row["text"].strip():
                tried[kind] += 1
                rejected[kind] += failed_check(changed, edits, row["equations"]) is not None
    return {"pages": len(rows), **{kind: round(100 * rejected[kind] / count, 1) for kind, count in tried.items()}}


def main() -> None:
    write_json(RESULTS, rates := rejection_rates())
    print(rates)


if __name__ == "__main__":
    run(main)
