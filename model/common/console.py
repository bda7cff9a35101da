"""Results go to standard output, and messages to standard error."""

import io
import sys


def say(message: str) -> None:
    """Print a message on standard error, at once."""
    print(message, file=sys.stderr, flush=True)


def print_any_character() -> None:
    """Make standard output print a character's escape, rather than fail, where the locale lacks the character."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
