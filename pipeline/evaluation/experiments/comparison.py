"""The results of several systems on one set of items."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from model.common.errors import UserError
from pipeline.evaluation.experiments.rows import ROWS, SEEDED
from pipeline.evaluation.experiments.statistics import Estimate, estimate
from pipeline.evaluation.results import Result

Subset = Callable[[pd.DataFrame], "pd.Series[bool]"]


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    header: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Comparison:
    results: dict[str, Result]

    @classmethod
    def read(cls, folder: Path) -> "Comparison":
        results = {row: Result.read(folder, row) for row in ROWS if (folder / f"{row}.json").exists()}
        first, *others = results or [""]
        for row in others:
            if set(results[row].items.index) != set(results[first].items.index):
                raise UserError(f"in {folder}, {row} and {first} were scored on different items; run one again")
            if results[row].figures["signature"] != results[first].figures["signature"]:
                raise UserError(f"in {folder}, {row} and {first} were scored with different settings; run one again")
        return cls(results)

    @property
    def systems(self) -> list[str]:
        return [row for row in self.results if "." not in row]

    @property
    def items(self) -> pd.DataFrame:
        return next(iter(self.results.values())).items

    def of(self, row: str, metric: str = "bleu", subset: Subset | None = None) -> Estimate:
        items = self.results[row].items
        return estimate(items[subset(items)] if subset else items, metric)

    def seeds(self, system: str, metric: str = "bleu", subset: Subset | None = None) -> list[Estimate]:
        return [self.of(row, metric, subset) for row in SEEDED.get(system, [system]) if row in self.results]

    def seed_spread(self, metric: str = "bleu", subset: Subset | None = None) -> float:
        """The widest gap between two seeds of one system."""
        values = ([it.value for it in self.seeds(system, metric, subset)] or [0] for system in SEEDED)
        return max(max(found) - min(found) for found in values)
