"""`disk-mwp solve` and `disk-mwp check`: one line for each row."""

import argparse
import json
from collections.abc import Callable
from typing import Any

from .. import load
from ..algebra import parse, solve
from ..algebra.solving import describe, solution_texts
from ..common.errors import UserError
from ..export.formats import choose_format
from ..export.listings import send
from ..inputs import Row
from .rows import Batch, opened

Answer = tuple[dict[str, Any], str]  # a JSON Lines record's fields, and the same for people


def run(arguments: argparse.Namespace) -> int:
    if (kind := choose_format(arguments.format, arguments.output)) not in ("text", "jsonl"):
        raise UserError(f"--output must name a .txt or .jsonl file, not {arguments.output}")
    batch = Batch(arguments)
    with opened(arguments.output, arguments.input) as output:
        for row, result in batch.results(_solve if arguments.command == "solve" else _checker(arguments)):
            fields, text = ({"error": str(result)}, None) if isinstance(result, UserError) else result
            if kind == "jsonl":
                send(json.dumps({"row": row.number, "input": row.equations, **fields}) + "\n", output)
            elif text is not None:
                send(f"{row.number}. " * batch.is_file + f"{text}\n", output)
    return 1 if batch.failures else 0


def _solve(row: Row) -> Answer:
    system = parse(row.equations)
    solutions = solve(system)
    return {"equations": str(system), "solutions": solution_texts(solutions)}, describe(solutions)


def _checker(arguments: argparse.Namespace) -> Callable[[Row], Answer]:
    generator = load(arguments.model)

    def check(row: Row) -> Answer:
        fields, verdict = _solve(row)[0], generator.check(row.equations, row.text or "")
        shown = f"{'agrees' if verdict.agrees else 'not confirmed'}: {verdict.reason}"
        return fields | {"agrees": verdict.agrees, "reason": verdict.reason}, shown

    return check
