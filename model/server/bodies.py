"""The bodies of the API's requests, as pydantic models."""

from typing import Annotated, Any, Literal, TypeVar

from flask import request
from pydantic import BeforeValidator, Field, ValidationError
from werkzeug.exceptions import BadRequest

from ..common.errors import UserError
from ..common.validation import describe_failure
from ..export.sheet import Sheet, Space
from ..problem import VERSIONS
from ..records import ProblemRecord, ShortText, StrictObject
from ..skills import MAX_SHEET_PROBLEMS

MAX_REQUEST_BYTES = 2_000_000
MAX_PROBLEMS = 20

Seed = Annotated[int, Field(ge=0)]


def _as_versions(posted: object) -> object:
    """Take a lone problem for a list of one version."""
    if isinstance(posted, list):
        return posted
    return [ProblemRecord.model_validate(posted)]  # validated here, so that an error's place has no index of ours


PostedVersions = Annotated[list[ProblemRecord], BeforeValidator(_as_versions)]


class SolveBody(StrictObject):
    equations: str = ""


class AudienceBody(StrictObject):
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
    avoid: list[ProblemRecord] = Field(default_factory=list)


class VariantsBody(AudienceBody):
    problem: ProblemRecord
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
    avoid: list[ProblemRecord] = Field(default_factory=list)


class CompleteBody(StrictObject):
    problems: list[ProblemRecord] = Field(min_length=1, max_length=len(VERSIONS))
    choices: int | None = None
    solutions: bool = False
    grade: int | None = None
    seed: Seed | None = None


class CheckBody(StrictObject):
    equations: str = ""
    text: ShortText = ""


class EditBody(StrictObject):
    problem: ProblemRecord
    text: ShortText = ""
    asks: list[str] | None = None
    confirm: bool = False
    answer: ShortText | None = None


class SheetBody(StrictObject):
    problems: list[PostedVersions] = Field(min_length=1)
    format: str = "pdf"
    title: str = Sheet.title
    key: bool = Sheet.key
    paper: Literal["letter", "a4"] = Sheet.paper
    space: Space = Sheet.space


class SaveBody(StrictObject):
    problems: list[PostedVersions] = Field(min_length=1)
    settings: dict[str, Any] = Field(default_factory=dict)


SomeBody = TypeVar("SomeBody", bound=StrictObject)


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
