"""One column of paired tests: each system's figure less that of one other."""

from collections.abc import Mapping

from pipeline.evaluation.experiments.statistics import Estimate, holm

ABSENT = "–"  # stands for a figure that was not measured
HOLM_NOTE = "The p-values are two-sided, and corrected by Holm's method for the tests in their column."


def difference_cells(figures: Mapping[str, Estimate], against: str) -> dict[str, str]:
    """Return text such as `+0.52 (p = 0.104)` for each system but `against`, or nothing if that has no figure."""
    if against not in figures:
        return {}
    differences = {}
    for system, figure in figures.items():
        if system != against:
            differences[system] = figure - figures[against]

    cells = {}
    p_values = holm(list(differences.values()))
    for (system, difference), p_value in zip(differences.items(), p_values, strict=True):
        cells[system] = f"{difference.value:+.2f} ({p_value})"
    return cells
