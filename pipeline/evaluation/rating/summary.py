"""Means and agreement, from the grades of all raters."""

import math
from itertools import combinations
from pathlib import Path
from statistics import fmean

import pandas as pd

from model.common.errors import UserError
from pipeline.evaluation.experiments.comparison import Table
from pipeline.evaluation.experiments.statistics import estimate
from pipeline.evaluation.experiments.tables import shown
from pipeline.evaluation.rating.sheets import SCALES

RATINGS = "ratings.csv"
_NAMES = ["fluency, 1 to 5", "coherence, 1 to 5", "S1, %", "S2, %"]


def kappa(first: "pd.Series[int]", second: "pd.Series[int]") -> float:
    """Cohen's, unweighted. NaN when both raters always give one and the same grade."""
    expected = float((first.value_counts(normalize=True) * second.value_counts(normalize=True)).sum())
    return (float((first == second).mean()) - expected) / (1 - expected) if expected < 1 else math.nan


def joined(folder: Path, new: pd.DataFrame) -> pd.DataFrame:
    """The new ratings, after the stored ones of the other systems."""
    stored = _read(folder)
    kept = stored[~stored.system.isin(new.system)]
    for column, what in (("item", "items"), ("rater", "number of raters"), ("rated_by", "kind of raters")):
        if len(kept) and set(kept[column]) != set(new[column]):
            raise UserError(f"these sheets differ from {folder / RATINGS} in their {what}, so they can't share a table")
    return pd.concat([kept, new])


def _read(folder: Path) -> pd.DataFrame:
    return pd.read_csv(folder / RATINGS, dtype={"item": str})


def rating_table(folder: Path) -> Table:
    ratings, rows = _read(folder), []
    for system, own in ratings.groupby("system", sort=False):
        means = own.groupby("item")[[*SCALES]].mean() * [1, 1, 100, 100]
        cells = [f"{means[name].mean():.2f}" if 5 in SCALES[name] else shown(estimate(means, name)) for name in SCALES]
        rows.append([str(system), *cells])
    raters = [own.drop_duplicates("code").set_index("code").sort_index() for _, own in ratings.groupby("rater")]
    if pairs := [*combinations(raters, 2)]:
        rows.append(["Cohen's kappa", *(f"{fmean(kappa(a[name], b[name]) for a, b in pairs):.2f}" for name in SCALES)])
    kind = {"models": "**model-labelled**", "people": "labelled by people"}[ratings.rated_by.iloc[0]]
    note = (
        f"The mean of {len(raters)} blind rater(s) on {ratings.item.nunique()} items, {kind}. S1: the text leads to "
        "the given equations. S2: it can be solved at all. Kappa is unweighted, and the mean over pairs of raters."
    )
    return Table("Table 3: ratings", note, ["system", *_NAMES], rows)
