"""`disk-mwp solve`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from . import options
from .answers import Answer, choose_answer_format, print_answers
from .batch import Batch
from .output import open_output
from .parsing import Command

if TYPE_CHECKING:
    from ..inputs import Row


@click.command(cls=Command)
@options.equations_argument
@options.input_option
@options.output_option
@options.answer_format_option
def solve(equations: str | None, input_file: Path | None, output_file: Path | None, format_name: str | None) -> int:
    """Solve equations exactly.

    Give EQUATIONS in quotes, such as "x + y = 40; 5x + 3y = 180", or a file of them with --input.
    """
    options.require_one_input(equations, input_file)
    format_name = choose_answer_format(format_name, output_file)
    batch = Batch(input_file, equations)
    with open_output(output_file, batch) as output:
        print_answers(batch, answer_row=_solve_row, format_name=format_name, output=output)
    return batch.exit_status


def _solve_row(row: "Row") -> Answer:
    from ..api import solve_equations

    solved = solve_equations(row.equations)
    return Answer(record=solved.as_record(), line=solved.description, notes=solved.system.notes)
