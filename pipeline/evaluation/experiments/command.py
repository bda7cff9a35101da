"""Run the rows of the paper's tables that have no result yet, then rebuild the tables."""

import argparse
import os
import re
import shlex
from pathlib import Path

import yaml

from model.common.console import say
from model.common.devices import pick_device
from model.common.errors import UserError
from pipeline.evaluation.experiments.own_rows import OWN_ROWS, RowList
from pipeline.evaluation.experiments.page import write_results_page
from pipeline.evaluation.experiments.queue import run_rows
from pipeline.evaluation.experiments.row_params import assignments, is_finished, params_with
from pipeline.evaluation.experiments.rows import SYSTEMS, Overrides
from pipeline.evaluation.results import folder_for

_MOST_DEFAULT_JOBS = 4
_SCIENTIFIC_NUMBER = re.compile(r"[0-9.]+e-?[0-9]+")  # such as 1e-3: a number to DVC, but text to PyYAML


def main() -> None:
    arguments = _parse_arguments()
    row_list = RowList.read()
    for row in arguments.rows:
        if row not in row_list.rows:
            raise UserError(f"there is no row {row!r}; add it to {OWN_ROWS}, or choose from {', '.join(row_list.rows)}")
    if arguments.jobs < 1:
        raise UserError("--jobs must be at least 1")
    changes = _parse_changes(arguments.changes)

    chosen = arguments.rows or [row for row in row_list.rows if not row_list.is_outside(row)]
    rows = {row: row_list.overrides(row) | changes for row in chosen}
    _refuse_unknown_params(rows)
    if arguments.print:
        _print_commands(rows)
    elif arguments.tables:
        say(f"wrote {write_results_page(_results_folder(rows))}")
    else:
        _run(rows, again=arguments.again, jobs=arguments.jobs)


def _parse_arguments() -> argparse.Namespace:
    jobs = _default_jobs()
    parser = argparse.ArgumentParser(prog="python -m pipeline.experiments", description=__doc__)
    parser.add_argument(
        "rows", nargs="*", metavar="ROW", help=f"by default all of {OWN_ROWS}, and: {', '.join(SYSTEMS)}"
    )
    parser.add_argument("--again", action="store_true", help="also run the rows that have a result")
    parser.add_argument("--jobs", type=int, default=jobs, help=f"rows to run at once (default: {jobs})")
    parser.add_argument("-S", dest="changes", action="append", default=[], metavar="PARAM=VALUE", help="for every row")
    parser.add_argument("--print", action="store_true", help="print each row's DVC command, and run nothing")
    parser.add_argument("--tables", action="store_true", help="rebuild the tables, and run nothing")
    return parser.parse_args()


def _default_jobs() -> int:
    if pick_device().type != "cpu":
        return 1
    return min(os.cpu_count() or 1, _MOST_DEFAULT_JOBS)


def _parse_changes(texts: list[str]) -> Overrides:
    """Read the values of `-S` as DVC does."""
    changes: Overrides = {}
    try:
        for text in texts:
            name, value = text.split("=", maxsplit=1)
            if _SCIENTIFIC_NUMBER.fullmatch(value):
                changes[name] = float(value)
            else:
                changes[name] = yaml.safe_load(value)
    except (ValueError, yaml.YAMLError):
        raise UserError("-S takes PARAM=VALUE, as in -S train.epochs=20") from None
    if "train.seed" in changes:
        raise UserError("each row has its own train.seed; name a row such as disk.seed1")
    return changes


def _refuse_unknown_params(rows: dict[str, Overrides]) -> None:
    for row, row_overrides in rows.items():
        try:
            params_with(row_overrides)
        except UserError as error:
            raise UserError(f"the row {row}: {error}") from None


def _results_folder(rows: dict[str, Overrides]) -> Path:
    first_overrides = next(iter(rows.values()))
    return folder_for(params_with(first_overrides))  # all rows share the corpus and the split


def _print_commands(rows: dict[str, Overrides]) -> None:
    for row, row_overrides in rows.items():
        command = ["dvc", "exp", "run"]
        for assignment in assignments(row_overrides):
            command += ["-S", assignment]
        print(f"{row}: {shlex.join(command)}")


def _run(rows: dict[str, Overrides], again: bool, jobs: int) -> None:
    waiting = {}
    for row, row_overrides in rows.items():
        if again or not is_finished(row, row_overrides):
            waiting[row] = row_overrides
    say(f"{len(rows) - len(waiting)} of {len(rows)} rows are finished")
    failed = run_rows(waiting, jobs=jobs) if waiting else []

    if len(failed) < len(rows):
        say(f"wrote {write_results_page(_results_folder(rows))}")
    if failed:
        raise UserError(f"{', '.join(failed)} did not finish; run the same command again to go on")
