"""The results of several systems on one set of items."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from model.common.errors import UserError
from pipeline.evaluation.experiments.rows import EXTRA_SEEDS, ROWS
from pipeline.evaluation.experiments.statistics import Estimate, estimate, mean
from pipeline.evaluation.results import Result

# Says which of the items belong to a part of the split.
Subset = Callable[[pd.DataFrame], "pd.Series[bool]"]


@dataclass(frozen=True)
class ResultTable:
    """A table of text cells, for the results page or the report."""

    title: str
    note: str
    header: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Comparison:
    results: dict[str, Result]  # by row

    @classmethod
    def read(cls, folder: Path) -> "Comparison":
        """Read the result of each row that has one, and refuse results that can't be compared."""
        results = {}
        for row in ROWS:
            if (folder / f"{row}.json").exists():
                results[row] = Result.read(folder, row)

        rows = list(results)
        for row in rows[1:]:
            first = rows[0]
            if set(results[row].items.index) != set(results[first].items.index):
                raise UserError(f"in {folder}, {row} and {first} were scored on different items; run one again")
            if results[row].figures["signature"] != results[first].figures["signature"]:
                raise UserError(f"in {folder}, {row} and {first} were scored with different settings; run one again")
        return cls(results)

    @property
    def systems(self) -> list[str]:
        """The rows, without the extra seeds."""
        return [row for row in self.results if "." not in row]

    @property
    def items(self) -> pd.DataFrame:
        """The first row's items, for the columns that all rows share, such as `n_unknowns`."""
        return next(iter(self.results.values())).items

    def figure(self, row: str, metric: str = "bleu", subset: Subset | None = None) -> Estimate:
        items = self.results[row].items
        if subset:
            items = items[subset(items)]
        return estimate(items, metric)

    def seed_figures(self, system: str, metric: str = "bleu", subset: Subset | None = None) -> list[Estimate]:
        """Return a figure for each of the system's seeds that has a result."""
        figures = []
        for row in [system, *EXTRA_SEEDS.get(system, [])]:
            if row in self.results:
                figures.append(self.figure(row, metric=metric, subset=subset))
        return figures

    def mean_over_seeds(self, system: str, metric: str = "bleu", subset: Subset | None = None) -> Estimate:
        return mean(self.seed_figures(system, metric=metric, subset=subset))

    def seed_spread(self, metric: str = "bleu", subset: Subset | None = None) -> float:
        """Return the widest gap between two seeds of one system."""
        widest = 0.0
        for system in EXTRA_SEEDS:
            values = [figure.value for figure in self.seed_figures(system, metric=metric, subset=subset)]
            if values:
                widest = max(widest, max(values) - min(values))
        return widest

    def systems_with_several_seeds(self) -> list[str]:
        return [system for system in EXTRA_SEEDS if len(self.seed_figures(system)) > 1]
