"""A limit on processor time that works in any thread and on any platform."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from .errors import EquationError


class _OutOfTime(BaseException):
    """This is not an `Exception`, because SymPy might catch one and carry on."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise `EquationError` once the block has used this much of its thread's processor time.

    A trace function looks at the clock on every function call. The size limits keep the arithmetic between two
    calls short.
    """
    deadline = time.thread_time() + seconds
    next_check = time.monotonic() + seconds  # the wall clock is far cheaper to read

    def check_clock(*_: object) -> None:
        nonlocal next_check
        if time.monotonic() <= next_check:
            return
        remaining = deadline - time.thread_time()
        if remaining <= 0:
            raise _OutOfTime
        next_check = time.monotonic() + remaining

    previous_trace = sys.gettrace()
    sys.settrace(check_clock)
    try:
        yield
    except _OutOfTime:
        raise EquationError("limit", f"solving took longer than the limit of {seconds:g} s") from None
    finally:
        sys.settrace(previous_trace)
