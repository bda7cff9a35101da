"""Run the rows of the paper's tables that have no result yet, then rebuild the tables."""

import argparse
import os
import re
import shlex

import torch
import yaml

from model.common.atomic import write_text
from model.common.console import say
from model.common.errors import UserError
from pipeline.evaluation.experiments.page import results_page
from pipeline.evaluation.experiments.queue import applied, command, is_finished, run_rows
from pipeline.evaluation.experiments.rows import ROWS, overrides
from pipeline.evaluation.results import folder_for

_MOST_JOBS = 4


def arguments() -> argparse.Namespace:
    jobs = 1 if torch.cuda.is_available() else min(os.cpu_count() or 1, _MOST_JOBS)
    parser = argparse.ArgumentParser(prog="python -m pipeline.experiments", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"by default all of: {', '.join(ROWS)}")
    parser.add_argument("--again", action="store_true", help="also run the rows that have a result")
    parser.add_argument("--jobs", type=int, default=jobs, help=f"rows to run at once (default: {jobs})")
    parser.add_argument("-S", dest="changes", action="append", default=[], metavar="PARAM=VALUE", help="for every row")
    parser.add_argument("--print", action="store_true", help="print each row's DVC command, and run nothing")
    return parser.parse_args()


def _value(text: str) -> object:
    """As DVC reads it, to which 1e-3 is a number."""
    return float(text) if re.fullmatch(r"[0-9.]+e-?[0-9]+", text) else yaml.safe_load(text)


def main() -> None:
    given = arguments()
    if unknown := [row for row in given.rows if row not in ROWS]:
        raise UserError(f"there is no row {unknown[0]!r}; choose from {', '.join(ROWS)}")
    if given.jobs < 1:
        raise UserError("--jobs must be at least 1")
    try:
        changes = {key: _value(value) for key, value in (change.split("=", 1) for change in given.changes)}
    except (ValueError, yaml.YAMLError):
        raise UserError("-S takes PARAM=VALUE, as in -S train.epochs=20") from None
    if "train.seed" in changes:
        raise UserError("each row has its own train.seed; name a row such as disk.seed1")
    rows = {row: overrides(row) | changes for row in given.rows or ROWS}
    if given.print:
        return print("\n".join(f"{row}: {shlex.join(command(params))}" for row, params in rows.items()))
    waiting = {row: params for row, params in rows.items() if given.again or not is_finished(row, params)}
    say(f"{len(rows) - len(waiting)} of {len(rows)} rows are finished")
    failed = run_rows(waiting, given.jobs) if waiting else []
    folder = folder_for(applied(next(iter(rows.values()))))
    if len(failed) < len(rows):
        write_text(folder / "README.md", results_page(folder))
        say(f"wrote {folder / 'README.md'}")
    if failed:
        raise UserError(f"{', '.join(failed)} did not finish; run the same command again to go on")
    return None
