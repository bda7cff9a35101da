"""What the printed formats share: the problems grouped by version, and the lines that a student fills in."""

import json
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from typing import IO

from ..problem import Problem
from .sheet import Entry, one_line, problems_of, source_of_answer, teachers_word

NAME_LINE = f"Name: {'_' * 38} Date: {'_' * 16}"
ANSWER_LINE = f"Answer: {'_' * 20}"
KEY_LINE = "disk-mwp checked each answer against its equations, unless a note says otherwise."


@dataclass(frozen=True)
class Item:
    """A problem as a sheet prints it."""

    number: int
    text: str
    source: str  # such as "from 2x = 6", or empty
    answer: str


@dataclass
class Version:
    """One version's items. They wait in a temporary file, so that a long sheet needs no memory for them."""

    name: str
    file: IO[str]
    count: int = 0

    def add(self, problem: Problem) -> None:
        self.count += 1
        answer = problem.answer
        if not problem.checked:
            answer += " (the text is not checked; read it against the equations)"
        elif teachers_word(problem):
            answer += f" ({teachers_word(problem)})"
        equations = source_of_answer(problem)
        item = Item(
            number=self.count,
            text=one_line(problem.text),
            source=f"from {equations}" if equations else "",
            answer=one_line(answer),
        )
        print(json.dumps(asdict(item)), file=self.file)

    def __iter__(self) -> Iterator[Item]:
        self.file.seek(0)
        for line in self.file:
            yield Item(**json.loads(line))


@contextmanager
def versions_of(entries: Iterable[Entry]) -> Iterator[list[Version]]:
    """Groups the problems by version. The versions can be read only inside the `with` block."""
    versions: dict[str, Version] = {}
    with ExitStack() as open_files:
        for name, problem in problems_of(entries):
            if name not in versions:
                file = open_files.enter_context(tempfile.TemporaryFile("w+", encoding="utf-8"))
                versions[name] = Version(name=name, file=file)
            versions[name].add(problem)
        yield list(versions.values())
