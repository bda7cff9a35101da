"""Each claim of the paper, beside what the results say of it."""

from collections.abc import Iterator

from pipeline.evaluation.experiments.comparison import Comparison, Subset, Table
from pipeline.evaluation.experiments.rows import ABLATIONS, BASELINES, SEEDED
from pipeline.evaluation.experiments.statistics import METRICS, Estimate, mean
from pipeline.evaluation.experiments.tables import BY_UNKNOWNS, SIGNIFICANT, p_text, shown

_GRAPH_WORTH = {"bleu": 16.78, "rouge_l": 5.69}  # the percentage that the paper loses without it
_FROM_SCRATCH = ("seq2seq", "seqgan", "deepgcn", "transformer", "dualcg")


def verdict(gain: Estimate, noise: float) -> str:
    if gain.p_value >= SIGNIFICANT or abs(gain.value) <= noise:
        return "within noise"
    return "holds" if gain.value > 0 else "fails"


def claims(found: Comparison) -> Table:
    note = (
        f"A claim holds or fails when its paired test gives p < {SIGNIFICANT} and the difference is wider than any "
        f"between two seeds of one system, which is {found.seed_spread():.2f} BLEU. Otherwise it is within noise. "
        "Where a system has several seeds, their mean is used. The paper has no `retrieval` row."
    )
    if all(len(found.seeds(system)) < 2 for system in SEEDED):
        note += " **No system has a second seed yet, so the verdicts are provisional.**"
    rows = [[*row] for kind in (_baselines, _ablations, _graph, _unknowns) for row in kind(found)]
    return Table("The paper's claims", note, ["claim", "measured", "verdict"], rows)


def _gain(found: Comparison, claim: str, first: str, second: str) -> Iterator[tuple[str, str, str]]:
    if {first, second} <= found.results.keys():
        gain = mean(found.seeds(first)) - mean(found.seeds(second))
        yield claim, f"BLEU {shown(gain, '+')}, {p_text(gain)}", verdict(gain, found.seed_spread())


def _baselines(found: Comparison) -> Iterator[tuple[str, str, str]]:
    for system in ("disk", "disk-as-written"):
        for baseline in BASELINES:
            yield from _gain(found, f"`{system}` beats `{baseline}`", system, baseline)


def _ablations(found: Comparison) -> Iterator[tuple[str, str, str]]:
    for ablation in ABLATIONS:
        yield from _gain(found, f"the ablation `{ablation}` hurts `disk`", "disk", ablation)


def _graph(found: Comparison) -> Iterator[tuple[str, str, str]]:
    for metric, claimed in _GRAPH_WORTH.items() if {"disk", "no-qcg"} <= found.results.keys() else ():
        whole, without = mean(found.seeds("disk", metric)), found.of("no-qcg", metric)
        share = Estimate(100 * (1 - without.value / whole.value), 100 * (1 - without.resampled / whole.resampled))
        shortfall = share - Estimate(claimed, share.resampled * 0 + claimed)
        is_short = verdict(shortfall, 100 * found.seed_spread(metric) / whole.value) == "fails"
        outcome = "fails" if is_short else verdict(whole - without, found.seed_spread(metric))
        yield f"the graph is worth {claimed}% of {METRICS[metric]}", f"{shown(share, '+')}%", outcome


def _unknowns(found: Comparison) -> Iterator[tuple[str, str, str]]:
    rivals = [name for name in _FROM_SCRATCH if name in found.results]
    groups: dict[str, Subset] = {name: BY_UNKNOWNS[name] for name in ("one", "two")}
    groups["three or more"] = lambda items: items.n_unknowns >= 3
    for system in ("disk", "disk-as-written"):
        if rivals and system in found.results and all(subset(found.items).any() for subset in groups.values()):
            own = {name: found.seeds(system, subset=subset) for name, subset in groups.items()}
            gains = {
                name: mean(own[name]) - mean([mean(found.seeds(it, subset=subset)) for it in rivals])
                for name, subset in groups.items()
            }
            growth = gains["three or more"] - gains["one"]
            each = ", ".join(f"{gain.value:+.1f} with {name}" for name, gain in gains.items())
            measured = f"BLEU over the mean of {len(rivals)} small baselines: {each}; growth {shown(growth, '+')}"
            noise = found.seed_spread(subset=groups["three or more"])  # the small group varies the most
            yield f"the gain of `{system}` grows with the unknowns", measured, verdict(growth, noise)
