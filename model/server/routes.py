"""The routes under /api. They keep no state; docs/page.md describes them."""

import io
import tempfile
import threading
from pathlib import Path, PurePath
from typing import Any

from flask import Blueprint, Response, request, send_file

from .. import __version__
from ..algebra.characters import CURRENCY_SIGNS
from ..api import ProblemGenerator, solve_equations
from ..common.errors import UserError
from ..export import FORMATS, Sheet, entries_of
from ..export.formats import choose_format
from ..export.sheet import unconfirmed_rows
from ..inputs import read_rows
from ..problem import Problem
from ..sheet_file import EXTENSION, decode_sheet, encode_sheet
from ..skills import LEVELS
from .bodies import (
    MAX_REQUEST_BYTES,
    CheckBody,
    CompleteBody,
    EditBody,
    GenerateBody,
    SaveBody,
    SheetBody,
    SolveBody,
    VariantsBody,
    WorksheetBody,
    read_body,
)

Json = dict[str, Any]
_MAX_EXTENSION_LENGTH = 8


def api_routes(generator: ProblemGenerator) -> Blueprint:
    """Return every route. Those that run the model take turns with it, since each request has its own thread."""
    routes = Blueprint("api", __name__)
    model_in_use = threading.Lock()

    @routes.get("/info")
    def info() -> Json:
        formats = []
        for name, file_format in FORMATS.items():
            formats.append({"name": name, "description": file_format.description})
        return {
            "version": __version__,
            "topics": generator.topics,
            "formats": formats,
            "currencies": list(CURRENCY_SIGNS),
        }

    @routes.post("/solve")
    def solve() -> Json:
        body = read_body(SolveBody)
        solved = solve_equations(body.equations)
        return {**solved.as_record(), "description": solved.description}

    @routes.post("/generate")
    def generate() -> Json:
        body = read_body(GenerateBody)
        with model_in_use:
            problems = generator.generate(
                body.equations,
                n=body.n,
                topic=body.topic,
                seed=body.seed,
                fast=body.fast,
                avoid=[problem.to_problem() for problem in body.avoid],
                **body.audience_fields(),
            )
        return {"problems": [problem.as_record() for problem in problems]}

    @routes.get("/skills")
    def skills() -> Json:
        grade = request.args.get("grade", type=int)
        if request.args.get("grade") and grade is None:
            raise UserError(f"the grade must be a whole number, not {request.args['grade'][:20]!r}")
        matches = generator.skills(request.args.get("search", ""), grade=grade)
        return {"skills": [skill.as_record() for skill in matches], "levels": list(LEVELS)}

    @routes.post("/worksheet")
    def worksheet() -> Json:
        body = read_body(WorksheetBody)
        with model_in_use:
            written = generator.worksheet(
                avoid=[problem.to_problem() for problem in body.avoid], **body.model_dump(exclude={"avoid"})
            )
        return written.as_record()

    @routes.post("/variants")
    def variants() -> Json:
        body = read_body(VariantsBody)
        with model_in_use:
            problems = generator.variants(
                body.problem.to_problem(), n=body.n, seed=body.seed, fast=body.fast, **body.audience_fields()
            )
        return {"problems": [problem.as_record() for problem in problems]}

    @routes.post("/complete")
    def complete() -> Json:
        body = read_body(CompleteBody)
        problems = generator.with_choices_and_solutions(
            [problem.to_problem() for problem in body.problems],
            choices=body.choices,
            solutions=body.solutions,
            grade=body.grade,
            seed=body.seed,
        )
        return {"problems": [problem.as_record() for problem in problems]}

    @routes.post("/check")
    def check() -> Json:
        body = read_body(CheckBody)
        with model_in_use:
            verdict = generator.check(body.equations, body.text)
        return verdict.as_record()

    @routes.post("/edit")
    def edit() -> Json:
        body = read_body(EditBody)
        edited, verdict = generator.edit(
            body.problem.to_problem(), text=body.text, asks=body.asks, confirm=body.confirm, answer=body.answer
        )
        return {"problem": edited.as_record(), "agrees": verdict.agrees, "reason": verdict.reason}

    @routes.post("/read")
    def read() -> Json:
        return _read_upload(name=request.args.get("name", "the file"), content=request.get_data())

    @routes.post("/sheet")
    def sheet() -> Response:
        return _download(read_body(SheetBody))

    @routes.post("/save")
    def save() -> Response:
        return _saved_file(read_body(SaveBody))

    @routes.post("/open")
    def open_saved() -> Json:
        return decode_sheet(request.get_data(), name=request.args.get("name", "the file")).as_record()

    return routes


def _read_upload(name: str, content: bytes) -> Json:
    """Return the rows of an uploaded file, and the reader's notes. Messages call the file by the sender's `name`."""
    notes: list[str] = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / _safe_file_name(name)
        path.write_bytes(content)
        try:
            rows = read_rows(path, notify=notes.append)
        except UserError as error:
            raise UserError(str(error).replace(str(path), name)) from None
    records = []
    for row in rows:
        records.append(
            {"row": row.number, "input": row.equations, "error": row.error, "place": row.place, "notes": row.notes}
        )
    return {"rows": records, "notes": [note.replace(str(path), name) for note in notes]}


def _safe_file_name(name: str) -> str:
    """Return a name to keep an upload under. Only its extension is the sender's, and only if that is harmless."""
    extension = PurePath(name).suffix.removeprefix(".")
    if extension.isalnum() and len(extension) <= _MAX_EXTENSION_LENGTH:
        return f"input.{extension}"
    return "input"


def _problems_of(body: SheetBody | SaveBody) -> list[list[Problem]]:
    problems = []
    for versions in body.problems:
        problems.append([version.to_problem() for version in versions])
    return problems


def _saved_file(body: SaveBody) -> Response:
    content = encode_sheet(_problems_of(body), settings=body.settings)
    if len(content) > MAX_REQUEST_BYTES:
        limit = f"{MAX_REQUEST_BYTES // 10**6} MB"
        raise UserError(f"the file would be over {limit}, which the page can't open; save fewer problems or versions")
    file_name = f"worksheet{EXTENSION}"
    return send_file(io.BytesIO(content), mimetype="application/json", as_attachment=True, download_name=file_name)


def _download(body: SheetBody) -> Response:
    """Return the worksheet or quiz as an attachment."""
    sheet = Sheet(title=body.title, key=body.key, paper=body.paper, space=body.space)
    file_format = FORMATS[choose_format(body.format, path=None)]
    entries = list(entries_of(_problems_of(body)))
    file = io.BytesIO()
    file_format.write(entries, sheet, file)
    file.seek(0)
    file_name = f"worksheet{file_format.extensions[0]}"
    response = send_file(file, mimetype=file_format.media_type, as_attachment=True, download_name=file_name)
    response.headers["Unconfirmed-Problems"] = str(len(unconfirmed_rows(entries)))
    return response
