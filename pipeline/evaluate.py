"""Stage `evaluate`: score the chosen candidates against the references."""

from collections import defaultdict
from statistics import median

from model.atomic import write_json
from model.console import say
from pipeline.metrics.scoring import EvaluateSettings, score
from pipeline.stage import read_params, run
from pipeline.tables import CANDIDATES, METRICS, PAIRS, SCORES


def main() -> None:
    settings = read_params("evaluate", EvaluateSettings)
    pairs, candidates = PAIRS.by_id("text", "annotation"), CANDIDATES.read()
    chosen = [candidate for candidate in candidates if candidate["chosen"]]
    figures, items = score([row["text"] for row in chosen], [pairs[row["id"]]["text"] for row in chosen], settings)
    texts = defaultdict(set)
    for candidate in candidates:
        texts[candidate["id"]].add(candidate["text"])
    for row, item in zip(chosen, items, strict=True):
        item |= {"id": row["id"], "distinct_candidates": len(texts[row["id"]])}
    figures |= {
        "median_distinct_candidates": median(item["distinct_candidates"] for item in items),
        "synthetic": any(pairs[row["id"]]["annotation"] == "synthetic" for row in chosen),
        "signature": settings.signature(),
    }
    SCORES.write(items)
    write_json(METRICS, figures)
    say(f"BLEU {figures['bleu']} on {figures['n']:,} {'synthetic ' * figures['synthetic']}test items; see {METRICS}")


if __name__ == "__main__":
    run(main)
