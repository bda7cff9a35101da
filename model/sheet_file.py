"""Saving a sheet for later, and opening it again, here or on the page. docs/page.md describes the file."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from .common.atomic import atomic_path
from .common.errors import UserError
from .common.validation import describe_failure
from .export.formats import choose_format
from .export.sheet import Sheet, Space
from .inputs.decoding import decode
from .inputs.json_records import SAVED_SHEET
from .problem import VERSIONS, Problem
from .records import ProblemRecord, StrictObject
from .stories.audience import Audience
from .systems.editing.own_answer import typed_amounts
from .teaching import CHOICE_COUNTS

__all__ = ["SavedSheet", "Settings", "open_sheet", "save_sheet"]

FORMAT_VERSION = 1
EXTENSION = ".sheet.json"
_NOT_A_SHEET = "it is not a saved sheet; the page's 'Save for later' makes one, whose name ends in " + EXTENSION
_MAX_MESSAGE_LENGTH = 200  # a complaint quotes the bad value, which may be half of the file


class Settings(StrictObject):
    """What the page remembers about a sheet, besides its problems."""

    title: str = Sheet.title
    key: bool = Sheet.key
    paper: Literal["letter", "a4"] = Sheet.paper
    space: Space = Sheet.space
    format: str = "pdf"
    versions: int = Field(ge=1, le=len(VERSIONS))
    choices: int | None = Field(ge=CHOICE_COUNTS[0], le=CHOICE_COUNTS[-1])
    solutions: bool
    topic: str | None = None
    names: list[str] = Field(default_factory=list)
    currency: str | None = None
    units: str | None = None
    grade: int | None = None

    @property
    def sheet(self) -> Sheet:
        """The layout, as `disk_mwp.export.save` takes it."""
        return Sheet(title=self.title, key=self.key, paper=self.paper, space=self.space)


@dataclass(frozen=True)
class SavedSheet:
    """`problems` holds each problem's versions, from A on. `notes` say what was changed in the file by hand."""

    problems: list[list[Problem]]
    settings: Settings
    notes: list[str]

    def as_record(self) -> dict[str, Any]:
        problems = []
        for versions in self.problems:
            problems.append([version.as_record() for version in versions])
        return {"problems": problems, "settings": self.settings.model_dump(), "notes": self.notes}


class _StoredProblem(ProblemRecord):
    solutions: list[dict[str, str]] = Field(default_factory=list)
    text_checksum: str = ""
    key_checksum: str = ""


class _StoredSheet(StrictObject):
    format: str
    format_version: int
    settings: dict[str, Any] = Field(default_factory=dict)
    problems: list[Annotated[list[_StoredProblem], Field(min_length=1, max_length=len(VERSIONS))]] = Field(min_length=1)


def save_sheet(problems: Iterable[Problem | Sequence[Problem]], path: str | os.PathLike[str], **settings: Any) -> None:
    """Write a file that `open_sheet` and the page can open. A list of problems stands for versions A, B, ...

    `settings` are fields of `Settings`. By default `versions`, `choices` and `solutions` are what the problems have.
    """
    rows = []
    for problem_or_versions in problems:
        rows.append([problem_or_versions] if isinstance(problem_or_versions, Problem) else problem_or_versions)
    content = encode_sheet(rows, settings=settings)
    with atomic_path(Path(path)) as scratch:
        scratch.write_bytes(content)


def open_sheet(path: str | os.PathLike[str]) -> SavedSheet:
    """Read a file that `save_sheet` or the page wrote. A problem that was changed in the file is no longer checked."""
    try:
        content = Path(path).read_bytes()
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from None
    return decode_sheet(content, name=str(path))


def encode_sheet(problems: Sequence[Sequence[Problem]], settings: Mapping[str, Any]) -> bytes:
    rows = []
    for versions in problems:
        records = [version.as_record() for version in versions]
        rows.append([record | _checksums(record) for record in records])
    document = {
        "format": SAVED_SHEET,
        "format_version": FORMAT_VERSION,
        "settings": _settings_for(problems, given=settings).model_dump(),
        "problems": rows,
    }
    text = json.dumps(document, ensure_ascii=False, indent=1) + "\n"
    _validated(json.loads(text))  # so that no file is written which could not be opened
    return text.encode(errors="backslashreplace")  # which writes half of a surrogate pair as JSON does


