"""A limit on processor time that works in any thread and on any platform."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from .errors import EquationError


class _OutOfTime(BaseException):
    """Not an `Exception`, which SymPy might catch and carry on."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Checked at function calls. The size limits keep the arithmetic between two calls short."""
    deadline = time.thread_time() + seconds
    next_check = time.monotonic() + seconds  # the wall clock is far cheaper to read

    def on_call(*_: object) -> None:
        nonlocal next_check
        if time.monotonic() > next_check:
            remaining = deadline - time.thread_time()
            if remaining <= 0:
                raise _OutOfTime
            next_check = time.monotonic() + remaining

    previous = sys.gettrace()
    sys.settrace(on_call)
    try:
        yield
    except _OutOfTime:
        raise EquationError("limit", f"solving took longer than the limit of {seconds:g} s") from None
    finally:
        sys.settrace(previous)
