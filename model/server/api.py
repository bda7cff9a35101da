"""The routes under /api. They keep no state; docs/page.md describes them."""

import io
import tempfile
import threading
from dataclasses import asdict
from pathlib import Path, PurePath
from typing import Any

from flask import Blueprint, Response, request, send_file

from .. import __version__
from ..algebra import parse, solve
from ..algebra.solving import describe, solution_texts
from ..api import ProblemGenerator
from ..common.errors import UserError
from ..export import FORMATS, entries_of
from ..export.formats import choose_format
from ..inputs import read_rows
from . import bodies
from .bodies import problem_of, read_body

Json = dict[str, Any]


def routes(generator: ProblemGenerator) -> Blueprint:
    api, model_in_use = Blueprint("api", __name__), threading.Lock()
    api.add_url_rule("/solve", view_func=solve_equations, methods=["POST"])
    api.add_url_rule("/read", view_func=read_file, methods=["POST"])
    api.add_url_rule("/sheet", view_func=download_sheet, methods=["POST"])

    @api.get("/info")
    def info() -> Json:
        formats = [{"name": name, "description": it.description} for name, it in FORMATS.items()]
        return {"version": __version__, "topics": generator.topics, "formats": formats}

    @api.post("/generate")
    def generate() -> Json:
        body, _ = read_body(bodies.Generate)
        with model_in_use:
            problems = generator.generate(body.equations, body.n, body.topic, body.seed, fast=body.fast)
        return {"problems": [*map(asdict, problems)]}

    @api.post("/variants")
    def variants() -> Json:
        body, (problem,) = read_body(bodies.Variants, "problem")
        with model_in_use:
            problems = generator.variants(problem_of(problem, "problem"), body.n, body.seed, fast=body.fast)
        return {"problems": [*map(asdict, problems)]}

    @api.post("/check")
    def check() -> Json:
        body, _ = read_body(bodies.Check)
        with model_in_use:
            verdict = generator.check(body.equations, body.text)
        return {"agrees": verdict.agrees, "reason": verdict.reason}

    @api.post("/edit")
    def edit() -> Json:
        body, (problem, asks) = read_body(bodies.Edit, "problem", "asks")
        if not isinstance(asks, list | None):
            raise UserError("request.asks must be a list of unknowns")
        with model_in_use:
            edited, verdict = generator.edit(problem_of(problem, "problem"), body.text, asks)
        return {"problem": asdict(edited), "agrees": verdict.agrees, "reason": verdict.reason}

    return api


def solve_equations() -> Json:
    system = parse(read_body(bodies.Solve)[0].equations)
    solutions = solve(system)
    return {"equations": str(system), "solutions": solution_texts(solutions), "description": describe(solutions)}


def read_file() -> Json:
    """The file is kept under a name of ours; only its extension is the sender's."""
    name, notes = request.args.get("name", "the file"), list[str]()
    suffix = PurePath(name).suffix
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"input{suffix if suffix[1:].isalnum() and len(suffix) < 10 else ''}"
        path.write_bytes(request.get_data())
        try:
            rows = read_rows(path, notify=lambda note: notes.append(note.replace(str(path), name)))
        except UserError as error:
            raise UserError(str(error).replace(str(path), name)) from None
    return {"rows": [{"row": it.number, "input": it.equations, "error": it.error} for it in rows], "notes": notes}


def download_sheet() -> Response:
    body, (given,) = read_body(bodies.Download, "problems")
    if not isinstance(given, list) or not given:
        raise UserError("problems must be a list, and not empty")
    problems = [
        [problem_of(version, f"problems[{at}]") for version in (it if isinstance(it, list) else [it])]
        for at, it in enumerate(given)
    ]
    chosen, file = FORMATS[choose_format(body.format, None)], io.BytesIO()
    chosen.write(entries_of(problems), body, file)
    file.seek(0)
    return send_file(file, chosen.media_type, as_attachment=True, download_name=f"worksheet{chosen.extensions[0]}")
