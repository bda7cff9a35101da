"""The committed figures in results/<corpus>/: each run's JSON file with its items' scores, and the ratings."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow.parquet as pq

from model.common.atomic import write_json, write_text
from model.common.errors import UserError
from pipeline.common.tables import SCORES, Row

RESULTS = Path("results")
OUTPUTS = RESULTS / "outputs"  # the results of this workspace, with their texts; git ignores it

RATINGS = "ratings.csv"
ONE_TO_FIVE = range(1, 6)
NO_OR_YES = range(2)
# What raters grade: see rating/INSTRUCTIONS.md.
RATING_SCALES = {"fluency": ONE_TO_FIVE, "coherence": ONE_TO_FIVE, "s1": NO_OR_YES, "s2": NO_OR_YES}

_LOCAL_PATHS = ("file", "pages")  # the `crawl` params that mean nothing on another machine
SCORE_DECIMALS = 3

# The contents of params.yaml, by section and key.
Params = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Result:
    """One run of one system."""

    figures: dict[str, Any]  # results/metrics.json, with the run's "curves" and "params"
    items: pd.DataFrame  # the table `scores`, indexed by id

    @classmethod
    def read(cls, folder: Path, stem: str) -> "Result":
        try:
            items = pd.read_csv(folder / f"{stem}.items.csv", dtype={"id": str})
            for column in SCORES.required_columns:
                if column != "id" and column not in items:
                    raise UserError(f"the result {folder / stem} lacks the column {column}; run it again")
            figures = json.loads((folder / f"{stem}.json").read_bytes())
            return cls(figures=figures, items=items.set_index("id"))
        except (ValueError, KeyError) as error:
            raise UserError(f"the result {folder / stem} is damaged ({error}); run it again") from None


def write_result(
    stem: str, metrics: dict[str, Any], params: Params, scores: pd.DataFrame, curves: pd.DataFrame, root: Path = RESULTS
) -> Path:
    """Write a result, and return its JSON file. That is written last, so its presence means the result is whole."""
    folder = folder_for(params, root)
    write_text(folder / f"{stem}.items.csv", scores.round(SCORE_DECIMALS).to_csv(index=False))

    filled_curves = {}
    for name, column in curves.items():
        if column.any():
            filled_curves[name] = column.tolist()
    path = folder / f"{stem}.json"
    write_json(path, metrics | {"curves": filled_curves, "params": without_local_paths(params)})
    return path


def without_local_paths(params: Params) -> Params:
    crawl = dict(params["crawl"])
    for key in _LOCAL_PATHS:
        crawl.pop(key, None)
    return params | {"crawl": crawl}


def folder_for(params: Params, root: Path = RESULTS) -> Path:
    """Return the folder of a run's result. The validation split has its own, so it is never taken for the test's."""
    folder = root / params["crawl"]["corpus"]
    if params["evaluate"].get("split") == "validation":
        return folder / "validation"
    return folder


def read_outputs(folder: Path, stem: str) -> dict[str, Row]:
    """Return a system's chosen candidate for each item."""
    path = folder / f"{stem}.parquet"
    if not path.exists():
        raise UserError(
            f"{path} is missing; texts are not in git, so run `python -m pipeline.experiments {stem} --again`"
        )
    chosen = {}
    for candidate in pq.read_table(path).to_pylist():
        if candidate["chosen"]:
            chosen[candidate["id"]] = candidate
    return chosen


def ratings_file(table: str = "") -> str:
    """Return the file of the main table of ratings, or of a further one with that name."""
    return f"ratings.{table}.csv" if table else RATINGS


def rating_tables(folder: Path) -> list[str]:
    """Return the names of the folder's tables of ratings. The main one's is empty."""
    further = sorted(path.name.split(".")[1] for path in folder.glob(ratings_file("*")))
    return ["", *further] if (folder / RATINGS).exists() else further


def read_ratings(folder: Path, table: str = "") -> pd.DataFrame:
    """Return the stored grades, with a row for each system, item and rater."""
    return pd.read_csv(folder / ratings_file(table), dtype={"item": str})
