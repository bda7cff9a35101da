"""Where a command's results go."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..common.atomic import atomic_path
from ..common.errors import UserError
from .batch import Batch

# These may lead to a file that the shell holds open, perhaps to add to it.
_STREAMS = ("/dev/std*", "/dev/fd/*", "/proc/*/fd/*")


@contextmanager
def open_output(output_file: Path | None, batch: Batch | None = None) -> Iterator[BinaryIO]:
    """Yield standard output, or a file that replaces `output_file` when the block succeeds and some row was good.

    Open it before the slow work, so that a path that can't be written fails at once.
    """
    try:
        with _standard_output() if output_file is None else _file_output(output_file, batch) as output:
            yield output
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(f"could not write {output_file or 'to standard output'}: {error.strerror}") from None


@contextmanager
def _standard_output() -> Iterator[BinaryIO]:
    if sys.stdout is None:
        raise UserError("standard output is closed; name a file with --output")
    yield sys.stdout.buffer
    sys.stdout.flush()


@contextmanager
def _file_output(output_file: Path, batch: Batch | None) -> Iterator[BinaryIO]:
    if batch and batch.input_file and os.path.realpath(output_file) == os.path.realpath(batch.input_file):
        raise UserError(f"--output would overwrite the input, {batch.input_file}")
    if output_file.is_dir():
        raise UserError(f"--output must name a file, and {output_file} is a folder")
    is_stream = any(output_file.match(pattern) for pattern in _STREAMS)
    if is_stream or (output_file.exists() and not output_file.is_file()):
        raise UserError(f"--output must name a file, and {output_file} is a pipe or a device; use '> {output_file}'")

    with atomic_path(output_file) as scratch, scratch.open("wb") as file:
        yield file
        if batch and not batch.successes and output_file.exists():
            raise UserError(f"every row failed, so there is nothing to save, and {output_file} is left as it was")
        if file.tell() == 0:
            raise UserError("every row failed, so there is nothing to save")
