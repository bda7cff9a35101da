"""Each claim of the paper, beside what the results say of it."""

from typing import NamedTuple

from pipeline.evaluation.experiments.comparison import Comparison, ResultTable, Subset
from pipeline.evaluation.experiments.rows import ABLATIONS, BASELINES, EDIT_ABLATIONS, SYSTEMS
from pipeline.evaluation.experiments.statistics import METRICS, Estimate, PValue, holm, mean

_SIGNIFICANT = 0.05
_DISK_SYSTEMS = ("disk", "disk-as-written", "disk-edit")
_ABLATIONS_OF = {"disk": ABLATIONS, "disk-edit": EDIT_ABLATIONS}
_WITHOUT_THE_GRAPH = {"disk": "no-qcg", "disk-edit": "edit-no-qcg"}
_SMALL_BASELINES = ("seq2seq", "seqgan", "deepgcn", "transformer", "dualcg")  # the networks trained from scratch
_CLAIMED_GRAPH_WORTH = {"bleu": 16.78, "rouge_l": 5.69}  # the percentage that the paper loses without the graph
_BY_UNKNOWNS: dict[str, Subset] = {
    "one": lambda items: items.n_unknowns == 1,
    "two": lambda items: items.n_unknowns == 2,
    "three or more": lambda items: items.n_unknowns >= 3,
}


class _Test(NamedTuple):
    """A test that a gain is above zero."""

    gain: Estimate
    noise: float  # how much seeds alone can differ


class _Finding(NamedTuple):
    claim: str
    measured: str
    tests: list[_Test]  # the claim fails if any of them does; otherwise the last decides


def claims(comparison: Comparison) -> ResultTable:
    """Return a table of the claims for which the results are there."""
    findings = _findings(comparison)
    gains = []
    for finding in findings:
        gains += [test.gain for test in finding.tests]
    p_values = iter(holm(gains))

    rows = []
    for finding in findings:
        own_p_values = [next(p_values) for _ in finding.tests]
        for test, p_value in zip(finding.tests, own_p_values, strict=True):
            verdict = _verdict(test, p_value)
            if verdict == "fails":
                break
        rows.append([finding.claim, f"{finding.measured}, {p_value}", verdict])

    note = (
        f"A claim holds or fails when its paired test gives p < {_SIGNIFICANT} and the difference is wider than any "
        f"between two seeds of one system, which is {comparison.seed_spread():.2f} BLEU. Otherwise it is within noise. "
        f"The p-values are corrected by Holm's method for all {len(gains)} tests of this table; the intervals are not. "
        "Where a system has several seeds, their mean is used. The paper has no `retrieval` row. "
        "BLEU depends on length, so read these beside the table on BLEU and length."
    )
    if not SYSTEMS.keys() & comparison.systems_with_several_seeds():
        note += " **No system has a second seed yet, so the verdicts are provisional.**"
    return ResultTable(title="The paper's claims", note=note, header=["claim", "measured", "verdict"], rows=rows)


def _findings(comparison: Comparison) -> list[_Finding]:
    systems = comparison.systems
    disk_systems = [system for system in _DISK_SYSTEMS if system in systems]
    findings = []

    for system in disk_systems:
        for baseline in BASELINES:
            if baseline in systems:
                claim = f"`{system}` beats `{baseline}`"
                findings.append(_bleu_gain(comparison, claim=claim, winner=system, loser=baseline))

    for system, ablations in _ABLATIONS_OF.items():
        for ablation in ablations:
            if system in systems and ablation in systems:
                claim = f"the ablation `{ablation}` hurts `{system}`"
                findings.append(_bleu_gain(comparison, claim=claim, winner=system, loser=ablation))

    for system, ablation in _WITHOUT_THE_GRAPH.items():
        if system in systems and ablation in systems:
            for metric in _CLAIMED_GRAPH_WORTH:
                findings.append(_graph_worth(comparison, system=system, metric=metric))

    rivals = [baseline for baseline in _SMALL_BASELINES if baseline in systems]
    if rivals and all(subset(comparison.items).any() for subset in _BY_UNKNOWNS.values()):
        for system in disk_systems:
            findings.append(_growth_with_unknowns(comparison, system=system, rivals=rivals))
    return findings


def _bleu_gain(comparison: Comparison, claim: str, winner: str, loser: str) -> _Finding:
    """Test the claim that one system has a higher BLEU than another."""
    gain = comparison.mean_over_seeds(winner) - comparison.mean_over_seeds(loser)
    return _Finding(
        claim=claim,
        measured=f"BLEU {gain.with_interval(signed=True)}",
        tests=[_Test(gain, noise=comparison.seed_spread())],
    )


def _graph_worth(comparison: Comparison, system: str, metric: str) -> _Finding:
    """Test the paper's loss without the graph. It fails if ours is clearly smaller; otherwise any clear loss holds."""
    claimed = _CLAIMED_GRAPH_WORTH[metric]
    with_graph = comparison.mean_over_seeds(system, metric)
    without_graph = comparison.mean_over_seeds(_WITHOUT_THE_GRAPH[system], metric)
    percent_lost = Estimate(
        value=100 * (1 - without_graph.value / with_graph.value),
        resampled=100 * (1 - without_graph.resampled / with_graph.resampled),
    )
    beyond_claim = Estimate(value=percent_lost.value - claimed, resampled=percent_lost.resampled - claimed)

    noise = comparison.seed_spread(metric)
    return _Finding(
        claim=f"the graph is worth {claimed}% of {METRICS[metric]} to `{system}`",
        measured=f"{percent_lost.with_interval(signed=True)}%",
        tests=[
            _Test(beyond_claim, noise=100 * noise / with_graph.value),
            _Test(with_graph - without_graph, noise=noise),
        ],
    )


def _growth_with_unknowns(comparison: Comparison, system: str, rivals: list[str]) -> _Finding:
    """Test the claim that the system gains more over its rivals with three or more unknowns than with one."""
    gains = {}
    for group, subset in _BY_UNKNOWNS.items():
        rival_figures = [comparison.mean_over_seeds(rival, subset=subset) for rival in rivals]
        gains[group] = comparison.mean_over_seeds(system, subset=subset) - mean(rival_figures)
    growth = gains["three or more"] - gains["one"]

    listed_gains = ", ".join(f"{gain.value:+.1f} with {group}" for group, gain in gains.items())
    measured = (
        f"BLEU over the mean of {len(rivals)} small baselines: {listed_gains}; "
        f"growth {growth.with_interval(signed=True)}"
    )
    noise = comparison.seed_spread(subset=_BY_UNKNOWNS["three or more"])  # the small group varies the most
    return _Finding(
        claim=f"the gain of `{system}` grows with the unknowns",
        measured=measured,
        tests=[_Test(growth, noise=noise)],
    )


def _verdict(test: _Test, p_value: PValue) -> str:
    if p_value.value >= _SIGNIFICANT or abs(test.gain.value) <= test.noise:
        return "within noise"
    return "holds" if test.gain.value > 0 else "fails"
