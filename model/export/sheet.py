"""What every format is written from."""

import json
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from typing import IO, Literal

from ..common.errors import UserError
from ..problem import Problem

MOST_TITLE = 200
NOTHING_TO_SAVE = "no problem could be written, so there is nothing to save"
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Sheet:
    title: str = "Word problems"
    key: bool = True
    paper: Literal["letter", "a4"] = "letter"

    def __post_init__(self) -> None:
        if not 0 < len(one_line(self.title)) <= MOST_TITLE:
            raise UserError(f"the title must have between 1 and {MOST_TITLE} characters")
        if self.paper not in ("letter", "a4"):
            raise UserError(f"the paper must be letter or a4, not {self.paper!r}")

    def heading(self, version: str) -> str:
        return one_line(self.title) + f" \N{EN DASH} Version {version}" * bool(version)


@dataclass(frozen=True)
class Entry:
    """A problem for a row of the input, or the reason why there is none. `row` is None for a lone input."""

    row: int | None
    input: str
    problem: Problem | None = None
    version: str = ""
    error: str | None = None


@dataclass(frozen=True)
class Item:
    """A problem as a sheet prints it."""

    number: int
    text: str
    equations: str
    answer: str


@dataclass
class Version:
    """Its items wait in a temporary file, so that a long sheet needs no memory for them."""

    name: str
    file: IO[str]
    count: int = 0

    def add(self, problem: Problem) -> None:
        self.count += 1
        answer = problem.answer + " (the text is not checked; read it against the equations)" * (not problem.checked)
        item = Item(self.count, *map(one_line, (problem.text, as_taught(problem.equations), answer)))
        print(json.dumps(asdict(item)), file=self.file)

    def __iter__(self) -> Iterator[Item]:
        self.file.seek(0)
        return (Item(**json.loads(line)) for line in self.file)


@contextmanager
def versions_of(entries: Iterable[Entry]) -> Iterator[list[Version]]:
    versions: dict[str, Version] = {}
    with ExitStack() as files:
        for name, problem in problems_of(entries):
            if name not in versions:
                versions[name] = Version(name, files.enter_context(tempfile.TemporaryFile("w+")))
            versions[name].add(problem)
        yield list(versions.values())


def problems_of(entries: Iterable[Entry]) -> Iterator[tuple[str, Problem]]:
    """With their versions, for a format that has no place for failures."""
    is_empty = True
    for entry in entries:
        if entry.problem:
            is_empty = False
            yield entry.version, entry.problem
    if is_empty:
        raise UserError(NOTHING_TO_SAVE)


def one_line(text: str) -> str:
    """Line breaks and control characters, which XML forbids, become spaces."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def as_taught(equations: str) -> str:
    """5x for 5*x, except where it could be misread, as in 1/2*x."""
    return re.sub(r"(?<![\w./^])([0-9.]+)\*(?=\(|[a-zA-Z]\b)", r"\1", equations).replace(
        "*", " \N{MULTIPLICATION SIGN} "
    )
