"""Problems that come back as JSON, in a request or a saved sheet, as pydantic models."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from .problem import Amount, Choice, Problem, Step
from .teaching import CHOICE_COUNTS

MAX_TEXT_LENGTH = 5000
_DECIMAL = re.compile(r"-?[0-9]{1,2000}(\.[0-9]{1,2000})?")  # such as 12 or -4.5


def _require_short_text(text: str) -> str:
    # Pydantic's own `max_length` would also refuse half of a surrogate pair, which JSON can carry.
    if len(text) > MAX_TEXT_LENGTH:
        raise ValueError(f"is over the limit of {MAX_TEXT_LENGTH:,} characters")
    return text


def _require_problem_text(text: str) -> str:
    if not 0 < len(text.strip()) <= MAX_TEXT_LENGTH:
        raise ValueError(f"must have between 1 and {MAX_TEXT_LENGTH:,} characters")
    return text


def _require_decimal(text: str) -> str:
    if not _DECIMAL.fullmatch(text):
        raise ValueError("must be a decimal, such as 4.5")
    return text


ShortText = Annotated[str, AfterValidator(_require_short_text)]


class StrictObject(BaseModel):
    """A JSON object with no unknown fields, whose values are never converted: "3" and true are not numbers."""

    model_config = ConfigDict(strict=True, extra="forbid")


class AmountRecord(StrictObject):
    label: str = "answer"
    value: str = ""
    decimal: Annotated[str, AfterValidator(_require_decimal)]
    unit: str = ""

    def to_amount(self) -> Amount:
        return Amount(label=self.label, value=self.value, decimal=self.decimal, unit=self.unit)


class StepRecord(StrictObject):
    words: ShortText = ""
    math: ShortText = ""


class ChoiceRecord(StrictObject):
    text: ShortText
    is_right: bool
    mistake: ShortText = ""


def _require_one_right_choice(choices: list[ChoiceRecord]) -> list[ChoiceRecord]:
    if not choices:
        return choices
    if len(choices) not in CHOICE_COUNTS or sum(choice.is_right for choice in choices) != 1:
        raise ValueError(f"must be {CHOICE_COUNTS[0]} to {CHOICE_COUNTS[-1]} options, of which just one is right")
    return choices


class ProblemRecord(StrictObject):
    """A problem that comes back as `Problem.as_record` gave it. Only its text is required."""

    text: Annotated[str, AfterValidator(_require_problem_text)]
    equations: str = ""
    solutions: list[Any] = Field(default_factory=list)
    answer: str = ""
    method: str = "edited"
    checked: bool = False
    domain: int | None = None
    instance: str | None = None
    topic: str | None = None
    amounts: list[AmountRecord] = Field(default_factory=list)
    notes: list[str] = Field(default_factory=list)
    as_typed: str = ""
    vouched_by: Literal["teacher"] | None = None
    own_answer: bool = False
    steps: list[StepRecord] = Field(default_factory=list)
    choices: Annotated[list[ChoiceRecord], AfterValidator(_require_one_right_choice)] = Field(default_factory=list)
    solution_set: str = ""
    skill: str | None = None
    level: str | None = None
    score: float | None = None  # accepted, but not used
    likelihood: float | None = None  # likewise

    def to_problem(self) -> Problem:
        return Problem(
            text=self.text,
            equations=self.equations,
            solutions=self.solutions,
            answer=self.answer,
            method=self.method,
            checked=self.checked,
            domain=self.domain,
            instance=self.instance,
            topic=self.topic,
            amounts=tuple(amount.to_amount() for amount in self.amounts),
            notes=tuple(self.notes),
            as_typed=self.as_typed,
            vouched_by=self.vouched_by,
            own_answer=self.own_answer,
            steps=tuple(Step(**step.model_dump()) for step in self.steps),
            choices=tuple(Choice(**choice.model_dump()) for choice in self.choices),
            solution_set=self.solution_set,
            skill=self.skill,
            level=self.level,
        )
