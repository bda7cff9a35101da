"""The bodies of the API's requests, as pydantic models."""

import re
from typing import Annotated, Any, Literal, TypeVar

from flask import request
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from werkzeug.exceptions import BadRequest

from ..common.errors import UserError
from ..common.validation import describe_failure
from ..export.sheet import Sheet, Space
from ..problem import VERSIONS, Amount, Choice, Problem, Step
from ..skills import MAX_SHEET_PROBLEMS
from ..teaching import CHOICE_COUNTS

MAX_TEXT_LENGTH = 5000
MAX_PROBLEMS = 20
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
Seed = Annotated[int, Field(ge=0)]


class Body(BaseModel):
    """A JSON object with no unknown fields, whose values are never converted: "3" and true are not numbers."""

    model_config = ConfigDict(strict=True, extra="forbid")


class PostedAmount(Body):
    label: str = "answer"
    value: str = ""
    decimal: Annotated[str, AfterValidator(_require_decimal)]
    unit: str = ""

    def to_amount(self) -> Amount:
        return Amount(label=self.label, value=self.value, decimal=self.decimal, unit=self.unit)


class PostedStep(Body):
    words: ShortText = ""
    math: ShortText = ""


class PostedChoice(Body):
    text: ShortText
    is_right: bool
    mistake: ShortText = ""


def _require_one_right_choice(choices: list[PostedChoice]) -> list[PostedChoice]:
    if not choices:
        return choices
    if len(choices) not in CHOICE_COUNTS or sum(choice.is_right for choice in choices) != 1:
        raise ValueError(f"must be {CHOICE_COUNTS[0]} to {CHOICE_COUNTS[-1]} options, of which just one is right")
    return choices


class PostedProblem(Body):
    """A problem that comes back as /api/generate returned it. Only its text is required."""

    text: Annotated[str, AfterValidator(_require_problem_text)]
    equations: str = ""
    solutions: list[Any] = Field(default_factory=list)
    answer: str = ""
    method: str = "edited"
    checked: bool = False
    domain: int | None = None
    instance: str | None = None
    topic: str | None = None
    amounts: list[PostedAmount] = Field(default_factory=list)
    notes: list[str] = Field(default_factory=list)
    as_typed: str = ""
    vouched_by: Literal["teacher"] | None = None
    own_answer: bool = False
    steps: list[PostedStep] = Field(default_factory=list)
    choices: Annotated[list[PostedChoice], AfterValidator(_require_one_right_choice)] = Field(default_factory=list)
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


def _as_versions(posted: object) -> object:
    """Take a lone problem for a list of one version."""
    if isinstance(posted, list):
        return posted
    return [PostedProblem.model_validate(posted)]  # validated here, so that an error's place has no index of ours


PostedVersions = Annotated[list[PostedProblem], BeforeValidator(_as_versions)]


class SolveBody(Body):
    equations: str = ""


class AudienceBody(Body):
    names: list[str] = Field(default_factory=list)
    currency: str | None = None
    units: str | None = None
    grade: int | None = None

    def audience_fields(self) -> dict[str, Any]:
        return self.model_dump(include=set(AudienceBody.model_fields))


class GenerateBody(AudienceBody):
    equations: str = ""
    n: int = Field(default=1, ge=1, le=MAX_PROBLEMS)
    topic: str | None = None
    seed: Seed | None = None
    fast: bool = False
    avoid: list[PostedProblem] = Field(default_factory=list)


class VariantsBody(AudienceBody):
    problem: PostedProblem
    n: int = Field(default=1, ge=1, le=len(VERSIONS) - 1)
    seed: Seed | None = None
    fast: bool = False


class WorksheetBody(AudienceBody):
    skills: list[ShortText] = Field(min_length=1, max_length=MAX_SHEET_PROBLEMS)
    n: int = Field(default=10, ge=1, le=MAX_SHEET_PROBLEMS)
    level: str | None = None
    topic: str | None = None
    seed: Seed | None = None
    versions: int = Field(default=1, ge=1, le=len(VERSIONS))
    solutions: bool = False
    choices: int | None = None
    avoid: list[PostedProblem] = Field(default_factory=list)


class CheckBody(Body):
    equations: str = ""
    text: ShortText = ""


class EditBody(Body):
    problem: PostedProblem
    text: ShortText = ""
    asks: list[str] | None = None
    confirm: bool = False
    answer: ShortText | None = None


class SheetBody(Body):
    problems: list[PostedVersions] = Field(min_length=1)
    format: str = "pdf"
    title: str = Sheet.title
    key: bool = Sheet.key
    paper: Literal["letter", "a4"] = Sheet.paper
    space: Space = Sheet.space


SomeBody = TypeVar("SomeBody", bound=Body)


def read_body(kind: type[SomeBody]) -> SomeBody:
    """Return the current request's JSON as a `kind`, or raise a UserError that names the first bad field."""
    try:
        posted = request.get_json()
    except (BadRequest, RecursionError):
        raise UserError("the request is not valid JSON") from None
    if not isinstance(posted, dict):
        raise UserError("the request must be a JSON object")
    try:
        return kind.model_validate(posted)
    except ValidationError as error:
        raise UserError(describe_failure(error, "request")) from None
