"""Export blind rating sheets of the systems' outputs, and score the filled ones. See docs/experiments.md."""

import argparse
import json
import re
from pathlib import Path

import pandas as pd

from model.common.atomic import write_json, write_text
from model.common.console import say
from model.common.errors import UserError
from pipeline.common.tables import Row
from pipeline.evaluation.experiments.page import write_results_page
from pipeline.evaluation.rating.grades import read_grades
from pipeline.evaluation.rating.sheets import blank_sheet, blind_key
from pipeline.evaluation.results import OUTPUTS, RESULTS, ratings_file, read_outputs, read_ratings

_DEFAULT_SYSTEMS = ["disk", "disk-plus", "transformer", "bart", "retrieval"]
_INSTRUCTIONS = Path(__file__).with_name("INSTRUCTIONS.md")
_KEY = "key.json"
# The columns whose values all systems of one table must share, and how an error names each.
_SHARED_COLUMNS = {"item": "items", "rater": "number of raters", "rated_by": "kind of raters"}


def export(arguments: argparse.Namespace) -> None:
    """Write a sheet for each rater, the instructions and the key."""
    folder = arguments.folder
    if (folder / _KEY).exists():
        raise UserError(f"{folder} already holds sheets, which may be filled in; name another --folder")
    if arguments.raters < 1:
        raise UserError("--raters must be at least 1")

    outputs = {system: read_outputs(OUTPUTS / arguments.corpus, system) for system in arguments.systems}
    key = blind_key(outputs, count=arguments.items, seed=arguments.seed)
    for rater in range(1, arguments.raters + 1):
        write_text(folder / f"rater{rater}.csv", blank_sheet(key, seed=f"{arguments.seed} {rater}"))
    write_text(folder / _INSTRUCTIONS.name, _INSTRUCTIONS.read_text(encoding="utf-8"))
    write_json(folder / _KEY, {"corpus": arguments.corpus, "key": key})
    say(f"give each rater a sheet and the instructions from {folder}, and keep {_KEY} to yourself")


def score(arguments: argparse.Namespace) -> None:
    """Store the grades of the filled sheets among the corpus's results, and rebuild its page."""
    if not re.fullmatch(r"[\w-]*", arguments.table):
        raise UserError("--table may hold only letters, digits, - and _")
    results_folder, key = _read_key(arguments.folder / _KEY)
    distinct_sheets = {path.resolve() for path in arguments.sheets}
    if len(distinct_sheets) < len(arguments.sheets):
        raise UserError("one sheet is named twice; each rater needs their own")

    codes = {entry["code"] for entry in key}
    rows = []
    for rater, path in enumerate(arguments.sheets, start=1):
        grades = read_grades(path, codes=codes, notify=say)
        for entry in key:
            rows.append(entry | {"rater": rater, "rated_by": arguments.by} | grades[entry["code"]])
    ratings = pd.DataFrame(rows)
    if arguments.add:
        ratings = with_stored_ratings(results_folder, ratings, table=arguments.table)

    path = results_folder / ratings_file(arguments.table)
    write_text(path, ratings.to_csv(index=False))
    page = write_results_page(results_folder)
    say(f"wrote {path}, and its table in {page}")


def _read_key(path: Path) -> tuple[Path, list[Row]]:
    """Return the folder of the corpus's results, and the key's entries without their texts, which stay out of git."""
    try:
        stored = json.loads(path.read_bytes())
        results_folder = RESULTS / stored["corpus"]
        key = []
        for entry in stored["key"]:
            key.append({"system": entry["system"], "item": entry["item"], "code": entry["code"]})
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(f"{path} is damaged: {error}") from None
    return results_folder, key


def with_stored_ratings(folder: Path, new: pd.DataFrame, table: str = "") -> pd.DataFrame:
    """Return the stored ratings of the other systems, followed by the new ratings."""
    stored = read_ratings(folder, table)
    kept = stored[~stored["system"].isin(new["system"])]
    for column, description in _SHARED_COLUMNS.items():
        if not kept.empty and set(kept[column]) != set(new[column]):
            path = folder / ratings_file(table)
            raise UserError(f"these sheets differ from {path} in their {description}, so they can't share a table")
    return pd.concat([kept, new])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.rating", description=__doc__)
    steps = parser.add_subparsers(required=True)

    exporting = steps.add_parser("export", help="write a sheet for each rater")
    exporting.set_defaults(action=export)
    exporting.add_argument(
        "systems", nargs="*", default=_DEFAULT_SYSTEMS, help=f"default: {' '.join(_DEFAULT_SYSTEMS)}"
    )
    exporting.add_argument("--corpus", default="public")
    exporting.add_argument("--items", type=int, default=100)
    exporting.add_argument("--raters", type=int, default=2)
    exporting.add_argument("--seed", type=int, default=0)

    scoring = steps.add_parser("score", help="read the filled sheets")
    scoring.set_defaults(action=score)
    scoring.add_argument("sheets", nargs="+", type=Path, help="CSV or xlsx, one for each rater")
    scoring.add_argument("--by", choices=("people", "models"), required=True, help="who the raters were")
    scoring.add_argument("--add", action="store_true", help="keep the earlier ratings of the other systems")
    scoring.add_argument("--table", default="", metavar="NAME", help="store them as a further table, with this name")

    for step in (exporting, scoring):
        step.add_argument("--folder", type=Path, default=Path("data/rating"), help="of the sheets and their key")
    arguments = parser.parse_args()
    arguments.action(arguments)
