"""The instance pool, and each problem's best match in it: the matcher's labels."""

import random
from collections.abc import Sequence

import torch
from tqdm import tqdm

from model.common.errors import UserError
from pipeline.common.tables import Row
from pipeline.corpora.settings import LabelSettings
from pipeline.evaluation.metrics.bertscore import PoolScorer


def sample_pool(problems: Sequence[Row], settings: LabelSettings) -> list[Row]:
    training = [problem for problem in problems if problem["split"] == "train"]
    if len(training) < settings.pool_size:
        raise UserError(
            f"label.pool_size is {settings.pool_size}, but the training split has only {len(training)} pairs. "
            f"Set label.pool_size to {len(training)} or less, or add pairs."
        )
    pool = random.Random(settings.seed).sample(training, settings.pool_size)
    if len({problem["group"] for problem in pool}) < 2:
        raise UserError("the whole pool tells one story. Raise label.pool_size, or add different stories.")
    return pool


def best_matches(problems: Sequence[Row], pool: Sequence[Row], scorer: PoolScorer) -> list[Row]:
    """A problem is never matched with itself or a twin, which would teach the decoder to copy."""
    numbers = {group: number for number, group in enumerate(dict.fromkeys(member["group"] for member in pool))}
    pool_groups = torch.tensor([numbers[member["group"]] for member in pool], device=scorer.device)
    labels: list[Row] = [{"id": problem["id"]} for problem in problems]
    with tqdm(desc="label", total=len(problems), disable=None) as progress:
        for places, scores in scorer.scores([p["text"] for p in problems], [member["text"] for member in pool]):
            groups = torch.tensor([numbers.get(problems[at]["group"], -1) for at in places], device=scorer.device)
            best = scores.masked_fill(groups[:, None] == pool_groups, -torch.inf).max(1)
            for place, score, member in zip(places, best.values.tolist(), best.indices.tolist(), strict=True):
                labels[place] |= {"match": pool[member]["id"], "bertscore": score}
            progress.update(len(places))
    return labels
