"""Timing contenders side by side."""

import time
from collections.abc import Callable, Mapping
from statistics import median

import torch

from model.common.console import say


def median_seconds(contenders: Mapping[str, Callable[[], object]], repeats: int) -> dict[str, float]:
    """The contenders take turns, so that a slow spell of the machine falls on all of them."""
    seconds: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(repeats):
        for name, work in contenders.items():
            started = time.perf_counter()
            work()
            if torch.cuda.is_available():
                torch.cuda.synchronize()
            seconds[name].append(time.perf_counter() - started)
    for name, times in seconds.items():
        say(f"  {name}: {', '.join(f'{each:.2f}' for each in times)} s")
    return {name: round(median(times), 3) for name, times in seconds.items()}


def ratio(slower: float, faster: float) -> float:
    return round(slower / faster, 2)
