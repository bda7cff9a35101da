"""Solving in another process, which can be ended in the middle of any operation. worker.py is its program.

One worker serves all threads in turn. It starts when it is first needed, and again after it has run out of time.
`multiprocessing` would not do: it runs the user's script again, and its own workers may not use it.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import EquationError, out_of_time
from .expressions import System
from .values import Solution

HAS_PROCESSOR_TIMER = hasattr(signal, "setitimer")  # Windows has none, so there the parent watches the worker

_GREETING = b"solving in process "
_SECONDS_BETWEEN_CHECKS = 0.02
_PACKAGE_PARENT = str(Path(__file__).absolute().parents[2])


def solve_in_worker(system: System, seconds: float) -> list[Solution]:
    """Return the system's solutions, or raise `EquationError`. Only the worker's processor time counts as `seconds`."""
    return _shared.solve(system, seconds)


def announce() -> None:
    """Tell the parent that this worker is ready, and its id: on Windows, the parent may know only a launcher's."""
    sys.stdout.flush()
    sys.stdout.buffer.write(b"%s%d\n" % (_GREETING, os.getpid()))
    sys.stdout.buffer.flush()


class _Worker:
    """One running process."""

    def __init__(self) -> None:
        # The worker imports from where this process does, and never from the current folder.
        folders = [os.path.abspath(folder or _PACKAGE_PARENT) for folder in sys.path]
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=_PACKAGE_PARENT,
            env={**os.environ, "PYTHONPATH": os.pathsep.join([*folders, _PACKAGE_PARENT])},
        )
        assert self.process.stdin is not None
        assert self.process.stdout is not None
        self.requests = self.process.stdin
        self.replies = self.process.stdout
        self.id: int | None = None
        self.was_stopped_by_watch = False

    def ask(self, system: System, seconds: float) -> list[Solution] | EquationError:
        if self.id is None:
            self.id = self._read_greeting()
        with self._watched(self.id, seconds):
            self.requests.write(pickle.dumps((system, seconds)))
            self.requests.flush()
            reply: list[Solution] | EquationError = pickle.load(self.replies)
        return reply

    def _read_greeting(self) -> int:
        for line in self.replies:  # Python's start-up files may print first
            if _GREETING in line:
                return int(line.partition(_GREETING)[2])
        raise EOFError

    @contextmanager
    def _watched(self, process_id: int, seconds: float) -> Iterator[None]:
        """Kill the worker once it has used this much processor time, unless it has a timer of its own for that."""
        if HAS_PROCESSOR_TIMER:
            yield
            return
        import psutil

        is_done = threading.Event()

        def watch() -> None:
            with suppress(psutil.Error):  # it has ended already
                process = psutil.Process(process_id)
                deadline = sum(process.cpu_times()[:2]) + seconds  # user and system time
                while not is_done.wait(_SECONDS_BETWEEN_CHECKS):
                    if sum(process.cpu_times()[:2]) > deadline:
                        self.was_stopped_by_watch = True
                        process.kill()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            is_done.set()
            watcher.join()

    def ran_out_of_time(self) -> bool:
        """Tell whether the limit is what ended this worker."""
        if HAS_PROCESSOR_TIMER:
            return self.process.wait() == -signal.SIGPROF
        return self.was_stopped_by_watch

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        with suppress(OSError):  # a request may be left unsent
            self.requests.close()
        self.replies.close()


class _SharedWorker:
    """Lends a running worker to one thread at a time."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._worker: _Worker | None = None

    def solve(self, system: System, seconds: float) -> list[Solution]:
        with self._lock:
            worker = self._running_worker()
            try:
                reply = worker.ask(system, seconds)
            except (EOFError, OSError, pickle.UnpicklingError):
                worker.stop()
                if worker.ran_out_of_time():
                    raise out_of_time(seconds) from None
                raise _no_worker("ended early") from None
            except BaseException:  # such as Ctrl-C: the reply must not be taken for that of the next request
                worker.stop()
                raise
        if isinstance(reply, EquationError):
            raise reply
        return reply

    def _running_worker(self) -> _Worker:
        if self._worker is None or self._worker.process.poll() is not None:
            self.stop()
            try:
                self._worker = _Worker()
            except OSError as error:
                raise _no_worker(f"could not start: {error.strerror}") from None
        return self._worker

    def stop(self) -> None:
        if self._worker is not None:
            self._worker.stop()
            self._worker = None

    def disown(self) -> None:
        """Leave the worker to the process that this one was forked from."""
        self._lock = threading.Lock()
        self._worker = None


def _no_worker(reason: str) -> EquationError:
    return EquationError("limit", f"equations this large are solved in a second process, which {reason}")


_shared = _SharedWorker()
atexit.register(_shared.stop)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_shared.disown)
