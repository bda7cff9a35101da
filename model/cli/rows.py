"""Working through the input row by row: progress, failures and the output file."""

import argparse
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeVar

from ..algebra import EquationError
from ..common.atomic import atomic_path
from ..common.console import say
from ..common.errors import UserError
from ..inputs import Row, read_rows

Result = TypeVar("Result")
_SECONDS_BETWEEN_REPORTS = 5


class Batch:
    def __init__(self, arguments: argparse.Namespace) -> None:
        checks = arguments.command == "check"
        self.is_file, self.failures = arguments.input is not None, 0
        self.rows: Sequence[Row] = (
            read_rows(arguments.input, need_text=checks, notify=say)
            if self.is_file
            else [Row(1, arguments.equations, arguments.text if checks else None)]
        )

    def results(self, work: Callable[[Row], Result]) -> Iterator[tuple[Row, Result | UserError]]:
        """A row that fails is reported, and the others go on."""
        started = reported = time.monotonic()
        for done, row in enumerate(self.rows, 1):
            result: Result | UserError
            try:
                if row.error:
                    raise UserError(row.error)
                result = work(row)
            except UserError as error:
                result, self.failures = error, self.failures + 1
                say(f"{f'row {row.number}' if self.is_file else 'error'}: {error}{_pointer(row.equations, error)}")
            yield row, result
            if (now := time.monotonic()) > reported + _SECONDS_BETWEEN_REPORTS and done < len(self.rows):
                left, reported = (now - started) / done * (len(self.rows) - done), now
                wait = f"{left / 60:.0f} min" if left > 90 else f"{left:.0f} s"
                say(f"{done:,} of {len(self.rows):,} rows; about {wait} left")


def _pointer(typed: str, error: UserError) -> str:
    """The input around an error, with a caret under the place."""
    if not isinstance(error, EquationError) or error.position is None:
        return ""
    start = max(0, error.position - 60)
    shown = "".join(char if char.isprintable() else " " for char in typed[start : error.position + 20])
    return f"\n  {shown}\n  {' ' * (error.position - start)}^"


@contextmanager
def opened(path: Path | None, source: Path | None) -> Iterator[BinaryIO]:
    """Open it before the slow work, so that a path that can't be written fails at once."""
    if path is None:
        yield sys.stdout.buffer
        return
    if source and path.resolve() == source.resolve():
        raise UserError(f"--output would overwrite the input, {source}")
    if path.exists() and not path.is_file():
        raise UserError(f"--output must name a file, and {path} is not one")
    try:
        with atomic_path(path) as scratch, scratch.open("wb") as file:
            yield file
    except OSError as error:
        raise UserError(f"could not write {path}: {error.strerror}") from None
