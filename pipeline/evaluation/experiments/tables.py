"""The paper's Tables 1 and 2, and the tables that explain them."""

from statistics import stdev

from pipeline.evaluation.experiments.comparison import Comparison, ResultTable, Subset
from pipeline.evaluation.experiments.differences import ABSENT, HOLM_NOTE, difference_cells
from pipeline.evaluation.experiments.length_table import length_table
from pipeline.evaluation.experiments.rows import split_row
from pipeline.evaluation.experiments.statistics import METRICS, RESAMPLES

_BY_UNKNOWNS: dict[str, Subset] = {
    "one": lambda items: items.n_unknowns == 1,
    "two": lambda items: items.n_unknowns == 2,
    "three": lambda items: items.n_unknowns == 3,
    "more": lambda items: items.n_unknowns > 3,
}
_PARTS: dict[str, Subset] = {
    "Dolphin18K": lambda items: items.source == "dolphin18k",
    "no close training neighbour": lambda items: ~items.has_close_neighbour,
}
_SEED_METRICS = ("bleu", "rouge_l", "meteor", "bertscore")
_SYSTEMS_WITH_DOMAINS_SHOWN = ("disk", "disk-as-written", "this run")  # the last is the report's name for the workspace


def all_tables(comparison: Comparison) -> list[ResultTable]:
    """Return the tables for which the results have any rows."""
    if not comparison.results:
        return []
    tables = [
        _scores(comparison),
        _paired_tests(comparison),
        length_table(comparison),
        _seeds(comparison),
        _by_subset(
            comparison, title="Table 2: by the number of unknowns", subsets=_BY_UNKNOWNS, metrics=["bleu", "rouge_l"]
        ),
        _by_subset(comparison, title="Parts of the split", subsets=_PARTS, metrics=["bleu", "rouge_l", "bertscore"]),
        _matcher(comparison),
        _domains(comparison),
        _budgets(comparison),
    ]
    return [table for table in tables if table.rows]


def _scores(comparison: Comparison) -> ResultTable:
    rows = []
    for system in comparison.systems:
        row = [system]
        for metric in METRICS:
            row.append(_figure_cell(comparison, system=system, metric=metric))
        rows.append(row)
    note = (
        f"{len(comparison.items)} items, and each system's first seed. In brackets, the 95% interval of {RESAMPLES:,} "
        "resamples of the items. Length ratio is the outputs' length as a percentage of the references'. Copies is "
        "the percentage of outputs that repeat a training text, numbers aside, and Near copies, names aside too. "
        "Confirmed is the percentage that the packaged checker confirms. "
        f"A figure that was not measured is shown as {ABSENT}."
    )
    return ResultTable(title="Table 1: automatic metrics", note=note, header=["system", *METRICS.values()], rows=rows)


def _figure_cell(comparison: Comparison, system: str, metric: str, subset: Subset | None = None) -> str:
    if not comparison.has(system, metric):
        return ABSENT
    return comparison.figure(system, metric=metric, subset=subset).with_interval()


def _paired_tests(comparison: Comparison) -> ResultTable:
    rows = {}
    if "disk" in comparison.systems:
        rows = {system: [system] for system in comparison.systems if system != "disk"}
    for metric in METRICS:
        figures = {}
        for system in comparison.systems:
            if comparison.has(system, metric):
                figures[system] = comparison.mean_over_seeds(system, metric)
        cells = difference_cells(figures, against="disk")
        for system, row in rows.items():
            row.append(cells.get(system, ABSENT))
    note = f"Each system's mean over its seeds, less that of `disk`, by the paired bootstrap. {HOLM_NOTE}"
    header = ["system", *METRICS.values()]
    return ResultTable(title="Paired tests against disk", note=note, header=header, rows=list(rows.values()))


