"""`label`: each problem's best match in the pool, embedding included, by our scorer and by the bert-score library."""

import os
import random
from collections.abc import Sequence
from tempfile import TemporaryDirectory
from unittest.mock import patch

import torch
from bert_score import BERTScorer

from pipeline.common.tables import Row
from pipeline.corpora.labelling import best_matches, sample_pool
from pipeline.corpora.settings import LabelSettings
from pipeline.evaluation.metrics.bertscore import PoolScorer, layer_of
from pipeline.tools.benchmarks.corpus import problems_with_splits
from pipeline.tools.benchmarks.timing import count_equal, median_seconds, ratio

PROBLEMS = 1000


def benchmark(device: torch.device) -> Row:
    problems, pool = _read_problems_and_pool()
    model = LabelSettings.model
    our_scorer = PoolScorer(name=model, layer=layer_of(model, layer=None, param="label.layer"), device=device)
    library_scorer = BERTScorer(model, device=str(device))
    labels: dict[str, list[str]] = {}

    def run_ours() -> None:
        matches = best_matches(problems, pool=pool, scorer=our_scorer)
        labels["ours"] = [match["match"] for match in matches]

    def rerun_with_another_pool() -> None:
        best_matches(pool + problems[len(pool) :], pool=problems[: len(pool)], scorer=our_scorer)

    def run_library() -> None:
        labels["peer"] = _label_with_library(problems, pool=pool, scorer=library_scorer)

    with TemporaryDirectory() as empty_cache, patch.dict(os.environ, DISK_MWP_CACHE=empty_cache):
        seconds = median_seconds({"ours": run_ours, "rerun": rerun_with_another_pool, "peer": run_library}, repeats=1)
    return {
        "ratio": ratio(seconds["peer"], seconds["ours"]),
        "seconds": seconds,
        "problems": len(problems),
        "pool": len(pool),
        "same_labels": count_equal(labels["ours"], labels["peer"]),
    }


def _read_problems_and_pool() -> tuple[list[Row], list[Row]]:
    """Return a sample of the problems that are outside the pool, and the pool."""
    problems = problems_with_splits()
    pool = sample_pool(problems, LabelSettings())
    pool_ids = {member["id"] for member in pool}
    outside_pool = [problem for problem in problems if problem["id"] not in pool_ids]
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
