"""Results go to standard output, and messages to standard error."""

import io
import os
import sys
from contextlib import suppress


def say(message: str) -> None:
    """Print a message on standard error, at once. If that is closed or full, the work goes on without it."""
    if sys.stderr is None:
        return  # `print` would mix the message into the results
    with suppress(OSError):
        print(message, file=sys.stderr, flush=True)


def discard_unwritable_output() -> None:
    """Drop what a closed pipe or a full disk left in the standard streams, or Python reports it again at exit."""
    for stream in (sys.stdout, sys.stderr):
        try:
            if stream is not None:
                stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def print_any_character() -> None:
    """Make standard output print a character's escape, rather than fail, where the locale lacks the character."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
