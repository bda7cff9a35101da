"""Problems as worksheets, quizzes and lists."""

import os
import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ..common.atomic import atomic_path
from ..common.errors import UserError
from ..problem import VERSIONS, Problem
from .formats import FORMATS, choose_format
from .sheet import Entry, Sheet, unconfirmed_rows

__all__ = ["FORMATS", "Sheet", "save"]


def save(
    problems: Iterable[Problem | Sequence[Problem]],
    path: str | os.PathLike[str],
    sheet: Sheet | None = None,
    format: str | None = None,
) -> None:
    """Writes the problems in the format that the extension names. A list of problems stands for versions A, B, ...

    It first warns of any problem that is not checked.
    """
    output_format = FORMATS[choose_format(format, Path(path))]
    entries = list(entries_of(problems))
    unconfirmed = ", ".join(str(row) for row in unconfirmed_rows(entries))
    if unconfirmed:
        warnings.warn(f"these problems are not confirmed, so their answers may be wrong: {unconfirmed}", stacklevel=2)
    with atomic_path(Path(path)) as scratch, scratch.open("wb") as file:
        output_format.write(entries=entries, sheet=sheet or Sheet(), output=file)


def entries_of(problems: Iterable[Problem | Sequence[Problem]]) -> Iterator[Entry]:
    """Yields an entry for each version of each problem. All get as many versions as the one that has the most."""
    rows: list[Sequence[Problem]] = []
    for problem_or_versions in problems:
        if isinstance(problem_or_versions, Problem):
            rows.append([problem_or_versions])
        else:
            rows.append(problem_or_versions)
    count = max((len(versions) for versions in rows), default=0)
    for row, versions in enumerate(rows, start=1):
        if not 0 < len(versions) <= len(VERSIONS):
            raise UserError(f"problem {row} has {len(versions)} versions; it must have from 1 to {len(VERSIONS)}")
        yield from entries_of_row(row=row, typed=versions[0].equations, versions=versions, count=count)


def entries_of_row(row: int | None, typed: str, versions: Sequence[Problem], count: int) -> list[Entry]:
    """Returns `count` entries for one row. A problem with too few versions repeats them, so that no sheet lacks it."""
    entries = []
    for index in range(count):
        problem = versions[index % len(versions)]
        version = VERSIONS[index] if count > 1 else ""
        entries.append(Entry(row=row, input=typed, problem=problem, version=version))
    return entries
