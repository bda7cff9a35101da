"""What `score` prints: each metric with its interval, and the paired test against a stored system."""

from pipeline.evaluation.experiments.comparison import Comparison, ResultTable
from pipeline.evaluation.experiments.differences import ABSENT
from pipeline.evaluation.experiments.statistics import METRICS, RESAMPLES, estimate, holm, is_measured
from pipeline.evaluation.results import Result


def summary(result: Result, name: str, stored: Comparison, rival: str | None) -> str:
    """Return a Markdown table with a row for each metric that was measured."""
    figures = {}
    for metric in METRICS:
        if is_measured(result.items, metric):
            figures[metric] = estimate(result.items, metric)
    header = ["metric", name]
    rows = {metric: [METRICS[metric], figure.with_interval()] for metric, figure in figures.items()}
    note = f"Metrics: `{result.figures['signature']}`. In brackets, the 95% interval of {RESAMPLES:,} resamples."

    if rival is not None:
        header += [rival, "difference", "paired test"]
        shared = [metric for metric in figures if stored.has(rival, metric)]
        rival_figures = {metric: stored.mean_over_seeds(rival, metric) for metric in shared}
        differences = {metric: figures[metric] - rival_figures[metric] for metric in shared}
        p_values = dict(zip(shared, holm(list(differences.values())), strict=True))
        for metric, row in rows.items():
            if metric in shared:
                row.append(rival_figures[metric].with_interval())
                row.append(differences[metric].with_interval(signed=True))
                row.append(str(p_values[metric]))
            else:
                row += [ABSENT, ABSENT, ABSENT]
        note += (
            f" `{rival}` is the mean of {len(stored.rows_of(rival))} seed(s). The p-values are two-sided, "
            f"and corrected by Holm's method for these {len(shared)} tests."
        )

    kind = "synthetic items" if result.figures["synthetic"] else "items"
    return ResultTable(
        title=f"{len(result.items):,} {kind}", note=note, header=header, rows=list(rows.values())
    ).markdown()
