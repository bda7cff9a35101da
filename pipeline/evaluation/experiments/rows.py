"""The built-in rows, and the params that make each. A row is a system, as `disk`, or a seed, as `disk.seed1`."""

from typing import Any

# Changes to params.yaml, by their full names, such as {"train.epochs": 12}.
Overrides = dict[str, Any]

_EVERY_ROW: Overrides = {
    "crawl.corpus": "public",
    "train.epochs": 12,
    "train.min_epochs": 8,
    "train.tune_length_reward": True,
    "evaluate.bertscore_model": "roberta-large",
    "evaluate.confirm": True,
}
# The paper's training and its search, without any of our repairs.
_TRAINED_AS_WRITTEN: Overrides = {
    "model.slots": False,
    "model.domain_prior": False,
    "train.hard_domains": False,
    "train.own_pick_rate": 0,
    "train.cluster_epochs": 0,
    "train.matcher_negatives": None,
}
_SEARCH_AS_WRITTEN: Overrides = {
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
_EDIT: Overrides = {"model.name": "disk-edit", "model.dropout": 0.0, "train.epochs": 4, "train.min_epochs": 4}
EDIT_ABLATIONS: dict[str, Overrides] = {
    "edit-no-qcg": _EDIT | {"model.qcg": False},
    "edit-no-cs": _EDIT | {"model.sketch": False},
}
SYSTEMS: dict[str, Overrides] = {
    "fixed-text": {"model.name": "fixed-text", "evaluate.bertscore_model": None},
    **{name: {"model.name": name} for name in BASELINES},
    "bart": {"model.name": "bart", "bart.epochs": 5},
    "disk": {"model.name": "disk"},
    **ABLATIONS,
    "disk-as-written": {"model.name": "disk", **_TRAINED_AS_WRITTEN, **_SEARCH_AS_WRITTEN},
    "as-written-our-search": {"model.name": "disk", **_TRAINED_AS_WRITTEN},
    "disk-edit": _EDIT,
    **EDIT_ABLATIONS,
    "disk-plus": {"model.name": "disk-plus", "plus.packaged": True, "plus.precedents": True},
}
# The systems that have more seeds than 0.
SEEDS = {"disk": (0, 1, 2), "transformer": (0, 1, 2), "disk-edit": (0, 1, 2), "edit-no-cs": (0, 1, 2)}


def row_name(system: str, seed: int) -> str:
    return f"{system}.seed{seed}" if seed else system


def split_row(row: str) -> tuple[str, int]:
    """Return the row's system and its seed."""
    system, _, seed = row.partition(".seed")
    return system, int(seed or 0)


def row_overrides(system_overrides: Overrides, seed: int) -> Overrides:
    return _EVERY_ROW | system_overrides | {"train.seed": seed}


def overrides(row: str) -> Overrides:
    """Return all the changes to params.yaml that make a built-in row."""
    system, seed = split_row(row)
    return row_overrides(SYSTEMS[system], seed)
