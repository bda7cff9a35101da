"""What every format is written from."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from ..common.errors import UserError
from ..problem import TEACHER, Choice, Problem, Step

Space = Literal["none", "small", "medium", "large"]

WORKING_SPACES = {"none": 0.0, "small": 1.2, "medium": 3.0, "large": 6.0}  # under each problem, in centimetres
MAX_TITLE_LENGTH = 200
NOTHING_TO_SAVE = "no problem could be written, so there is nothing to save"

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_COEFFICIENT_AND_STAR = re.compile(
    r"""
    (?<![\w./^÷√∛]) (?<![÷/]\s) (?<![/^]-) (?<![÷/]\s-)
    ([0-9.]+)                 # a number, but not that of x2, 1/2, 6 ÷ 2, 2^3 or √4
    \*
    (?= \( | [a-zA-Zπ]\b | pi\b )  # before a bracket, a one-letter unknown or π
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Sheet:
    """How a sheet is laid out. `key` says whether it gives the answers, and `space` how much room there is to work."""

    title: str = "Word problems"
    key: bool = True
    paper: Literal["letter", "a4"] = "letter"
    space: Space = "small"

    def __post_init__(self) -> None:
        if not 0 < len(one_line(self.title)) <= MAX_TITLE_LENGTH:
            raise UserError(f"the title must have between 1 and {MAX_TITLE_LENGTH} characters")
        if self.paper not in ("letter", "a4"):
            raise UserError(f"the paper must be letter or a4, not {self.paper!r}")
        if self.space not in WORKING_SPACES:
            raise UserError(f"the working space must be one of {', '.join(WORKING_SPACES)}, not {self.space!r}")

    def heading(self, version: str) -> str:
        """Returns the title, with the version's letter unless `version` is empty."""
        title = one_line(self.title)
        if version:
            return f"{title} \N{EN DASH} Version {version}"
        return title


@dataclass(frozen=True)
class Entry:
    """A problem for a row of the input, or the reason why there is none. `row` is None for a lone input."""

    row: int | None
    input: str
    problem: Problem | None = None
    version: str = ""
    error: str | None = None


def problems_of(entries: Iterable[Entry]) -> Iterator[tuple[str, Problem]]:
    """Yields each version's letter and problem, for a format that has no place for failures. Raises if none exists."""
    is_empty = True
    for entry in entries:
        if entry.problem:
            is_empty = False
            yield entry.version, entry.problem
    if is_empty:
        raise UserError(NOTHING_TO_SAVE)


def unconfirmed_rows(entries: Iterable[Entry]) -> list[int]:
    """Returns the numbers of the problems for which nobody vouches, in any of their versions."""
    return sorted({entry.row or 1 for entry in entries if entry.problem and not entry.problem.checked})


def teachers_word(problem: Problem) -> str:
    """Returns what a key says of an answer for which the teacher vouches, and an empty string for any other."""
    if not problem.checked or problem.vouched_by != TEACHER:
        return ""
    return "the teacher's own answer" if problem.own_answer else "confirmed by the teacher"


def source_of_answer(problem: Problem) -> str:
    """Returns the equations that the answer comes from. The teacher's own answer has none."""
    if problem.own_answer:
        return ""
    return one_line(as_taught(problem.as_typed or problem.equations))


def lettered(problem: Problem) -> list[tuple[str, Choice]]:
    """Returns the problem's choices with their letters. Raises unless just one is right, since a key names one."""
    if problem.choices and sum(choice.is_right for choice in problem.choices) != 1:
        raise UserError(f"just one choice must be right, in the problem {one_line(problem.text)[:40]!r}")
    if len(problem.choices) > len(ascii_uppercase):
        raise UserError(f"a problem can have at most {len(ascii_uppercase)} choices, not {len(problem.choices)}")
    return list(zip(ascii_uppercase, problem.choices, strict=False))


def right_letter(problem: Problem) -> str:
    """Returns the letter of the right choice, and an empty string for a problem without choices."""
    return "".join(letter for letter, choice in lettered(problem) if choice.is_right)


def step_line(step: Step) -> str:
    """Returns a step as plain text, such as `Divide by 2. x = 4`."""
    return one_line(f"{step.words} {as_taught(step.math)}")


def one_line(text: str) -> str:
    """Returns the text with spaces for its line breaks and control characters, which XML forbids."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def as_taught(equations: str) -> str:
    """Returns the equations as a teacher writes them: 5x for 5*x, but a times sign in 1/2*x, which could be misread."""
    equations = _COEFFICIENT_AND_STAR.sub(r"\1", equations.replace("**", "^"))
    return re.sub(r" ?\* ?", " \N{MULTIPLICATION SIGN} ", equations)
