"""Where a command's results go."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..common.atomic import atomic_path
from ..common.errors import UserError


@contextmanager
def open_output(output_file: Path | None, input_file: Path | None) -> Iterator[BinaryIO]:
    """Yield standard output, or a file that replaces `output_file` when the block succeeds.

    Open it before the slow work, so that a path that can't be written fails at once.
    """
    if output_file is None:
        yield sys.stdout.buffer
        return
    if input_file and output_file.resolve() == input_file.resolve():
        raise UserError(f"--output would overwrite the input, {input_file}")
    if output_file.exists() and not output_file.is_file():
        raise UserError(f"--output must name a file, and {output_file} is not one")
    try:
        with atomic_path(output_file) as scratch, scratch.open("wb") as file:
            yield file
    except OSError as error:
        raise UserError(f"could not write {output_file}: {error.strerror}") from None
