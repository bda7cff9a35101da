"""The program of the process that solves large systems. worker_process.py starts it and talks to it.

Requests and replies are pickles, on pipes that only this process and its parent hold. The worker ends when its input
closes, so it does not outlive the parent.
"""

import faulthandler
import pickle
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from .errors import EquationError
from .expressions import System
from .roots import solutions_of
from .worker_process import HAS_PROCESSOR_TIMER, announce

_SHORTEST_TIMER = 1e-6  # zero would turn the timer off
_LONGEST_TIMER = 1e4
_ORPHAN_SECONDS = 60  # by the wall clock, for each second of the limit


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to report
    announce()
    while True:
        try:
            system, seconds = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        with _dying_after(seconds):
            reply = _reply_to(system)
        sys.stdout.buffer.write(reply)
        sys.stdout.buffer.flush()


def _reply_to(system: System) -> bytes:
    try:
        return pickle.dumps(solutions_of(system))
    except EquationError as error:
        return pickle.dumps(error)


@contextmanager
def _dying_after(seconds: float) -> Iterator[None]:
    """Have this process ended, whatever it is doing, once the block has used this much processor time."""
    seconds = min(max(seconds, _SHORTEST_TIMER), _LONGEST_TIMER)
    if HAS_PROCESSOR_TIMER:
        # By default the timer's signal kills, but the parent may have passed on another setting.
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGPROF])
        signal.setitimer(signal.ITIMER_PROF, seconds)
        yield
        signal.setitimer(signal.ITIMER_PROF, 0)
    else:
        # The parent keeps the limit. This is for when the parent is killed meanwhile.
        faulthandler.dump_traceback_later(_ORPHAN_SECONDS * max(seconds, 1), exit=True)
        yield
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    main()