def decode_sheet(content: bytes, name: str) -> SavedSheet:
    """Return the sheet in a file's bytes. Messages call the file by `name`."""
    notes: list[str] = []
    try:
        document = _document_in(content, notes)
        stored = _validated(document)
        problems = []
        for index, versions in enumerate(stored.problems):
            problems.append(_trusted(versions, records=document["problems"][index], number=index + 1, notes=notes))
        settings = _settings_for(problems, given=stored.settings)
    except UserError as error:
        raise UserError(f"{name}: {error}") from None
    return SavedSheet(problems=problems, settings=settings, notes=notes)


def _document_in(content: bytes, notes: list[str]) -> dict[str, Any]:
    if SAVED_SHEET.encode() not in content.replace(b"\0", b""):  # UTF-16 has NUL bytes between the letters
        raise UserError(_NOT_A_SHEET if content.strip() else "it is empty")
    try:
        document = json.loads(decode(content, notify=notes.append), object_pairs_hook=_without_repeats)
    except UserError:
        raise
    except (ValueError, RecursionError) as error:
        raise UserError(f"it is damaged or cut off, and not valid JSON: {error}") from None
    if not isinstance(document, dict) or document.get("format") != SAVED_SHEET:
        raise UserError(_NOT_A_SHEET)
    version = document.get("format_version", FORMAT_VERSION)
    if isinstance(version, int) and version != FORMAT_VERSION:
        advice = "; update disk-mwp to open it" if version > FORMAT_VERSION else ""
        raise UserError(f"it has format version {version}, and this disk-mwp reads version {FORMAT_VERSION}{advice}")
    return document


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = {}
    for name, value in pairs:
        if name in members:
            raise UserError(f"the field {name[:40]!r} is given twice in one object; keep one")
        members[name] = value
    return members


def _validated(document: dict[str, Any]) -> _StoredSheet:
    try:
        return _StoredSheet.model_validate(document)
    except ValidationError as error:
        raise UserError(describe_failure(error, "sheet")[:_MAX_MESSAGE_LENGTH]) from None


def _settings_for(problems: Sequence[Sequence[Problem]], given: Mapping[str, Any]) -> Settings:
    """Return the given settings, once each is known to be valid, and for the rest what the problems have."""
    first_versions = [versions[0] for versions in problems if versions]
    implied = {
        "versions": max([1, *map(len, problems)]),
        "choices": max((len(problem.choices) for problem in first_versions), default=0) or None,
        "solutions": any(problem.steps for problem in first_versions),
    }
    try:
        settings = Settings.model_validate({**implied, **given})
    except ValidationError as error:
        raise UserError(describe_failure(error, "settings")[:_MAX_MESSAGE_LENGTH]) from None
    choose_format(settings.format, path=None)
    Sheet(title=settings.title)
    Audience.of(names=settings.names, currency=settings.currency, units=settings.units, grade=settings.grade)
    return settings


def _checksums(record: Mapping[str, Any]) -> dict[str, str]:
    """Return one checksum for a problem's text, and one for all the rest. They find edits, not forgeries."""
    key = {name: value for name, value in record.items() if name not in ("text", "text_checksum", "key_checksum")}
    checksums = {}
    for name, value in (("text_checksum", record["text"]), ("key_checksum", key)):
        checksums[name] = hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
    return checksums


def _trusted(
    versions: list[_StoredProblem], records: list[dict[str, Any]], number: int, notes: list[str]
) -> list[Problem]:
    """Return a problem's versions up to the first that was changed in the file. If that is A, it comes unconfirmed."""
    problems = []
    for letter, stored, record in zip(VERSIONS, versions, records, strict=False):
        checksums = _checksums(record)
        is_same_key = stored.key_checksum == checksums["key_checksum"]
        if is_same_key and stored.text_checksum == checksums["text_checksum"]:
            problems.append(stored.to_problem())
        elif problems:
            notes.append(f"problem {number} was changed in the file, so its versions from {letter} on are left out")
            break
        else:
            others = ", and its other versions are left out" if len(versions) > 1 else ""
            notes.append(f"problem {number} was changed in the file, so its answer is not confirmed{others}")
            return [_unconfirmed(stored.to_problem(), is_same_key=is_same_key)]
    return problems


def _unconfirmed(problem: Problem, is_same_key: bool) -> Problem:
    """Treat a change as an edit on the page. A changed key is the teacher's own, so a quiz takes its values anew."""
    problem = replace(problem, method="edited", checked=False, vouched_by=None, steps=(), choices=())
    if is_same_key:
        return problem
    return replace(problem, own_answer=True, amounts=typed_amounts(problem.answer))
