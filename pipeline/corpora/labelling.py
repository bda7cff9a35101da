"""The instance pool, and each problem's best match in it: the matcher's labels."""

import random
from collections.abc import Iterator, Sequence
from typing import Protocol

import torch
from tqdm import tqdm

from model.common.errors import UserError
from pipeline.common.tables import Row
from pipeline.corpora.settings import LabelSettings

_NOT_IN_POOL = -1  # the number of a group that no instance belongs to


class Scorer(Protocol):
    """A measure of how alike two texts are, such as BERTScore."""

    @property
    def device(self) -> torch.device: ...

    def scores(self, texts: Sequence[str], pool: Sequence[str], /) -> Iterator[tuple[list[int], torch.Tensor]]:
        """Yield batches until every text is scored: the indices of B texts, and their scores, (B, pool)."""
        ...


def sample_pool(problems: Sequence[Row], settings: LabelSettings) -> list[Row]:
    """Draw the instances that the matcher will choose from, out of the training split."""
    training = [problem for problem in problems if problem["split"] == "train"]
    if len(training) < settings.pool_size:
        raise UserError(
            f"label.pool_size is {settings.pool_size}, but the training split has only {len(training)} pairs. "
            f"Set label.pool_size to {len(training)} or less, or add pairs."
        )
    pool = random.Random(settings.seed).sample(training, settings.pool_size)
    if len(_number_groups(pool)) < 2:
        raise UserError("the whole pool tells one story. Raise label.pool_size, or add different stories.")
    return pool


def best_matches(problems: Sequence[Row], pool: Sequence[Row], scorer: Scorer) -> list[Row]:
    """Return a row of the labels table for each problem, naming the instance that is most like it.

    A problem is never matched within its own group, with itself or a twin: that would teach the decoder to copy.
    """
    group_numbers = _number_groups(pool)

    def groups_of(rows: Sequence[Row]) -> torch.Tensor:
        numbers = [group_numbers.get(row["group"], _NOT_IN_POOL) for row in rows]
        return torch.tensor(numbers, device=scorer.device)

    problem_groups = groups_of(problems)  # (problems,)
    pool_groups = groups_of(pool)  # (pool,)
    labels: list[Row] = [{"id": problem["id"]} for problem in problems]
    with tqdm(desc="label", total=len(problems), disable=None) as progress:
        for indices, scores in scorer.scores(_texts_of(problems), _texts_of(pool)):
            is_same_group = problem_groups[indices].unsqueeze(1) == pool_groups  # (B, pool)
            best = scores.masked_fill(is_same_group, -torch.inf).max(dim=1)
            for index, score, pool_index in zip(indices, best.values.tolist(), best.indices.tolist(), strict=True):
                labels[index]["match"] = pool[pool_index]["id"]
                labels[index]["bertscore"] = score
            progress.update(len(indices))
    return labels


def _number_groups(pool: Sequence[Row]) -> dict[str, int]:
    numbers: dict[str, int] = {}
    for instance in pool:
        if instance["group"] not in numbers:
            numbers[instance["group"]] = len(numbers)
    return numbers


def _texts_of(rows: Sequence[Row]) -> list[str]:
    return [row["text"] for row in rows]
