"""Worker processes that do not outlive a killed stage."""

import multiprocessing
import os
import signal
import threading
import time
from concurrent.futures import ProcessPoolExecutor

_SECONDS_BETWEEN_CHECKS = 0.5


def worker_pool(workers: int) -> ProcessPoolExecutor:
    """Return a pool of freshly started processes, which end when this one does."""
    return ProcessPoolExecutor(
        max_workers=workers,
        mp_context=multiprocessing.get_context("spawn"),
        initializer=exit_with_parent,
    )


def exit_with_parent() -> None:
    """Make the calling process end when its parent does. Ctrl-C is left to the parent, which reports it once."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(_SECONDS_BETWEEN_CHECKS)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
