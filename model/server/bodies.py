"""The bodies of the API's requests, checked field by field."""

import re
from dataclasses import dataclass
from typing import Any, TypeVar

from flask import request
from werkzeug.exceptions import BadRequest

from ..common.errors import UserError
from ..common.settings import bounded, from_mapping
from ..export import Sheet
from ..problem import VERSIONS, Amount, Problem

Body = TypeVar("Body")
MOST_TEXT = 5000
_DECIMAL = re.compile(r"-?[0-9]{1,2000}(\.[0-9]{1,2000})?")


@dataclass(frozen=True)
class Solve:
    equations: str = ""


@dataclass(frozen=True)
class Generate(Solve):
    n: int = bounded(1, 1, 20)
    topic: str | None = None
    seed: int | None = bounded(None, 0)
    fast: bool = False


@dataclass(frozen=True)
class Check(Solve):
    text: str = ""


@dataclass(frozen=True)
class Edit:
    text: str = ""


@dataclass(frozen=True)
class Variants:
    n: int = bounded(1, 1, len(VERSIONS) - 1)
    seed: int | None = bounded(None, 0)
    fast: bool = False


@dataclass(frozen=True)
class Download(Sheet):
    format: str = "pdf"


@dataclass(frozen=True)
class _Problem(Check):
    answer: str = ""
    method: str = "edited"
    checked: bool = False
    domain: int | None = None
    instance: str | None = None
    topic: str | None = None


@dataclass(frozen=True)
class _Amount:
    label: str = "answer"
    value: str = ""
    decimal: str = ""
    unit: str = ""


def read_body(kind: type[Body], *nested: str) -> tuple[Body, list[Any]]:
    """The plain fields, and the unchecked values of the `nested` ones."""
    try:
        fields = request.get_json()
    except (BadRequest, RecursionError):
        raise UserError("the request is not valid JSON") from None
    if not isinstance(fields, dict):
        raise UserError("the request must be a JSON object")
    if len(str(fields.get("text", ""))) > MOST_TEXT:
        raise UserError(f"the text is over the limit of {MOST_TEXT:,} characters")
    values = [fields.pop(name, None) for name in nested]
    return from_mapping(kind, fields, "request"), values


def problem_of(record: object, place: str) -> Problem:
    """As `generate` returned it."""
    if not isinstance(record, dict):
        raise UserError(f"{place} must be a problem, as /api/generate returns them")
    solutions, amounts = record.pop("solutions", []), record.pop("amounts", [])
    if not isinstance(solutions, list) or not isinstance(amounts, list):
        raise UserError(f"{place}.solutions and {place}.amounts must be lists")
    fields = from_mapping(_Problem, record, place)
    if not 0 < len(fields.text.strip()) <= MOST_TEXT:
        raise UserError(f"{place}.text must have between 1 and {MOST_TEXT:,} characters")
    asked = tuple(Amount(**vars(from_mapping(_Amount, it, f"{place}.amounts"))) for it in amounts)
    if not all(_DECIMAL.fullmatch(it.decimal) for it in asked):
        raise UserError(f"{place}.amounts must each have a decimal, such as 4.5")
    return Problem(**vars(fields), solutions=solutions, amounts=asked)
