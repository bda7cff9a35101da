"""What every system returns: a problem, or a verdict on one."""

from dataclasses import asdict, dataclass
from string import ascii_uppercase
from typing import Any

VERSIONS = ascii_uppercase  # the names of a problem's versions
TEACHER = "teacher"


@dataclass(frozen=True)
class Amount:
    """One value that a problem asks for. `value` is exact, such as 9/2; `label` tells it from the others."""

    label: str
    value: str
    decimal: str
    unit: str = ""


@dataclass(frozen=True)
class Step:
    """One line of a worked solution: some words, some mathematics in the typed notation, or both."""

    words: str
    math: str = ""


@dataclass(frozen=True)
class Choice:
    """One option of a multiple-choice question. A wrong one names the mistake that leads to it."""

    text: str
    is_right: bool
    mistake: str = ""


@dataclass(frozen=True)
class Problem:
    """A word problem with its answer. The answer comes from the equations or the teacher, never from the text."""

    text: str
    equations: str
    solutions: list[dict[str, str]]
    answer: str
    method: str  # model, renumbered, literal or edited
    checked: bool  # whether the answer is known to suit the text
    domain: int | None  # DISK's latent domain
    instance: str | None  # the id of the stored story or corpus problem that it started from
    topic: str | None = None
    amounts: tuple[Amount, ...] = ()
    notes: tuple[str, ...] = ()  # which reading was chosen, wherever the typed equations had two
    as_typed: str = ""  # the equations with their numbers in the forms that were typed, such as `1 1/2*x = £12`
    # How a system ranked it among its candidates, for the pipeline's tables.
    score: float | None = None
    likelihood: float | None = None
    vouched_by: str | None = None  # TEACHER where `checked` rests on her word, and not on the program's
    own_answer: bool = False  # whether she typed the answer, so that it need not come from the equations
    steps: tuple[Step, ...] = ()  # the worked solution, where one was asked for
    choices: tuple[Choice, ...] = ()  # in the order in which they are shown, where they were asked for
    solution_set: str = ""  # of an inequality, such as `x ≤ 10`; `solutions` is then empty
    skill: str | None = None  # the id of the skill that a worksheet wrote it for
    level: str | None = None  # easy, medium or hard, within that skill

    def as_record(self) -> dict[str, Any]:
        """Return the fields that files and the server's replies hold: all but the ranking."""
        record = asdict(self)
        del record["score"]
        del record["likelihood"]
        return record


@dataclass(frozen=True)
class Verdict:
    """Whether a text says what its equations say."""

    agrees: bool
    reason: str
    confidence: float = 0.0  # from 0 to 1: the reader's support for readings that agree with the equations
    asks: tuple[str, ...] = ()  # the unknowns that the text asks for
    reading: str = ""  # the equations that the reader takes the text to say, if it found any
    disagrees: bool = False  # the text says something else; with neither flag set, the reader can't tell

    @property
    def verdict(self) -> str:
        """One of `agrees`, `disagrees` and `can't tell`."""
        if self.agrees:
            return "agrees"
        return "disagrees" if self.disagrees else "can't tell"

    def as_record(self) -> dict[str, Any]:
        """Return the fields that `check` prints, and that the server replies with."""
        return {"agrees": self.agrees, "reason": self.reason, "verdict": self.verdict, "reading": self.reading}
