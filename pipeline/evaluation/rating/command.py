"""Export blind rating sheets of the systems' outputs, and score the filled ones. See docs/experiments.md."""

import argparse
import json
from pathlib import Path

import pandas as pd

from model.common.atomic import write_json, write_text
from model.common.console import say
from model.common.errors import UserError
from pipeline.evaluation.experiments.page import results_page
from pipeline.evaluation.rating.sheets import blind_key, read_filled, sheet
from pipeline.evaluation.rating.summary import RATINGS, joined
from pipeline.evaluation.results import OUTPUTS, RESULTS, read_outputs

_SYSTEMS = ["disk", "disk-plus", "transformer", "bart", "retrieval"]


def export(given: argparse.Namespace) -> None:
    folder = given.folder
    if (folder / "key.json").exists():
        raise UserError(f"{folder} already holds sheets, which may be filled in; name another --folder")
    if given.raters < 1:
        raise UserError("--raters must be at least 1")
    key = blind_key({it: read_outputs(OUTPUTS / given.corpus, it) for it in given.systems}, given.items, given.seed)
    for rater in range(1, given.raters + 1):
        write_text(folder / f"rater{rater}.csv", sheet(key, f"{given.seed} {rater}"))
    write_text(folder / "INSTRUCTIONS.md", Path(__file__).with_name("INSTRUCTIONS.md").read_text())
    write_json(folder / "key.json", {"corpus": given.corpus, "key": key})
    say(f"give each rater a sheet and the instructions from {folder}, and keep key.json to yourself")


def score(given: argparse.Namespace) -> None:
    try:
        stored = json.loads((given.folder / "key.json").read_bytes())
        folder = RESULTS / stored["corpus"]
        key = [{name: it[name] for name in ("system", "item", "code")} for it in stored["key"]]
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(f"{given.folder / 'key.json'} is damaged: {error}") from None
    if len({path.resolve() for path in given.sheets}) < len(given.sheets):
        raise UserError("one sheet is named twice; each rater needs their own")
    rows = []
    for rater, path in enumerate(given.sheets, 1):
        grades = read_filled(path, {it["code"] for it in key}, say)
        rows += [{**it, "rater": rater, "rated_by": given.by, **grades[it["code"]]} for it in key]
    ratings = joined(folder, pd.DataFrame(rows)) if given.add else pd.DataFrame(rows)
    write_text(folder / RATINGS, ratings.to_csv(index=False))
    write_text(folder / "README.md", results_page(folder))
    say(f"wrote {folder / RATINGS}, and Table 3 in {folder / 'README.md'}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m pipeline.rating", description=__doc__)
    steps = parser.add_subparsers(required=True)
    exporting = steps.add_parser("export", help="write a sheet for each rater")
    exporting.add_argument("systems", nargs="*", default=_SYSTEMS, help=f"default: {' '.join(_SYSTEMS)}")
    exporting.add_argument("--corpus", default="public")
    exporting.add_argument("--items", type=int, default=100)
    exporting.add_argument("--raters", type=int, default=2)
    exporting.add_argument("--seed", type=int, default=0)
    scoring = steps.add_parser("score", help="read the filled sheets")
    scoring.add_argument("sheets", nargs="+", type=Path, help="CSV or xlsx, one for each rater")
    scoring.add_argument("--by", choices=("people", "models"), required=True, help="who the raters were")
    scoring.add_argument("--add", action="store_true", help="keep the earlier ratings of the other systems")
    for step, action in ((exporting, export), (scoring, score)):
        step.add_argument("--folder", type=Path, default=Path("data/rating"), help="of the sheets and their key")
        step.set_defaults(action=action)
    given = parser.parse_args()
    given.action(given)
