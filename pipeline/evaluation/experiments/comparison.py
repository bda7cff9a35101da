"""The results of several systems on one set of items."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import pandas as pd

from model.common.errors import UserError
from pipeline.evaluation.experiments.own_rows import RowList
from pipeline.evaluation.experiments.rows import SYSTEMS, split_row
from pipeline.evaluation.experiments.statistics import Estimate, estimate, is_measured, mean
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

    def markdown(self) -> str:
        lines = [f"## {self.title}", "", self.note, ""]
        rule = ["---"] * len(self.header)
        for cells in [self.header, rule, *self.rows]:
            lines.append(f"| {' | '.join(cells)} |")
        return "\n".join(lines)


@dataclass(frozen=True)
class Comparison:
    results: dict[str, Result]  # by row

    @classmethod
    def read(cls, folder: Path) -> "Comparison":
        """Read the result of each listed row that has one, and refuse results that can't be compared."""
        results = {}
        for row in RowList.read().rows:
            if (folder / f"{row}.json").exists():
                results[row] = Result.read(folder, row)

        for first, second in combinations(results, 2):
            obstacle = obstacle_to_comparing(results[first], results[second])
            if obstacle:
                raise UserError(f"in {folder}, {second} and {first} {obstacle}; run one again")
        return cls(results)

    @property
    def systems(self) -> list[str]:
        """The systems that have a result with any seed."""
        names = [split_row(row)[0] for row in self.results]
        return list(dict.fromkeys(names))

    def rows_of(self, system: str) -> list[str]:
        """Return the system's rows that have a result. Where a table shows one seed, it is the first of them."""
        return [row for row in self.results if split_row(row)[0] == system]

    def first_result(self, system: str) -> Result:
        return self.results[self.rows_of(system)[0]]

    @property
    def items(self) -> pd.DataFrame:
        """The first row's items, for the columns that all rows share, such as `n_unknowns`."""
        return next(iter(self.results.values())).items

    def has(self, system: str, metric: str) -> bool:
        """Tell whether the metric was measured for all of the system's seeds."""
        return all(is_measured(self.results[row].items, metric) for row in self.rows_of(system))

    def figure(self, system: str, metric: str = "bleu", subset: Subset | None = None) -> Estimate:
        """Return the figure of the system's first seed."""
        return _estimate(self.first_result(system), metric=metric, subset=subset)

    def seed_figures(self, system: str, metric: str = "bleu", subset: Subset | None = None) -> list[Estimate]:
        """Return a figure for each of the system's seeds that has a result."""
        return [_estimate(self.results[row], metric=metric, subset=subset) for row in self.rows_of(system)]

    def mean_over_seeds(self, system: str, metric: str = "bleu", subset: Subset | None = None) -> Estimate:
        return mean(self.seed_figures(system, metric=metric, subset=subset))

    def seed_spread(self, metric: str = "bleu", subset: Subset | None = None) -> float:
        """Return the widest gap between two seeds of one built-in system. A user's own says nothing of their noise."""
        widest = 0.0
        for system in self.systems_with_several_seeds():
            if system in SYSTEMS:
                values = [figure.value for figure in self.seed_figures(system, metric=metric, subset=subset)]
                widest = max(widest, max(values) - min(values))
        return widest

    def systems_with_several_seeds(self) -> list[str]:
        return [system for system in self.systems if len(self.rows_of(system)) > 1]


def obstacle_to_comparing(first: Result, second: Result) -> str | None:
    """Return why two results can't be compared, as the end of a sentence, or None if they can."""
    if set(first.items.index) != set(second.items.index):
        return "were scored on different items"
    if not first.items.reference_length.sort_index().equals(second.items.reference_length.sort_index()):
        return "were scored against different references"
    signatures = (first.figures["signature"], second.figures["signature"])
    if not signatures_agree(*signatures):
        return f"were scored with different settings: {' and '.join(signatures)}"
    return None


def signatures_agree(first: str, second: str) -> bool:
    """Tell whether every field that both have is the same. One may lack BERTScore's."""
    first_fields = dict(field.split(":", maxsplit=1) for field in first.split("|"))
    second_fields = dict(field.split(":", maxsplit=1) for field in second.split("|"))
    return all(first_fields[name] == second_fields[name] for name in first_fields.keys() & second_fields.keys())


def _estimate(result: Result, metric: str, subset: Subset | None) -> Estimate:
    items = result.items
    if subset:
        items = items[subset(items)]
    return estimate(items, metric)
