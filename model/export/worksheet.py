"""What the printed formats share: the problems grouped by version, and the lines that a student fills in."""

import pickle
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import IO

from ..problem import Problem, Step
from .notation import typeset_math
from .pieces import Piece
from .prose import typeset_prose, with_unbroken_formulas
from .sheet import Entry, as_taught, lettered, one_line, problems_of, right_letter, source_of_answer, teachers_word

NAME_LINE = f"Name: {'_' * 38} Date: {'_' * 16}"
ANSWER_LINE = f"Answer: {'_' * 20}"
SHORT_BLANK = "_" * 12  # follows the text where there is no working space
MISTAKES_LINE = "Mistakes behind the other choices:"
KEY_LINE = "disk-mwp checked each answer against its equations, unless a note says otherwise."

_LONGEST_CHOICE_FOR_COLUMNS = {4: 15, 3: 22, 2: 36}  # in characters
_LONGEST_LINE_OF_MATH = 44


@dataclass(frozen=True)
class Option:
    letter: str
    text: list[Piece]
    mistake: list[Piece]  # empty for the right one


@dataclass(frozen=True)
class WorkedStep:
    words: list[Piece]
    math: list[Piece]


@dataclass(frozen=True)
class Item:
    """A problem as a sheet prints it."""

    number: int
    text: list[Piece]
    options: list[Option]
    columns: int  # how many options stand side by side
    answer: list[Piece]  # after the right option's letter, if there are options
    source: list[Piece]  # such as "from 2x = 6", or empty
    steps: list[WorkedStep]

    @property
    def option_rows(self) -> list[list[Option]]:
        return [self.options[start : start + self.columns] for start in range(0, len(self.options), self.columns)]

    @property
    def mistaken_options(self) -> list[Option]:
        return [option for option in self.options if option.mistake]


@dataclass
class Version:
    """One version's items. They wait in a temporary file, so that a long sheet needs no memory for them."""

    name: str
    file: IO[bytes]
    count: int = 0

    def add(self, problem: Problem) -> None:
        self.count += 1
        pickle.dump(_item(problem, number=self.count), self.file)

    def __iter__(self) -> Iterator[Item]:
        self.file.seek(0)
        for _ in range(self.count):
            yield pickle.load(self.file)


@contextmanager
def versions_of(entries: Iterable[Entry]) -> Iterator[list[Version]]:
    """Groups the problems by version. The versions can be read only inside the `with` block."""
    versions: dict[str, Version] = {}
    with ExitStack() as open_files:
        for name, problem in problems_of(entries):
            if name not in versions:
                file = open_files.enter_context(tempfile.TemporaryFile())
                versions[name] = Version(name=name, file=file)
            versions[name].add(problem)
        yield list(versions.values())


def _item(problem: Problem, number: int) -> Item:
    answer = problem.answer
    if problem.choices:
        answer = f"{right_letter(problem)}. {answer}"
    if not problem.checked:
        answer += " (the text is not checked; read it against the equations)"
    elif teachers_word(problem):
        answer += f" ({teachers_word(problem)})"

    options = []
    for letter, choice in lettered(problem):
        mistake = "" if choice.is_right else choice.mistake
        options.append(Option(letter=letter, text=_prose(choice.text), mistake=_prose(mistake)))
    steps = []
    for step in problem.steps:
        steps += _worked_steps(step)
    return Item(
        number=number,
        text=with_unbroken_formulas(_prose(problem.text)),
        options=options,
        columns=_columns(problem),
        answer=_prose(answer),
        source=_source(problem),
        steps=steps,
    )


def _worked_steps(step: Step) -> list[WorkedStep]:
    """Returns a step's rows. Cases or equations that are too long for one row get a row each."""
    math = one_line(as_taught(step.math))
    first, *others = re.split(r" (?=or )|(?<=;) ", math) if len(math) > _LONGEST_LINE_OF_MATH else [math]
    rows = [WorkedStep(words=_prose(step.words), math=typeset_math(first))]
    for line in others:
        rows.append(WorkedStep(words=[], math=typeset_math(line)))
    return rows


def _source(problem: Problem) -> list[Piece]:
    """Returns where the answer comes from. Short equations move to the next line as a whole."""
    equations = source_of_answer(problem)
    if not equations:
        return []
    pieces = ["from ", *typeset_math(equations)]
    if len(equations) > _LONGEST_LINE_OF_MATH:
        return pieces
    return [piece.replace(" ", "\N{NO-BREAK SPACE}") if isinstance(piece, str) else piece for piece in pieces]


def _prose(text: str) -> list[Piece]:
    return typeset_prose(one_line(text))


def _columns(problem: Problem) -> int:
    count = len(problem.choices)
    longest = max((len(choice.text) for choice in problem.choices), default=0)
    for columns, room in _LONGEST_CHOICE_FOR_COLUMNS.items():
        leaves_one_alone = count > columns and count % columns == 1
        if longest <= room and (columns == 2 or not leaves_one_alone):
            return columns
    return 1
