"""Choosing the equations that stories are composed for: first their shapes, then their numbers."""

import math
import random
from collections import Counter
from collections.abc import Sequence

from model.algebra import parse
from model.stories.task import Task
from pipeline.synthesis.equations import classroom_shape, draw_task

_TASKS_PER_GRAMMAR_DRAW = 3
_FLATTENING = 0.55  # an exponent on counts: common shapes get more tasks, but far fewer than their share
_MAX_UNKNOWNS = 4
_MAX_SYMBOLS = 50
_FAILURES_BEFORE_GIVING_UP = 2


def shape_quotas(corpus_shapes: Sequence[str], total: int) -> dict[str, int]:
    """Return how many of about `total` tasks each shape gets, the most common shape first.

    The shapes are those of the training split, and more that are drawn from the grammar of classroom equations.
    """
    rng = random.Random("shapes")
    counts = Counter(corpus_shapes)
    for _ in range(total // _TASKS_PER_GRAMMAR_DRAW):
        counts[classroom_shape(rng)] += 1

    weights = {}
    for shape, count in counts.most_common():
        if _is_small(shape):
            weights[shape] = count**_FLATTENING
    scale = total / sum(weights.values())
    return {shape: math.ceil(weight * scale) for shape, weight in weights.items()}


def _is_small(shape: str) -> bool:
    system = parse(shape.replace("#", "7"))  # any number would do
    return len(system.unknowns) <= _MAX_UNKNOWNS and len(list(system.symbols())) <= _MAX_SYMBOLS


def draw_tasks(quotas: Sequence[tuple[str, int]]) -> list[Task]:
    """Draw about as many tasks of each shape as its quota says. A shape whose first draws all fail gets none."""
    tasks = []
    for shape, quota in quotas:
        tasks.extend(_draw_tasks_of_shape(shape, attempts=quota + 1))
    return tasks


def _draw_tasks_of_shape(shape: str, attempts: int) -> list[Task]:
    rng = random.Random(shape)
    tasks: list[Task] = []
    for attempt in range(attempts):
        if attempt >= _FAILURES_BEFORE_GIVING_UP and not tasks:
            break
        task = draw_task(shape, rng)
        if task is not None and task.shape == shape:
            tasks.append(task)
    return tasks
