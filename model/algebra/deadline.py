"""A limit on the processor time of work in this process, in any thread and on any platform."""

import inspect
import sys
import threading
import time
import weakref
from collections.abc import Callable
from types import FrameType
from typing import TypeVar

from .errors import out_of_time

Result = TypeVar("Result")


class _OutOfTime(BaseException):
    """This is not an `Exception`, because SymPy might catch one and carry on."""


def call_within(seconds: float, work: Callable[[], Result]) -> Result:
    """Return what `work` returns, or raise `EquationError` once it has used this much of its thread's processor time.

    A trace function looks at the clock on every function call. It can't interrupt one operation on a huge integer, or
    a loop without calls, so this suits only the systems that sizes.py finds small.
    """
    deadline = time.thread_time() + seconds
    next_check = time.monotonic() + seconds  # the wall clock is far cheaper to read
    thread = threading.get_ident()
    raised: list[weakref.ref[_OutOfTime]] = []

    def check_clock(frame: FrameType, _event: str, _argument: object) -> None:
        nonlocal next_check
        if time.monotonic() <= next_check:
            return
        remaining = deadline - time.thread_time()
        if remaining > 0:
            next_check = time.monotonic() + remaining
        elif not frame.f_code.co_flags & inspect.CO_GENERATOR:  # one that is being discarded would print the error
            raise watched_error()

    def watched_error() -> _OutOfTime:
        # Python removes a trace function that raises. If the work swallows the error, dropping it restores the trace.
        error = _OutOfTime()
        raised.append(weakref.ref(error, trace_again))
        return error

    def trace_again(_dropped: object) -> None:
        if threading.get_ident() == thread:
            sys.settrace(check_clock)

    previous_trace = sys.gettrace()
    try:
        sys.settrace(check_clock)
        return work()
    except _OutOfTime:
        raise out_of_time(seconds) from None
    finally:
        raised.clear()
        sys.settrace(previous_trace)
