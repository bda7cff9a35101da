"""`disk-mwp check`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from .. import load
from . import options
from .answers import Answer, choose_answer_format, print_answers
from .batch import Batch
from .output import open_output
from .parsing import Command

if TYPE_CHECKING:
    from ..api import ProblemGenerator
    from ..inputs import Row


@click.command(cls=Command)
@options.equations_argument
@click.argument("text", required=False)
@options.input_option
@options.output_option
@options.answer_format_option
@options.model_option
def check(
    equations: str | None,
    text: str | None,
    input_file: Path | None,
    output_file: Path | None,
    format_name: str | None,
    model_folder: Path | None,
) -> int:
    """Check that a problem says what its equations say.

    Give EQUATIONS and then the problem's TEXT, each in quotes, or a file of both with --input. The verdict is
    "agrees", "disagrees" or "can't tell".
    """
    options.require_one_input(equations, input_file)
    if input_file is None and text is None:
        raise click.UsageError("give the problem's text, in quotes, after the equations")
    format_name = choose_answer_format(format_name, output_file)
    batch = Batch(input_file, equations, text=text, need_text=True)
    with open_output(output_file, batch) as output:
        generator = load(model_folder)
        print_answers(batch, answer_row=partial(_check_row, generator), format_name=format_name, output=output)
    return batch.exit_status


def _check_row(generator: "ProblemGenerator", row: "Row") -> Answer:
    from ..api import solve_equations

    solved = solve_equations(row.equations)
    verdict = generator.check(row.equations, row.text or "")
    record = {**solved.as_record(), **verdict.as_record()}
    return Answer(record=record, line=f"{verdict.verdict}: {verdict.reason}", notes=solved.system.notes)
