"""The paper's Table 3: each system's mean grades, and how well the raters agree."""

import math
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from statistics import fmean

import pandas as pd

from pipeline.evaluation.experiments.comparison import Comparison, ResultTable
from pipeline.evaluation.experiments.rows import split_row
from pipeline.evaluation.experiments.statistics import Estimate, estimate, holm, is_measured, mean
from pipeline.evaluation.results import NO_OR_YES, RATING_SCALES, read_ratings

_HEADER = ["system", "fluency, 1 to 5", "coherence, 1 to 5", "S1, %", "S2, %"]
_CREDITS = {"models": "**model-labelled**", "people": "labelled by people"}


def rating_table(folder: Path, table: str = "") -> ResultTable:
    ratings = read_ratings(folder, table)
    rows = []
    for system, system_ratings in ratings.groupby("system", sort=False):
        rows.append([str(system), *_mean_cells(system_ratings)])

    # Systems that wrote the same text share a code, which the rater graded once.
    sheets = []
    for _, rater_ratings in ratings.groupby("rater"):
        sheets.append(rater_ratings.drop_duplicates("code").set_index("code").sort_index())
    if len(sheets) > 1:
        rows.append(["Cohen's kappa", *_agreement_cells(sheets)])

    credit = _CREDITS[ratings["rated_by"].iloc[0]]
    note = (
        f"The mean of {len(sheets)} blind rater(s) on {ratings['item'].nunique()} items, {credit}. "
        "S1: the text leads to the given equations. S2: it can be solved at all. "
        "Kappa is unweighted, and the mean over pairs of raters."
    )
    return ResultTable(title=f"Ratings: {table}" if table else "Table 3: ratings", note=note, header=_HEADER, rows=rows)


def difference_table(folder: Path, table: str = "") -> ResultTable:
    """Return each system's S1 over its rated seeds, beside that of the system that the table is named for, or disk."""
    seed_shares = _s1_of_each_seed(read_ratings(folder, table))
    shares = {system: mean(estimates) for system, estimates in seed_shares.items()}
    reference = table if table in shares else "disk"
    others = [system for system in shares if system != reference]

    rows = []
    if reference in shares and others:
        rows.append([reference, str(len(seed_shares[reference])), shares[reference].with_interval(), ""])
        differences = [shares[system] - shares[reference] for system in others]
        for system, difference, p_value in zip(others, differences, holm(differences), strict=True):
            paired_test = f"{difference.with_interval(signed=True)}, {p_value}"
            rows.append([system, str(len(seed_shares[system])), shares[system].with_interval(), paired_test])
    note = "S1 is the mean over a system's rated seeds. Differences are paired by item, with Holm's p-values."
    header = ["system", "rated seeds", "S1, %", f"against {reference}"]
    return ResultTable(title=f"Right problems, against {reference}", note=note, header=header, rows=rows)


def _s1_of_each_seed(ratings: pd.DataFrame) -> dict[str, list[Estimate]]:
    """Return, for each system, the percentage of right problems of each of its rated seeds."""
    seed_shares: dict[str, list[Estimate]] = defaultdict(list)
    for row, row_ratings in ratings.groupby("system", sort=False):
        system, _ = split_row(str(row))
        item_means = row_ratings.groupby("item")[["s1"]].mean()
        seed_shares[system].append(estimate(100 * item_means, "s1"))
    return seed_shares


def checker_table(folder: Path, table: str, comparison: Comparison) -> ResultTable:
    """Return how the packaged checker's verdicts agree with the raters', for the systems that have both."""
    rows = []
    for system, ratings in read_ratings(folder, table).groupby("system", sort=False):
        result = comparison.results.get(str(system))
        if result is None or not is_measured(result.items, "confirmed"):
            continue
        s1 = ratings.groupby("item")["s1"].mean()
        confirmed = result.items["confirmed"].astype(bool)[s1.index]
        cells = [f"{confirmed[s1 == grade].sum()} of {(s1 == grade).sum()}" for grade in (1, 0)]
        rows.append([str(system), *cells])
    note = "The outputs on whose S1 all raters agree. The checker has seen the training texts, so may favour copies."
    header = ["system", "right outputs confirmed", "wrong outputs confirmed"]
    return ResultTable(title="The checker beside those ratings", note=note, header=header, rows=rows)


def _mean_cells(ratings: pd.DataFrame) -> list[str]:
    """Return one system's mean on each scale. Shares of "yes" are percentages, with their intervals."""
    item_means = ratings.groupby("item")[list(RATING_SCALES)].mean()
    cells = []
    for name, scale in RATING_SCALES.items():
        if scale == NO_OR_YES:
            cells.append(estimate(100 * item_means, name).with_interval())
        else:
            cells.append(f"{item_means[name].mean():.2f}")
    return cells


def _agreement_cells(sheets: list[pd.DataFrame]) -> list[str]:
    cells = []
    for name in RATING_SCALES:
        kappas = [kappa(first[name], second[name]) for first, second in combinations(sheets, 2)]
        cells.append(f"{fmean(kappas):.2f}")
    return cells


def kappa(first: "pd.Series[int]", second: "pd.Series[int]") -> float:
    """Return Cohen's unweighted kappa of two raters. It is NaN when both always give one and the same grade."""
    by_chance = float((first.value_counts(normalize=True) * second.value_counts(normalize=True)).sum())
    if by_chance >= 1:
        return math.nan
    observed = float((first == second).mean())
    return (observed - by_chance) / (1 - by_chance)
