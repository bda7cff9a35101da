"""The report's sections on the data, the training and the outputs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from pipeline.common.tables import RAW, REJECTED, SPLITS, Row
from pipeline.evaluation.experiments.comparison import Comparison, ResultTable
from pipeline.evaluation.reporting.charts import Lines, Picture, as_picture, line_chart
from pipeline.training.curves import CURVES

THIS_RUN = "this run"


@dataclass(frozen=True)
class SideBySide:
    """What was written for one item's equations."""

    equations: str
    texts: dict[str, str]  # by author: the reference, or a system


def funnel() -> ResultTable:
    """Count the problems of each source that were gathered, left out, kept, and put in each split."""
    source_of = {row["id"]: row["source"] for row in RAW.read("id", "source")}
    counts_by_step: dict[str, Counter[str]] = {"gathered": Counter(source_of.values())}

    for row in sorted(REJECTED.read("source", "reason"), key=lambda row: row["reason"]):
        reason = row["reason"].replace("_", " ")
        counts_by_step.setdefault(f"left out: {reason}", Counter())[row["source"]] += 1

    for step in ("kept", "in train", "in validation", "in test"):
        counts_by_step[step] = Counter()
    for row in SPLITS.read("id", "split"):
        source = source_of[row["id"]]
        counts_by_step["kept"][source] += 1
        counts_by_step[f"in {row['split']}"][source] += 1

    sources = sorted(counts_by_step["gathered"])
    rows = []
    for step, counts in counts_by_step.items():
        by_source = [f"{counts[source]:,}" for source in sources]
        rows.append([step, f"{counts.total():,}", *by_source])
    header = ["step", "all", *sources]
    return ResultTable(title="Data funnel", note="Problems at each step, by source.", header=header, rows=rows)


def training_pictures(experiments: Comparison) -> list[Picture]:
    """Chart this run's losses, and then its generation loss and validation BLEU beside those of the experiments."""
    curves = pd.read_csv(CURVES, index_col="epoch")
    losses = {}
    for column, line in curves.items():
        if column != "validation_bleu":
            losses[str(column)] = line

    curves_by_run = {THIS_RUN: curves}
    for system in experiments.systems:
        stored_curves = experiments.first_result(system).figures["curves"]
        if stored_curves:
            curves_by_run[system] = pd.DataFrame(stored_curves).set_index("epoch")

    charts = {
        "Losses of this run": losses,
        "Generation loss, per piece": _line_of_each_run(curves_by_run, "generation"),
        "Validation BLEU, greedy": _line_of_each_run(curves_by_run, "validation_bleu"),
    }
    pictures = []
    for title, lines in charts.items():
        nonzero_lines = {name: line for name, line in lines.items() if line.any()}
        if nonzero_lines:
            pictures.append(as_picture(title, line_chart(nonzero_lines, title)))
    return pictures


def _line_of_each_run(curves_by_run: Mapping[str, pd.DataFrame], column: str) -> Lines:
    lines = {}
    for run, curves in curves_by_run.items():
        if column in curves:
            lines[run] = curves[column]
    return lines


def side_by_side(items: Sequence[Row], rows_by_author: Mapping[str, Mapping[str, Row]]) -> list[SideBySide]:
    """Gather every author's text for each item. An author's rows are keyed by the item's id."""
    gathered = []
    for item in items:
        texts = {}
        for author, rows in rows_by_author.items():
            if item["id"] in rows:
                texts[author] = rows[item["id"]]["text"]
        gathered.append(SideBySide(equations=item["equations"], texts=texts))
    return gathered
