"""A run's committed figures: results/<corpus>/<system>.json, with each item's scores beside it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow.parquet as pq

from model.common.atomic import write_json, write_text
from model.common.errors import UserError
from pipeline.common.tables import SCORES

RESULTS = Path("results")
OUTPUTS = RESULTS / "outputs"  # the results of this workspace, with their texts; git ignores it
_LOCAL_PATHS = ("file", "pages")

Params = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Result:
    figures: dict[str, Any]
    items: pd.DataFrame

    @classmethod
    def read(cls, folder: Path, stem: str) -> "Result":
        try:
            items = pd.read_csv(folder / f"{stem}.items.csv", dtype={"id": str})
            if missing := [name for name in SCORES.columns if name != "id" and name not in items]:
                raise UserError(f"the result {folder / stem} lacks the column {missing[0]}; run it again")
            return cls(json.loads((folder / f"{stem}.json").read_bytes()), items.set_index("id"))
        except (ValueError, KeyError) as error:
            raise UserError(f"the result {folder / stem} is damaged ({error}); run it again") from None


def read_outputs(folder: Path, stem: str) -> dict[str, dict[str, Any]]:
    """A system's chosen candidate for each item."""
    path = folder / f"{stem}.parquet"
    if not path.exists():
        raise UserError(
            f"{path} is missing; texts are not in git, so run `python -m pipeline.experiments {stem} --again`"
        )
    return {row["id"]: row for row in pq.read_table(path).to_pylist() if row["chosen"]}


def folder_for(params: Params, root: Path = RESULTS) -> Path:
    """Figures on the validation split are kept apart, so that they are never taken for the test split's."""
    folder = root / params["crawl"]["corpus"]
    return folder / "validation" if params["evaluate"].get("split") == "validation" else folder


def write_result(
    stem: str, metrics: dict[str, Any], params: Params, scores: pd.DataFrame, curves: pd.DataFrame, root: Path = RESULTS
) -> Path:
    """The JSON file comes last, so its presence means that the result is whole."""
    folder = folder_for(params, root)
    params = params | {"crawl": {key: value for key, value in params["crawl"].items() if key not in _LOCAL_PATHS}}
    write_text(folder / f"{stem}.items.csv", scores.round(3).to_csv(index=False))
    learned = {name: column.tolist() for name, column in curves.items() if column.any()}
    write_json(folder / f"{stem}.json", metrics | {"curves": learned, "params": params})
    return folder / f"{stem}.json"
