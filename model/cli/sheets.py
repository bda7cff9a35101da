"""What `generate` and `worksheet` share: the options for a sheet's file, and what they say about it."""

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from ..common.console import say
from ..common.errors import UserError
from ..export.formats import FORMATS, choose_format
from ..export.sheet import Sheet
from ..problem import VERSIONS, Problem

format_option = click.option(
    "--format",
    "format_name",
    type=click.Choice(list(FORMATS)),
    help="Default: what the output's extension says, else text.",
)
topic_option = click.option("--topic", metavar="NAME", help="Prefer stories on this topic, such as soccer.")
seed_option = click.option("--seed", type=int, metavar="N", help="The same seed gives the same problems.")
variants_option = click.option(
    "--variants", "version_count", default=1, metavar="N", help="Versions A, B, ... with new numbers."
)
no_key_option = click.option("--no-key", is_flag=True, help="Leave out the answers and equations.")
paper_option = click.option(
    "--paper", type=click.Choice(["letter", "a4"]), default=Sheet.paper, help="Default: letter."
)


def checked_format(
    format_name: str | None, output_file: Path | None, sheet: Sheet, version_count: int, solutions: bool
) -> str:
    """Return the name of the format to write, once the options are known to go together."""
    format_name = choose_format(format_name, output_file)
    if solutions and not sheet.key:
        say("note: worked solutions go in the key, so --no-key leaves them out")
    if not 1 <= version_count <= len(VERSIONS):
        raise UserError(f"--variants must be between 1 and {len(VERSIONS)}, not {version_count}")
    if FORMATS[format_name].is_binary and not output_file and sys.stdout and sys.stdout.isatty():
        raise UserError(f"name a file for the {FORMATS[format_name].description} document with --output")
    return format_name


def asks_for_several_values(problems: Iterable[Problem]) -> bool:
    return any(len(problem.amounts) > 1 and not problem.choices for problem in problems)


def say_that_gift_splits_questions() -> None:
    from ..export.gift import SPLIT_NOTE

    say(f"note: {SPLIT_NOTE}; Moodle XML keeps them together")


def summary(problem_count: int, version_count: int, output_file: Path) -> str:
    in_versions = f", in {version_count} versions" if version_count > 1 else ""
    return f"wrote {problem_count:,} problem(s){in_versions} to {output_file}"
