"""Writes that leave either the whole result or nothing."""

import glob
import json
import os
import shutil
import signal
import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import UserError

_PRIVATE_MODE = 0o600
_ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a scratch path for a file or folder, which replaces `target` when the block succeeds.

    An existing file keeps its mode, and a symbolic link keeps pointing at the result.
    """
    _refuse_special_file(target)
    target = Path(os.path.realpath(target))
    target.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(target)
    scratch = target.with_name(f".{target.name}.{os.getpid()}.partial")
    _remove(scratch)
    with _removed_in_the_end(scratch):
        if target.is_file():
            scratch.touch(mode=_PRIVATE_MODE)  # the old file may be private
        yield scratch
        if scratch.is_dir():
            _remove(target)
        else:
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
            if target.is_file():
                shutil.copymode(target, scratch)
        _replace(target, scratch)


def write_text(target: Path, text: str) -> None:
    with atomic_path(target) as scratch:
        scratch.write_bytes(text.encode())


def write_json(target: Path, value: object) -> None:
    write_text(target, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def _replace(target: Path, scratch: Path) -> None:
    """Rename the scratch path to the target. Windows refuses, without saying why, if that is open or read-only."""
    try:
        scratch.replace(target)
    except PermissionError as error:
        if not scratch.is_file():
            raise
        scratch.chmod(_PRIVATE_MODE)  # nor would Windows delete a read-only copy
        reason = "it may be open in another program, or read-only"
        raise PermissionError(error.errno, reason, str(target)) from None


def _refuse_special_file(target: Path) -> None:
    """Raise if the target is a pipe, a device or a loop of links, which a rename would destroy."""
    with suppress(FileNotFoundError):
        mode = target.stat().st_mode
        if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):
            raise UserError(f"{target} is a pipe or a device, not a file")


def _remove_abandoned(target: Path) -> None:
    """Remove the target's scratch paths whose processes were killed before they could."""
    if os.name != "posix":
        return  # on Windows, os.kill can't merely ask whether a process exists
    prefix = f".{target.name}."
    for path in target.parent.glob(f"{glob.escape(prefix)}*.partial"):
        process_id = path.name.removeprefix(prefix).removesuffix(".partial")
        with suppress(OSError, OverflowError):  # it is not ours to remove
            if process_id.isdecimal() and _has_ended(int(process_id)):
                _remove(path)


def _has_ended(process_id: int) -> bool:
    try:
        os.kill(process_id, 0)
    except ProcessLookupError:
        return True
    return False


@contextmanager
def _removed_in_the_end(scratch: Path) -> Iterator[None]:
    """Remove the path after the block, also when a signal ends the process, which would skip a `finally`."""
    owner = os.getpid()

    def remove_and_end(number: int, _frame: object) -> None:
        if os.getpid() == owner:  # a forked child inherits this handler
            _remove(scratch)
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    handled = []
    if threading.current_thread() is threading.main_thread():  # no other may set a handler
        handled = [number for number in _ENDING_SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
    try:
        for number in handled:
            signal.signal(number, remove_and_end)
        yield
    finally:
        _remove(scratch)
        for number in handled:
            signal.signal(number, signal.SIG_DFL)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
