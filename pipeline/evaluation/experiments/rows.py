"""The rows of the tables, and the params that make each. A row is a system, as `disk`, or a seed, as `disk.seed1`."""

from itertools import chain
from typing import Any

# Changes to params.yaml, by their full names, such as {"train.epochs": 12}.
Overrides = dict[str, Any]

_EVERY_ROW: Overrides = {
    "crawl.corpus": "public",
    "train.epochs": 12,
    "train.min_epochs": 8,
    "train.tune_length_reward": True,
    "evaluate.bertscore_model": "roberta-large",
}
# The paper's recipe, without any of our repairs.
_AS_WRITTEN: Overrides = {
    "model.slots": False,
    "model.domain_prior": False,
    "train.hard_domains": False,
    "train.own_pick_rate": 0,
    "train.cluster_epochs": 0,
    "train.matcher_negatives": None,
    "train.tune_length_reward": False,
    "train.validation_length_normalize": False,
    "train.validation_length_reward": 0,
    "generate.length_normalize": False,
    "generate.length_reward": 0,
}

BASELINES = ("seq2seq", "seqgan", "deepgcn", "transformer", "dualcg", "bart", "retrieval")
ABLATIONS: dict[str, Overrides] = {
    "no-dg": {"model.name": "disk", "model.domain_gate": False},
    "no-qcg": {"model.name": "disk", "model.qcg": False},
    "no-mtc": {"model.name": "disk", "model.mtc": False},
    "no-cs": {"model.name": "disk", "model.sketch": False},
}
SYSTEMS: dict[str, Overrides] = {
    **{name: {"model.name": name} for name in BASELINES},
    "disk": {"model.name": "disk"},
    **ABLATIONS,
    "disk-as-written": {"model.name": "disk", **_AS_WRITTEN},
    "disk-plus": {"model.name": "disk-plus", "plus.packaged": True, "plus.precedents": True},
}
# The rows that repeat a system with another seed than 0.
EXTRA_SEEDS = {
    "disk": ["disk.seed1", "disk.seed2"],
    "transformer": ["transformer.seed1", "transformer.seed2"],
}
ROWS = [*SYSTEMS, *chain.from_iterable(EXTRA_SEEDS.values())]


def overrides(row: str) -> Overrides:
    """Return all the changes to params.yaml that make the row."""
    system, _, seed = row.partition(".seed")
    return _EVERY_ROW | SYSTEMS[system] | {"train.seed": int(seed or 0)}
