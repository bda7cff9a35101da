"""How much of each system's BLEU is a matter of its outputs' length."""

from pipeline.evaluation.experiments.comparison import Comparison, ResultTable
from pipeline.evaluation.experiments.differences import ABSENT, HOLM_NOTE, difference_cells

_HEADER = [
    "system",
    "seeds",
    "length reward",
    "Length ratio",
    "BLEU",
    "BLEU without the penalty",
    "less that of `disk`",
]


def length_table(comparison: Comparison) -> ResultTable:
    unpenalized = {}
    for system in comparison.systems:
        unpenalized[system] = comparison.mean_over_seeds(system, "unpenalized_bleu")
    differences = difference_cells(unpenalized, against="disk")

    rows = []
    for system in comparison.systems:
        seed_rows = comparison.rows_of(system)
        rows.append(
            [
                system,
                str(len(seed_rows)),
                ", ".join(_length_reward(comparison, row) for row in seed_rows),
                f"{comparison.mean_over_seeds(system, 'length_ratio').value:.1f}",
                f"{comparison.mean_over_seeds(system, 'bleu').value:.1f}",
                f"{unpenalized[system].value:.1f}",
                differences.get(system, ABSENT),
            ]
        )
    note = (
        "Means over the seeds. BLEU's brevity penalty lowers the score of outputs that are shorter than the "
        "references. Without it, BLEU is a precision, which favours short outputs instead. So where the lengths "
        f"differ, neither column alone says which system writes better. {HOLM_NOTE}"
    )
    return ResultTable(title="BLEU and length", note=note, header=_HEADER, rows=rows)


def _length_reward(comparison: Comparison, row: str) -> str:
    """Return the reward that the row's search used. Only a network that was trained here has such a search."""
    figures = comparison.results[row].figures
    if "tuned_length_reward" in figures:
        return f"{figures['tuned_length_reward']:g}"
    if "validation_bleu" in figures.get("curves", {}):
        return f"{figures['params']['generate']['length_reward']:g}"
    return ABSENT
