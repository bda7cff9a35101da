"""The rows of the tables, and the params that make each."""

from typing import Any

Overrides = dict[str, Any]

_COMMON: Overrides = {
    "crawl.corpus": "public",
    "train.epochs": 12,
    "train.min_epochs": 8,
    "train.tune_length_reward": True,
    "evaluate.bertscore_model": "roberta-large",
}
AS_WRITTEN: Overrides = {
    "model.slots": False,
    "model.domain_prior": False,
    "train.hard_domains": False,
    "train.own_pick_rate": 0,
    "train.cluster_epochs": 0,
    "train.matcher_negatives": None,
    "train.tune_length_reward": False,
    "generate.length_normalize": False,
    "generate.length_reward": 0,
}
BASELINES = ("seq2seq", "seqgan", "deepgcn", "transformer", "dualcg", "bart", "retrieval")
ABLATIONS = {"no-dg": "domain_gate", "no-qcg": "qcg", "no-mtc": "mtc", "no-cs": "sketch"}
SYSTEMS: dict[str, Overrides] = {
    **{name: {"model.name": name} for name in BASELINES},
    "disk": {"model.name": "disk"},
    **{name: {"model.name": "disk", f"model.{switch}": False} for name, switch in ABLATIONS.items()},
    "disk-as-written": {"model.name": "disk", **AS_WRITTEN},
    "disk-plus": {"model.name": "disk-plus", "plus.packaged": True, "plus.precedents": True},
}
SEEDED = {system: [system, f"{system}.seed1", f"{system}.seed2"] for system in ("disk", "transformer")}
ROWS = [*SYSTEMS, *(row for rows in SEEDED.values() for row in rows[1:])]


def overrides(row: str) -> Overrides:
    system, _, seed = row.partition(".seed")
    return _COMMON | SYSTEMS[system] | {"train.seed": int(seed or 0)}