def _seeds(comparison: Comparison) -> ResultTable:
    rows = []
    for system in comparison.systems_with_several_seeds():
        seeds = [str(split_row(row)[1]) for row in comparison.rows_of(system)]
        cells = [_seeds_cell(comparison, system=system, metric=metric) for metric in _SEED_METRICS]
        rows.append([system, ", ".join(seeds), *cells])
    header = ["system", "seeds"] + [METRICS[metric] for metric in _SEED_METRICS]
    return ResultTable(
        title="Seeds", note="Each seed's figure, and their standard deviation.", header=header, rows=rows
    )


def _seeds_cell(comparison: Comparison, system: str, metric: str) -> str:
    if not comparison.has(system, metric):
        return ABSENT
    values = [figure.value for figure in comparison.seed_figures(system, metric)]
    listed_values = ", ".join(f"{value:.2f}" for value in values)
    return f"{listed_values}; sd {stdev(values):.2f}"


def _by_subset(comparison: Comparison, title: str, subsets: dict[str, Subset], metrics: list[str]) -> ResultTable:
    """Return a table with a column for each metric and each subset that has items."""
    header = ["system"]
    rows = {system: [system] for system in comparison.systems}
    for metric in metrics:
        for name, subset in subsets.items():
            size = int(subset(comparison.items).sum())
            if size == 0:
                continue
            header.append(f"{METRICS[metric]}, {name} (n = {size})")
            for system, row in rows.items():
                row.append(_figure_cell(comparison, system=system, metric=metric, subset=subset))
    note = "With 95% intervals, which are too narrow where there are only a few items."
    return ResultTable(title=title, note=note, header=header, rows=list(rows.values()))


def _matcher(comparison: Comparison) -> ResultTable:
    rankings = {}
    # They depend on the labels alone, so the first system's serve for all.
    trivial_rankings: dict[str, dict[str, float]] = {}
    for system in comparison.systems:
        matcher = comparison.first_result(system).figures.get("matcher")
        if not matcher:
            continue
        for name, percentages in matcher.items():
            if "given" in name:  # the matcher's own ranking, given the reference's domain or the chosen one
                rankings[f"{system}, {name.replace('_', ' ')}"] = percentages
        if not trivial_rankings:
            trivial_rankings = {
                "the commonest training labels": matcher["commonest_label"],
                "chance": matcher["chance"],
            }

    rows = []
    for name, percentages in (rankings | trivial_rankings).items():
        cells = [f"{percentage:.1f}" for percentage in percentages.values()]
        rows.append([name, *cells])
    note = (
        "Percentages, for finding the pool instance that is closest to the reference by BERTScore. The reference's "
        "domain is known only in training; the chosen one is that of the output."
    )
    header = ["ranking", "top 1", "top 5", "mean reciprocal rank"]
    return ResultTable(title="The matcher", note=note, header=header, rows=rows)


def _domains(comparison: Comparison) -> ResultTable:
    rows = []
    for system in comparison.systems:
        if system not in _SYSTEMS_WITH_DOMAINS_SHOWN:
            continue
        domains = comparison.first_result(system).figures.get("domains", [])
        for number, domain in enumerate(domains):
            shares = [str(domain["training_share"]), str(domain["output_share"])]
            rows.append([system, str(number), *shares, domain["words"]])
    note = "A training text counts for the domain to which the summarizer gives most weight."
    header = ["system", "domain", "% of training texts", "% of outputs", "typical words"]
    return ResultTable(title="Domains", note=note, header=header, rows=rows)


def _budgets(comparison: Comparison) -> ResultTable:
    rows = []
    for system in comparison.systems:
        figures = comparison.first_result(system).figures
        if "weights" not in figures or "curves" not in figures:
            continue
        million_weights = figures["weights"] / 1e6
        epochs = len(figures["curves"]["epoch"])
        rows.append([system, f"{million_weights:.1f}", str(epochs)])
    note = "The weights include those that only training uses, and those of ablated parts."
    header = ["system", "million weights", "epochs"]
    return ResultTable(title="Sizes and budgets", note=note, header=header, rows=rows)
