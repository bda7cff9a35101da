"""The arguments and options that several commands share."""

from pathlib import Path

import click

from ..export.sheet import WORKING_SPACES, Sheet

_STANDARD_OUTPUT = (Path("-"), Path("/dev/stdout"), Path("/dev/fd/1"))


def _standard_output_as_none(_context: click.Context, _option: click.Parameter, path: Path | None) -> Path | None:
    """Turn `--output -` or `/dev/stdout` into no file, which means standard output."""
    return None if path in _STANDARD_OUTPUT else path


equations_argument = click.argument("equations", required=False)
input_option = click.option(
    "--input",
    "input_file",
    type=Path,
    metavar="FILE",
    help="CSV, TSV, xlsx, JSON, Parquet or text; - is standard input.",
)
output_option = click.option(
    "--output",
    "output_file",
    type=Path,
    metavar="FILE",
    callback=_standard_output_as_none,
    help="Write here instead of to standard output.",
)
model_option = click.option(
    "--model",
    "model_folder",
    type=Path,
    metavar="DIR",
    help="A checkpoint folder. Default: the packaged one.",
)
stories_option = click.option(
    "--stories",
    "stories_folder",
    type=Path,
    metavar="DIR",
    help="A folder of your own story frames, which go before ours.",
)
names_option = click.option("--names", default="", metavar="A,B,...", help="The pupils' names, to use in the stories.")
currency_option = click.option("--currency", metavar="SIGN", help="Such as £ or EUR. Default: $.")
units_option = click.option(
    "--units", type=click.Choice(["metric", "us"], case_sensitive=False), help="Default: either."
)
grade_option = click.option("--grade", type=int, metavar="N", help="3 to 9; sets the reading level.")
space_option = click.option(
    "--space",
    type=click.Choice(list(WORKING_SPACES), case_sensitive=False),
    default=Sheet.space,
    help=f"Room to work under each problem. Default: {Sheet.space}.",
)
solutions_option = click.option("--solutions", is_flag=True, help="Put a worked solution in the key.")
choices_option = click.option(
    "--choices",
    "choice_count",
    type=click.IntRange(2, 6),
    metavar="N",
    help="Make each problem multiple choice, with N options.",
)
answer_format_option = click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "jsonl"]),
    help="Default: jsonl for a .jsonl output, else text.",
)


def require_one_input(equations: str | None, input_file: Path | None) -> None:
    """Raise a usage error unless there are typed equations or a file, but not both."""
    if (equations is None) == (input_file is None):
        raise click.UsageError("give either the equations, in quotes, or --input FILE")
