"""Work in fixed shares, so that the number of cores changes no result."""

import multiprocessing
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from pipeline.common.processes import exit_with_parent

Share = TypeVar("Share")
Result = TypeVar("Result")
SHARES = 2


def in_parallel(work: Callable[[Share], Result], shares: Iterable[Share]) -> list[Result]:
    workers = min(os.cpu_count() or 1, SHARES)
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), exit_with_parent) as pool:
        return list(pool.map(work, shares))
