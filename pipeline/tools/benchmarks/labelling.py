"""`label`: each problem's best match in the pool, embedding included, by our scorer and by the bert-score library."""

import random
from collections.abc import Sequence

import torch
from bert_score import BERTScorer

from pipeline.common.tables import PAIRS, POOL, SPLITS, Row
from pipeline.corpora.labelling import best_matches
from pipeline.corpora.settings import LabelSettings
from pipeline.evaluation.metrics.bertscore import PoolScorer, layer_of
from pipeline.tools.benchmarks.timing import count_equal, median_seconds, ratio

REPEATS = 3
PROBLEMS = 2000


def benchmark(device: torch.device) -> Row:
    problems, pool = _read_problems_and_pool()
    model = LabelSettings.model
    our_scorer = PoolScorer(name=model, layer=layer_of(model, layer=None, param="label.layer"), device=device)
    library_scorer = BERTScorer(model, device=str(device))
    labels: dict[str, list[str]] = {}

    def run_ours() -> None:
        matches = best_matches(problems, pool=pool, scorer=our_scorer)
        labels["ours"] = [match["match"] for match in matches]

    def run_library() -> None:
        labels["peer"] = _label_with_library(problems, pool=pool, scorer=library_scorer)

    seconds = median_seconds({"ours": run_ours, "peer": run_library}, repeats=REPEATS)
    return {
        "ratio": ratio(seconds["peer"], seconds["ours"]),
        "seconds": seconds,
        "problems": len(problems),
        "pool": len(pool),
        "same_labels": count_equal(labels["ours"], labels["peer"]),
    }


def _read_problems_and_pool() -> tuple[list[Row], list[Row]]:
    """Return a sample of the problems that are outside the pool, and the pool."""
    splits = SPLITS.by_id("group")
    problems_by_id = {}
    for problem_id, pair in PAIRS.by_id("text").items():
        problems_by_id[problem_id] = pair | splits[problem_id]

    pool = []
    for member in POOL.read():
        pool.append(problems_by_id.pop(member["id"]))
    outside_pool = list(problems_by_id.values())
    return random.Random(0).sample(outside_pool, min(PROBLEMS, len(outside_pool))), pool


def _label_with_library(problems: Sequence[Row], pool: Sequence[Row], scorer: BERTScorer) -> list[str]:
    """Return the id of each problem's best match that is not its twin. The library takes every pair of texts."""
    member_texts = []
    problem_texts = []
    are_twins = []
    for problem in problems:
        for member in pool:
            member_texts.append(member["text"])
            problem_texts.append(problem["text"])
            are_twins.append(member["group"] == problem["group"])

    _, _, f1 = scorer.score(member_texts, problem_texts)
    scores = f1.masked_fill(torch.tensor(are_twins), -torch.inf).view(len(problems), len(pool))
    return [pool[best]["id"] for best in scores.argmax(dim=1).tolist()]
