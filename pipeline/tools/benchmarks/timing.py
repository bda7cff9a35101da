"""Timing contenders side by side."""

import time
from collections.abc import Callable, Mapping
from statistics import median

import torch

from model.common.console import say


def median_seconds(contenders: Mapping[str, Callable[[], object]], repeats: int) -> dict[str, float]:
    """Return each contender's median time. They take turns, so that a slow spell of the machine falls on all."""
    times_by_name: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(repeats):
        for name, work in contenders.items():
            times_by_name[name].append(_seconds_for(work))

    medians = {}
    for name, times in times_by_name.items():
        listing = ", ".join(f"{seconds:.2f}" for seconds in times)
        say(f"  {name}: {listing} s")
        medians[name] = round(median(times), 3)
    return medians


def ratio(slower: float, faster: float) -> float:
    return round(slower / faster, 2)


def count_equal(ours: list[str], theirs: list[str]) -> int:
    """Count the items on which two contenders agree, which shows that they did the same work."""
    return sum(our_result == their_result for our_result, their_result in zip(ours, theirs, strict=True))


def _seconds_for(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter() - started
