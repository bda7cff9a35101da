"""How many true, swapped and shifted pages the crawler's checks reject, on Dolphin18K's dev questions."""

import json
import random
from collections import Counter
from pathlib import Path

from model.common.atomic import write_json
from pipeline.common.downloads import read_pinned
from pipeline.common.stage import run
from pipeline.corpora.diffs import load_diffs, replay
from pipeline.corpora.page_checks import failed_check

RESULTS = Path("results/page_checks.json")
_SEED = 0
_LONGEST_SHIFT = 20  # characters
_PADDING = "Please help with this"


def rejection_rates() -> dict[str, float]:
    """Return the number of pages, and the percentage rejected of each kind.

    Only questions with a page and equations count, and a changed page only if it gives the wrong text.
    """
    diffs = load_diffs(read_pinned("dolphin18k/dev_diff.pkl"))
    rows = []
    for row in json.loads(read_pinned("dolphin18k/dev_cleaned.json")):
        if row["original_text"] and row["equations"].strip():
            rows.append(row)

    rng = random.Random(_SEED)
    tried: Counter[str] = Counter()
    rejected: Counter[str] = Counter()
    for index, row in enumerate(rows):
        edits = diffs.get(row["id"], [])
        next_row = rows[(index + 1) % len(rows)]
        shift = rng.randint(1, _LONGEST_SHIFT)
        pages = {
            "true": row["original_text"],
            "swapped": next_row["original_text"],
            "shifted_left": row["original_text"][shift:],
            "shifted_right": _PADDING[:shift] + row["original_text"],
        }
        for kind, page in pages.items():
            if kind != "true" and replay(page, edits).strip() == row["text"].strip():
                continue
            tried[kind] += 1
            if failed_check(page, edits=edits, equations=row["equations"]) is not None:
                rejected[kind] += 1

    rates: dict[str, float] = {"pages": len(rows)}
    for kind, count in tried.items():
        rates[kind] = round(100 * rejected[kind] / count, 1)
    return rates


def main() -> None:
    rates = rejection_rates()
    write_json(RESULTS, rates)
    print(rates)


if __name__ == "__main__":
    run(main)
