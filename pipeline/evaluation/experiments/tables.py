"""The paper's Tables 1 and 2, and the tables that explain them."""

from statistics import stdev

from pipeline.evaluation.experiments.comparison import Comparison, Subset, Table
from pipeline.evaluation.experiments.rows import SEEDED
from pipeline.evaluation.experiments.statistics import METRICS, RESAMPLES, Estimate, mean

SIGNIFICANT = 0.05
BY_UNKNOWNS: dict[str, Subset] = {
    "one": lambda items: items.n_unknowns == 1,
    "two": lambda items: items.n_unknowns == 2,
    "three": lambda items: items.n_unknowns == 3,
    "more": lambda items: items.n_unknowns > 3,
}
_PARTS: dict[str, Subset] = {
    "Dolphin18K": lambda items: items.source == "dolphin18k",
    "no close training neighbour": lambda items: ~items.has_close_neighbour,
}


def shown(figure: Estimate, sign: str = "") -> str:
    low, high = figure.interval
    return f"{figure.value:{sign}.1f} ({low:.1f} to {high:.1f})"


def p_text(difference: Estimate) -> str:
    return f"p {'<' if difference.p_value < 0.001 else '='} {max(difference.p_value, 0.001):.3f}"


def all_tables(found: Comparison) -> list[Table]:
    makers = (scores, paired_tests, seeds, by_unknowns, parts, matcher, domains, budgets)
    return [table for make in makers if found.results and (table := make(found)).rows]


def scores(found: Comparison) -> Table:
    note = (
        f"{len(found.items)} items. In brackets, the 95% interval of {RESAMPLES:,} resamples of them. Copies is the "
        "percentage of outputs that repeat a training text, numbers aside."
    )
    rows = [[system, *(shown(found.of(system, metric)) for metric in METRICS)] for system in found.systems]
    return Table("Table 1: automatic metrics", note, ["system", *METRICS.values()], rows)


def paired_tests(found: Comparison) -> Table:
    rows = []
    for system in found.systems if "disk" in found.results else ():
        differences = [found.of(system, metric) - found.of("disk", metric) for metric in METRICS]
        rows += [[system, *(f"{it.value:+.2f} ({p_text(it)})" for it in differences)]] * (system != "disk")
    note = "Each system less `disk`, by the paired bootstrap. The p-values are two-sided and uncorrected."
    return Table("Paired tests against disk", note, ["system", *METRICS.values()], rows)


def seeds(found: Comparison) -> Table:
    metrics, rows = ("bleu", "rouge_l", "meteor", "bertscore"), []
    repeated = [system for system in SEEDED if len(found.seeds(system)) > 1]
    for system in repeated:
        values = ([it.value for it in found.seeds(system, metric)] for metric in metrics)
        rows.append([system, *(f"{', '.join(f'{it:.2f}' for it in each)}; sd {stdev(each):.2f}" for each in values)])
    if len(repeated) == 2:
        gaps = (mean(found.seeds(repeated[0], it)) - mean(found.seeds(repeated[1], it)) for it in metrics)
        rows.append(["difference of the means", *(f"{it.value:+.2f} ({p_text(it)})" for it in gaps)])
    return Table(
        "Seeds", "The same params, with `train.seed` 0, 1 and 2.", ["system", *map(METRICS.__getitem__, metrics)], rows
    )


def by_unknowns(found: Comparison) -> Table:
    return _subsets(found, "Table 2: by the number of unknowns", BY_UNKNOWNS, ("bleu", "rouge_l"))


def parts(found: Comparison) -> Table:
    return _subsets(found, "Parts of the split", _PARTS, ("bleu", "rouge_l", "bertscore"))


def _subsets(found: Comparison, title: str, subsets: dict[str, Subset], metrics: tuple[str, ...]) -> Table:
    sizes = {name: int(subset(found.items).sum()) for name, subset in subsets.items()}
    cells = [(metric, name) for metric in metrics for name in subsets if sizes[name]]
    rows = [[it, *(shown(found.of(it, metric, subsets[name])) for metric, name in cells)] for it in found.systems]
    header = ["system", *(f"{METRICS[metric]}, {name} (n = {sizes[name]})" for metric, name in cells)]
    return Table(title, "With 95% intervals, which are too narrow where there are only a few items.", header, rows)


def matcher(found: Comparison) -> Table:
    known = {system: it for system in found.systems if (it := found.results[system].figures.get("matcher"))}
    named = {
        f"{system}, {way.replace('_', ' ')}": it[way] for system, it in known.items() for way in it if "given" in way
    }
    for it in [*known.values()][:1]:
        named |= {"the commonest training labels": it["commonest_label"], "chance": it["chance"]}
    note = (
        "Percentages, for finding the pool instance that is closest to the reference by BERTScore. The reference's "
        "domain is known only in training; the chosen one is that of the output."
    )
    rows = [[name, *(f"{value:.1f}" for value in figures.values())] for name, figures in named.items()]
    return Table("The matcher", note, ["ranking", "top 1", "top 5", "mean reciprocal rank"], rows)


def domains(found: Comparison) -> Table:
    rows = [
        [system, str(number), str(it["training_share"]), str(it["output_share"]), it["words"]]
        for system in found.systems
        if system in ("disk", "disk-as-written", "this run")
        for number, it in enumerate(found.results[system].figures.get("domains", ()))
    ]
    header = ["system", "domain", "% of training texts", "% of outputs", "typical words"]
    return Table(
        "Domains", "A training text counts for the domain to which the summarizer gives most weight.", header, rows
    )


def budgets(found: Comparison) -> Table:
    rows = []
    for system in found.systems:
        figures = found.results[system].figures
        if "weights" in figures and "curves" in figures:
            reward = figures.get("tuned_length_reward", figures["params"]["generate"]["length_reward"])
            rows.append(
                [system, f"{figures['weights'] / 1e6:.1f}", str(len(figures["curves"]["epoch"])), f"{reward:g}"]
            )
    note = "The weights include those that only training uses, and those of ablated parts."
    return Table("Sizes and budgets", note, ["system", "million weights", "epochs", "length reward"], rows)
