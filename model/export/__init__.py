"""Problems as worksheets, quizzes and lists."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ..common.atomic import atomic_path
from ..common.errors import UserError
from ..problem import VERSIONS, Problem
from .formats import FORMATS, choose_format
from .sheet import Entry, Sheet

__all__ = ["FORMATS", "Sheet", "save"]


def save(
    problems: Iterable[Problem | Sequence[Problem]],
    path: str | os.PathLike[str],
    sheet: Sheet | None = None,
    format: str | None = None,
) -> None:
    """Write the problems in the format that the extension names. A list of problems stands for versions A, B, ..."""
    chosen = FORMATS[choose_format(format, Path(path))]
    with atomic_path(Path(path)) as scratch, scratch.open("wb") as file:
        chosen.write(entries_of(problems), sheet or Sheet(), file)


def entries_of(problems: Iterable[Problem | Sequence[Problem]]) -> Iterator[Entry]:
    rows = [[given] if isinstance(given, Problem) else given for given in problems]
    count = max(map(len, rows), default=0)
    for row, versions in enumerate(rows, 1):
        if not 0 < len(versions) <= len(VERSIONS):
            raise UserError(f"problem {row} has {len(versions)} versions; it must have from 1 to {len(VERSIONS)}")
        yield from versioned(row, versions[0].equations, versions, count)


def versioned(row: int | None, typed: str, versions: Sequence[Problem], count: int) -> list[Entry]:
    """A problem with too few versions repeats its own, so that no sheet lacks it."""
    return [Entry(row, typed, versions[at % len(versions)], VERSIONS[at] * (count > 1)) for at in range(count)]
