"""Work that is divided into a fixed number of shares, so that the number of cores changes no result."""

import os
from collections.abc import Callable, Iterable
from typing import TypeVar

from pipeline.common.processes import worker_pool

Share = TypeVar("Share")
Result = TypeVar("Result")
SHARES = 2


def in_parallel(work: Callable[[Share], Result], shares: Iterable[Share]) -> list[Result]:
    """Call `work` on each share in a worker process, and return the results in the shares' order."""
    cores = os.cpu_count() or 1
    with worker_pool(min(cores, SHARES)) as pool:
        return list(pool.map(work, shares))
