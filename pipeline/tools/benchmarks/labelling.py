"""`label`: each problem's best match in the pool, embedding included."""

import random

import torch
from bert_score import BERTScorer

from pipeline.common.tables import PAIRS, POOL, SPLITS, Row
from pipeline.corpora.labelling import best_matches
from pipeline.corpora.settings import LabelSettings
from pipeline.evaluation.metrics.bertscore import PoolScorer, layer_of
from pipeline.tools.benchmarks.timing import median_seconds, ratio

PROBLEMS = 2000


def benchmark_labelling(device: torch.device, repeats: int) -> Row:
    splits = SPLITS.by_id("group")
    everything = {name: pair | splits[name] for name, pair in PAIRS.by_id("text").items()}
    pool = [everything.pop(member["id"]) for member in POOL.read()]
    problems = random.Random(0).sample(list(everything.values()), min(PROBLEMS, len(everything)))
    name = LabelSettings.model
    ours, theirs = PoolScorer(name, layer_of(name, None, "label.layer"), device), BERTScorer(name, device=str(device))
    labels: dict[str, list[str]] = {}

    def label_with_ours() -> None:
        labels["ours"] = [label["match"] for label in best_matches(problems, pool, ours)]

    def label_with_library() -> None:
        pairs = [(member["text"], problem["text"]) for problem in problems for member in pool]
        scores = theirs.score(*map(list, zip(*pairs, strict=True)))[2].view(len(problems), len(pool))
        twins = torch.tensor([[member["group"] == problem["group"] for member in pool] for problem in problems])
        labels["peer"] = [pool[best]["id"] for best in scores.masked_fill(twins, -torch.inf).argmax(1).tolist()]

    seconds = median_seconds({"ours": label_with_ours, "peer": label_with_library}, repeats)
    return {
        "ratio": ratio(seconds["peer"], seconds["ours"]),
        "seconds": seconds,
        "problems": len(problems),
        "pool": len(pool),
        "same_labels": sum(a == b for a, b in zip(labels["ours"], labels["peer"], strict=True)),
    }
