"""Results go to standard output, and messages to standard error."""

import io
import sys


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def print_any_character() -> None:
    """Where the locale lacks a character, print its escape rather than fail."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
